from functools import partial

import pytest
from pydantic import TypeAdapter

import tablee
from tablee.games import NAMES
from tablee.server.wire.replies import TableOut
from tests.games.support import table_near
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    at_once,
    first_tile,
    moves_in,
    offering,
    reaching,
    record_after_closing,
    refusal,
    unmarked,
)
from tests.server.support import ok, pushed


@pytest.mark.parametrize("name", NAMES)
def test_a_whole_game_with_bots_shows_what_the_library_shows(server, name):
    bots = ["easy"] + ["random"] * (table_near(name, 3) - 2)
    table = server.start_table(name, people=1, bots=bots)
    assert refusal(table.send("GET", "/record", 0)) == (403, "not_over")

    with table.socket(0) as socket:
        while (seen := pushed(socket))["status"] != "over":
            if prompt := seen["prompt"]:
                ok(table.post("/moves", 0, prompt=prompt["id"], move=prompt["moves"][0]))

    game = tablee.load(table.send("GET", "/record").text)
    assert game.over
    assert seen == table.get(0) == TypeAdapter(TableOut).validate_python(seen, strict=True)
    assert (seen["view"], table.get()["view"]) == (game.view(0), game.view(None))
    for who in (0, None):
        log = table.log(who)
        assert unmarked(log) == game.log(who)
        assert table.get(who)["log_length"] == len(log)
        for after in (0, 1, len(log) // 2, len(log) - 1, len(log), 10**30):
            assert table.log(who, after) == log[after:]


def test_a_move_and_the_draw_after_it_are_one_version(server):
    table = server.seed(first_tile())
    version = table.play(0, PLACE)["version"]

    after = table.play(0, FOLLOWER)

    assert (after["version"], after["view"]["scores"]) == (version + 1, [4, 0])
    assert after["prompt"] is None
    assert table.get(1)["prompt"]["moves"]


def test_a_move_sent_twice_at_once_is_stored_once(server):
    table = server.seed(first_tile())
    send = partial(table.post, "/moves", 0, prompt=table.prompt(0)["id"], move=PLACE)

    replies = at_once(send, send)
    table.play(0, FOLLOWER)
    late_repeat = send()

    assert [reply.status_code for reply in (*replies, late_repeat)] == [200] * 3
    assert moves_in(record_after_closing(table)) == [(0, PLACE), (0, FOLLOWER)]


def test_another_move_from_an_old_tab_is_refused(server):
    table = server.seed(first_tile())
    old = table.prompt(0)
    table.play(0, PLACE)
    other = next(move for move in old["moves"] if move != PLACE)

    assert refusal(table.post("/moves", 0, prompt=old["id"], move=other)) == (409, "stale_prompt")
    assert refusal(table.post("/moves", 1, prompt=old["id"], move=PLACE)) == (409, "stale_prompt")


def test_a_prompt_is_its_own_seats_alone(server):
    table = server.seed(first_tile())
    move = {"prompt": table.prompt(0)["id"], "move": PLACE}
    table.tokens.append(server.open_table().tokens[0])

    assert refusal(table.post("/moves", None, **move)) == (401, "token_needed")
    assert refusal(table.post("/moves", 1, **move)) == (409, "stale_prompt")
    assert refusal(table.post("/moves", 2, **move)) == (401, "bad_token")


def test_an_illegal_move_names_its_rule_and_changes_nothing(server):
    table = server.seed(first_tile())
    before = table.get(0)
    with pytest.raises(tablee.IllegalMove) as expected:
        tablee.load(first_tile()).play(0, "place 0,-1 0")

    reply = table.post("/moves", 0, prompt=before["prompt"]["id"], move="place 0,-1 0")

    assert refusal(reply) == (422, "illegal_move")
    assert reply.json()["reason"] == expected.value.reason
    assert reply.json()["message"] == str(expected.value)
    assert table.get(0) == before


def test_six_seats_choose_in_the_same_instant(server):
    table = server.start_table("aztec", people=6)
    prompts = [table.prompt(seat)["id"] for seat in range(6)]

    replies = at_once(
        *(partial(table.post, "/moves", n, prompt=prompts[n], move="take BB") for n in range(6))
    )

    assert [reply.status_code for reply in replies] == [200] * 6
    assert all("believe" in str(table.prompt(seat)["moves"]) for seat in range(6))


def test_one_seats_choice_leaves_the_others_prompts_as_they_were(server):
    table = server.start_table("aztec", people=3)
    prompt = table.prompt(1)

    table.play(0)

    assert table.prompt(1) == prompt
    assert [player["to_act"] for player in table.get()["seats"]] == [False, True, True]


def test_the_table_plays_a_move_that_is_the_only_one_and_says_so(server):
    def placement_without_a_choice(game):
        seat = game.to_act[0]
        after = game.copy()
        after.play(seat, game.moves(seat)[0])
        return list(map(str, after.moves(seat))) == ["follower none"]

    game = reaching("carcassonne", placement_without_a_choice)
    table, seat = server.seed(game.record()), game.to_act[0]
    prompt = table.prompt(seat)

    for _ in range(2):
        reply = ok(table.post("/moves", seat, prompt=prompt["id"], move=prompt["moves"][0]))
        assert (reply["answered"], reply["prompt"]) == (["follower none"], None)


def test_a_preview_stops_at_the_draw_and_stores_nothing(server):
    table = server.seed(first_tile())
    before = table.get(0)

    placed = ok(table.post("/preview", 0, moves=[PLACE]))
    scored = ok(table.post("/preview", 0, moves=[PLACE, FOLLOWER, "place 1,0 0"]))

    assert FOLLOWER in placed["moves"]
    assert (scored["view"]["scores"], scored["moves"], scored["played"]) == ([4, 0], [], 2)
    assert refusal(table.post("/preview", 0, moves=[FOLLOWER])) == (422, "illegal_move")
    assert refusal(table.post("/preview", 1, moves=[PLACE])) == (422, "illegal_move")
    assert table.get(0) == before


def test_a_preview_stops_before_a_reveal(server):
    table = server.start_table("aztec", people=3)
    table.play(0)
    table.play(1)

    preview = ok(table.post("/preview", 2, moves=["take BB"]))

    assert (preview["played"], preview["view"]) == (0, table.get(2)["view"])


def test_a_standing_answer_is_played_without_asking(server):
    table = server.start_table("aztec", people=3)
    chosen = ok(table.send("PUT", "/standing", 2, {"moves": ["discard"]}))["standing"]["chosen"]
    cards = [table.get(seat)["view"]["seats"][seat]["card"] for seat in range(3)]
    for seat, card in enumerate(cards):
        table.play(seat, f"take {card}")
    table.play(0, "believe 1")
    table.play(1, "believe 2")

    last = table.play(2, "believe 0")

    assert chosen == last["answered"] == ["discard"]
    assert [player["to_act"] for player in last["seats"]] == [True, True, False]
    assert refusal(table.send("PUT", "/standing", 2, {"moves": ["keep"]})) == (409, "not_offered")


def test_accepting_all_draws_holds_for_one_round(server):
    game = reaching("pillars", offering("reject"), players=2)
    seat = game.to_act[0]
    table = server.seed(game.record(), bots={1 - seat: "random"})

    seen = ok(table.send("PUT", "/standing", seat, {"moves": ["accept"]}))
    while seen["view"]["round"] == game.view(seat)["round"]:
        assert seen["standing"]["chosen"] == ["accept"]
        assert "reject" not in table.prompt(seat)["moves"]
        table.play(seat)
        table.prompt(seat)
        seen = table.get(seat)

    assert seen["standing"] == {"offered": ["accept"], "chosen": []}


def test_a_hint_is_a_legal_move_and_only_for_someone_alone_with_bots(server):
    alone = server.seed(first_tile(), bots={1: "easy"})
    in_company = server.seed(first_tile())

    hint = ok(alone.post("/hint", 0))

    assert hint["move"] in alone.prompt(0)["moves"]
    assert (alone.get(0)["can_hint"], in_company.get(0)["can_hint"]) == (True, False)
    assert refusal(in_company.post("/hint", 0)) == (403, "no_hints")


def test_a_move_that_the_table_plays_is_marked_for_its_seat_alone(server):
    def one_move(game):
        return len(game.to_act) == 1 and list(map(str, game.moves(game.to_act[0]))) == ["pass"]

    game = reaching("pillars", one_move)
    (seat,) = game.to_act
    table = server.seed(game.record())

    def first_news(who):
        return table.log(who, len(game.log(who)))[0]

    assert (first_news(seat)["seat"], "type" in first_news(seat)["forced"]) == (seat, True)
    assert "forced" not in first_news(None)
    assert "forced" not in first_news((seat + 1) % game.players)


def test_a_hint_is_a_whole_turn(server):
    table = server.seed(first_tile(), bots={1: "easy"})

    hint = ok(table.post("/hint", 0))

    assert hint["move"] == hint["moves"][0]
    assert [move.split()[0] for move in hint["moves"]] == ["place", "follower"]
    assert ok(table.post("/preview", 0, moves=hint["moves"]))["played"] == 2
