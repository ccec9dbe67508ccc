import pytest

from tests.server.local import DAWN
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    finish_turn,
    first_tile,
    kinds,
    reaching,
    refusal,
    undo,
)
from tests.server.support import ok, pushed

CLOCK = 10


@pytest.fixture
def server(start_server):
    return start_server()


def test_without_a_clock_nobody_is_hurried(server):
    table = server.seed(first_tile())
    before = table.get(0)

    server.wait(30)

    assert table.get(0) == before
    assert before["deadline"] is None


def test_a_turn_has_one_deadline_for_all_its_steps_and_for_an_undo(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)

    server.wait(3)
    placed = table.play(0, PLACE)
    server.wait(3)
    undone = ok(undo(table, 0))
    table.play(0, PLACE)
    table.play(0, FOLLOWER)

    assert placed["deadline"] == undone["deadline"] == DAWN + CLOCK
    assert [player["deadline"] for player in table.get()["seats"]] == [None, DAWN + 6 + CLOCK]


def test_when_time_runs_out_a_bot_finishes_the_turn_and_no_more(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)
    table.play(0, PLACE)

    server.wait(CLOCK - 0.5)
    assert table.get(0)["prompt"]
    server.wait(0.5)

    assert table.get(1)["prompt"]
    assert {"type": "clock_ran_out", "seat": 0} in table.log()
    assert not table.get(0)["can_undo"]
    finish_turn(table, 1)
    server.settle()
    assert table.get(0)["deadline"] == DAWN + 2 * CLOCK


def test_after_three_late_turns_in_a_row_a_bot_stands_in_until_the_player_returns(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)

    def miss(turns):
        for _ in range(turns):
            assert not table.get()["seats"][0]["stand_in"]
            server.wait(CLOCK)
            finish_turn(table, 1)

    miss(2)
    finish_turn(table, 0)
    finish_turn(table, 1)
    miss(3)
    server.settle()

    away, rival = table.get()["seats"]
    assert (away["stand_in"], away["to_act"], rival["host"]) == (True, False, True)
    ok(table.post("/return", 0))
    finish_turn(table, 1)
    server.settle()
    assert table.get(0)["deadline"] == server.time + CLOCK
    assert kinds(table.log()).count("clock_ran_out") == 5


def test_seats_that_choose_at_once_each_have_their_clock(server):
    table = server.start_table("aztec", people=3, move_seconds=CLOCK)
    table.play(1)

    server.wait(CLOCK)

    late = [event["seat"] for event in table.log() if event["type"] == "clock_ran_out"]
    assert late == [0, 2]
    assert [player["deadline"] for player in table.get()["seats"]] == [DAWN + 2 * CLOCK] * 3


def test_the_time_that_another_seat_takes_in_the_middle_of_a_turn_is_given_back(server):
    def crowning(game):
        emperor, move = game.to_act[0], game.moves(game.to_act[0])[0]
        after = game.copy()
        after.play(emperor, move)
        asked = after.to_act[0]
        return str(move).startswith("crown") and asked != emperor and len(after.moves(asked)) > 1

    game = reaching("citadels", crowning, players=4, options={"rank4": "emperor"})
    table, emperor = server.seed(game.record(), move_seconds=CLOCK), game.to_act[0]
    crowned = table.play(emperor)["view"]["to_act"][0]

    server.wait(7)
    table.play(crowned)

    assert table.get(emperor)["deadline"] == DAWN + CLOCK + 7


def test_time_while_the_server_was_down_counts_against_nobody(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)
    server.wait(4)

    server.restart(down_for=3600)
    server.settle()
    assert table.get(0)["deadline"] == DAWN + 3600 + CLOCK

    server.wait(CLOCK - 4)
    assert "clock_ran_out" in kinds(table.log())


def test_nor_does_time_while_the_laptop_slept(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)

    server.time += 3600
    server.settle()

    assert table.get(0)["deadline"] == DAWN + 3600 + CLOCK


def test_an_abandoned_waiting_room_expires_but_a_game_never_does(start_server):
    server = start_server(room_days=20 / 86400)
    abandoned, lively, game = server.open_table(), server.open_table(), server.start_table()

    server.wait(15)
    lively.join("Max")
    server.wait(15)

    statuses = [table.send("GET", "").status_code for table in (abandoned, lively, game)]
    assert statuses == [404, 200, 200]


def test_seats_that_share_a_device_get_their_time_in_turn(server):
    table = server.open_table("aztec", 4, move_seconds=CLOCK)
    for name in "BCD":
        table.join(name)
    ok(table.send("PUT", "/device", 0, {"tokens": table.tokens[1:3]}))
    ok(table.post("/start", 0))

    def deadlines():
        return [player["deadline"] and player["deadline"] - DAWN for player in table.get()["seats"]]

    assert deadlines() == [CLOCK, None, None, CLOCK]
    server.wait(4)
    table.play(0)
    assert deadlines() == [None, 4 + CLOCK, None, CLOCK]
    table.play(3)
    server.wait(CLOCK)
    assert deadlines() == [None, None, 4 + 2 * CLOCK, None]
    assert [event["seat"] for event in table.log() if event["type"] == "clock_ran_out"] == [1]


def test_nobody_can_queue_a_seat_that_is_not_theirs(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)

    assert refusal(table.send("PUT", "/device", 0, {"tokens": ["a" * 24]})) == (401, "bad_token")


def test_a_socket_hears_of_the_time_that_a_stall_gives_back(server):
    table = server.seed(first_tile(), move_seconds=CLOCK)

    with table.socket(0) as socket:
        assert pushed(socket)["deadline"] == DAWN + CLOCK
        server.time += 60
        server.run(server.node.clock.beat())

        assert pushed(socket)["deadline"] == table.get(0)["deadline"] > server.time
