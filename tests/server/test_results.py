"""Resigning, time banks, and what a record says of them."""

import pytest

import tablee
from tests.server.local import DAWN
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    finish_turn,
    finished,
    first_tile,
    kinds,
    refusal,
    undo,
)
from tests.server.support import Seats, ok, until

BANK = {"seconds": 60, "increment": 5}


@pytest.fixture
def server(start_server):
    return start_server()


def banks(table):
    return [player["bank"] for player in table.get()["seats"]]


def reopened(table, change=lambda record: record):
    record = change(table.send("GET", "/record").text)
    made = ok(table.server.http.post("api/records", content=record), 201)
    return Seats(table.server, made["id"], None, [])


@pytest.mark.parametrize("way", ["/resign", "/leave"])
def test_at_two_seats_giving_up_ends_the_game_even_for_the_leader(server, way):
    table = server.seed(first_tile())
    table.play(0, PLACE)
    table.play(0, FOLLOWER)

    ok(table.post(way, 0))
    server.restart()

    seen = table.get(1)
    assert (seen["status"], seen["closed"], seen["fault"]) == ("over", False, None)
    assert seen["view"]["scores"] == [4, 0]
    assert seen["result"] == {
        "winners": [1],
        "places": [2, 1],
        "reason": "resigned",
        "date": "2023-11-14",
    }
    assert refusal(table.post("/resign", 1)) == (409, "not_playing")


def test_with_more_seats_a_bot_finishes_and_the_first_to_resign_ranks_last(server):
    table = server.start_table("aztec", people=2, bots=["random"])
    prompt = table.prompt(0)

    ok(table.post("/resign", 0))
    assert table.get(0)["prompt"] is None
    assert refusal(table.post("/moves", 0, prompt=prompt["id"], move=prompt["moves"][0]))[0] == 409
    table.play(1)
    ok(table.post("/resign", 1))

    result = until(lambda: table.get(0)["result"])
    assert (result["winners"], result["places"], result["reason"]) == ([2], [3, 2, 1], "played")
    assert reopened(table).get()["result"] == result


def test_nobody_wins_a_game_that_everyone_gave_up(server):
    table = server.start_table("aztec", people=3)

    for who in range(3):
        ok(table.post("/resign", who))

    assert until(lambda: table.get()["result"])["winners"] == []


def test_a_bank_is_charged_for_its_players_turns_and_gains_its_increment(server):
    table = server.start_table(clock=BANK)
    assert table.get(0)["deadline"] == DAWN + 60

    server.wait(10)
    finish_turn(table, 0)
    server.wait(3)
    assert (banks(table), table.get(0)["deadline"]) == ([50, 60], None)
    finish_turn(table, 1)

    assert banks(table) == [55, 57]
    assert table.get(0)["deadline"] == DAWN + 13 + 55


def test_undo_wins_no_time_and_an_outage_costs_none(server):
    table = server.start_table(clock=BANK, options={"hand": 2})
    server.wait(10)
    table.play(0)
    server.wait(10)
    ok(undo(table, 0))
    assert table.get(0)["deadline"] == DAWN + 60

    server.restart(down_for=3600)

    assert table.get(0)["deadline"] == server.time + 40


def test_running_out_is_resigning(server):
    table = server.start_table(clock=BANK)

    server.wait(59.5)
    assert table.get()["result"] is None
    server.wait(0.5)

    seen = table.get()
    assert (seen["result"]["winners"], seen["result"]["reason"]) == ([1], "time")
    assert (banks(table), kinds(table.log())[-1]) == ([0, 60], "bank_ran_out")
    assert (
        ok(server.http.get(f"api/tables/{ok(table.post('/rematch', 0), 201)['id']}"))["clock"]
        == BANK
    )


def test_seats_that_act_at_once_have_a_bank_each_unless_they_share_a_device(server):
    table = server.start_table("aztec", people=3, clock=BANK)
    ok(table.send("PUT", "/device", 1, {"tokens": table.tokens[2:]}))

    for seat, seconds in ((0, 2), (1, 3), (2, 4)):
        server.wait(seconds)
        table.play(seat)

    # Each has gained the increment of the vote, which is a new turn.
    assert banks(table) == [60 - 2 + 5, 60 - 5 + 5, 60 - 4 + 5]


@pytest.mark.parametrize("clock", [{"seconds": 4}, {"seconds": 60, "increment": -1}, {}])
def test_a_bad_bank_is_refused(server, clock):
    wish = {"game": "aztec", "players": 3, "name": "Zoé", "clock": clock}

    assert refusal(server.http.post("api/tables", json=wish))[0] == 422


def test_a_record_carries_the_players_the_date_and_the_ending(server):
    names = ['Zoé "# seat 1" \\', "Max"]
    table = server.seed(first_tile(), names=names, bots={1: "easy"})
    ok(table.send("PATCH", "/seats/0", 0, {"colour": "teal"}))
    before = ok(table.post("/resign", 0))
    server.restart(down_for=30 * 86400)

    after = reopened(table, lambda record: record.replace("\n", "\r\n").encode("utf-16")).get()

    assert after["result"] == before["result"]
    assert [(seat["name"], seat["colour"], seat["forfeit"]) for seat in after["seats"]] == [
        (names[0], "teal", "resigned"),
        ("Robot 1", "blue", None),
    ]
    assert tablee.load(table.send("GET", "/record").text).record() == first_tile()


def test_a_record_without_them_or_with_damaged_ones_opens_all_the_same(server):
    table = server.seed(finished("aztec").record())

    seen = reopened(
        table, lambda record: record.replace('"Zoé"', '"\\x"').replace("2023-11", "2023-13")
    ).get()

    assert [seat["name"] for seat in seen["seats"]] == ["Player 1", "Max", "Inès"]
    assert (seen["result"]["date"], seen["result"]["winners"]) == (None, finished("aztec").winners)


def test_an_undo_bills_the_rivals_thinking_to_whoever_takes_the_move_back(server):
    table = server.start_table("pillars", clock={"seconds": 60})
    (first,) = table.get()["view"]["to_act"]
    table.play(first)

    server.wait(20)
    ok(undo(table, first))

    assert (banks(table)[first], banks(table)[1 - first]) == (40, 60)


def test_no_move_and_no_stand_in_saves_an_empty_bank(server):
    table = server.start_table(clock={"seconds": 5})
    prompt = table.prompt(0)
    assert refusal(table.post("/seats/0/stand-in", 0)) == (409, "no_stand_in")
    server.wait(4)

    server.time += 1

    assert refusal(table.post("/moves", 0, prompt=prompt["id"], move=prompt["moves"][0]))[0] == 409


def test_a_resigned_seat_is_nobodys_bot_to_change(server):
    table = server.start_table("aztec", people=3)
    ok(table.post("/resign", 2))

    for who, wish in ((2, {"bot": "random"}), (0, {"name": "Quitter"})):
        assert refusal(table.send("PATCH", "/seats/2", who, wish)) == (409, "not_a_bot")


def test_a_game_that_its_leaver_won_before_there_were_results_keeps_its_winner(server):
    game = finished("aztec")
    table = server.seed(game.record())
    server.sql(
        "UPDATE tables SET sheet = json_set(json_remove(sheet, '$.result'), "
        f"'$.players[{game.winners[0]}].left', json('true'))"
    )
    server.restart()

    for seen in (table.get(), reopened(table).get()):
        assert seen["result"]["winners"] == game.winners
        assert [player["forfeit"] for player in seen["seats"]] == [None] * 3
