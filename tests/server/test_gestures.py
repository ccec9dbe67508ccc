"""Several steps in one request, brief replies, and deflated pushes."""

import json
import random
import zlib

from tests.server.scenes import FOLLOWER, PLACE, first_tile, offering, reaching, refusal, undo
from tests.server.support import PATIENCE, ok


def send(table, *steps, who=0, prompt=None):
    return table.post("/moves", who, prompt=prompt or table.prompt(who)["id"], moves=steps)


def test_a_whole_turn_is_one_change_and_lands_once(server):
    table = server.seed(first_tile())
    before = table.get(0)

    first, again = (ok(send(table, PLACE, FOLLOWER, prompt=before["prompt"]["id"])) for _ in "12")

    assert first == again
    assert (first["version"], first["view"]["scores"]) == (before["version"] + 1, [4, 0])
    other = send(table, PLACE, "follower none", prompt=before["prompt"]["id"])
    assert refusal(other) == (409, "stale_prompt")


def test_steps_are_stored_together_or_not_at_all(server):
    table = server.seed(first_tile())
    before, prompt = table.get(0), table.prompt(0)["id"]

    assert refusal(send(table, PLACE, "follower road E")) == (422, "illegal_move")
    assert refusal(send(table, PLACE, FOLLOWER, "place 1,0 0")) == (422, "steps_apart")
    assert refusal(send(table)) == (422, "bad_request")
    assert refusal(table.post("/moves", 0, prompt=prompt, move=PLACE, moves=[PLACE]))[0] == 422
    assert refusal(table.post("/moves", 0, prompt=prompt)) == (422, "missing_field")
    assert table.get(0) == before


def test_no_step_follows_a_draw_so_that_none_can_be_tried_until_it_suits(server):
    game = reaching("citadels", offering("take cards"), players=4)
    seat, table = game.to_act[0], server.seed(game.record())
    game.play(seat, "take cards")

    refusals = {
        refusal(send(table, "take cards", str(keep), who=seat)) for keep in game.moves(seat)
    }

    assert refusals == {(422, "steps_apart")}


def test_nor_can_a_draw_be_chosen_by_naming_the_forced_step_that_it_would_bring(server):
    def is_penniless(game):
        seat = game.to_act[0]
        return offering("reject")(game) and game.view(seat)["seats"][seat]["gold"] == 0

    game = reaching("pillars", is_penniless, players=2)
    seat, table = game.to_act[0], server.seed(game.record())

    # Their own builder, if it were drawn next, could only be parked.
    replies = [send(table, "reject", "park", who=seat) for _ in range(16)]

    assert {refusal(reply) for reply in replies} == {(422, "steps_apart")}


def test_one_undo_takes_a_gesture_back(server):
    game = reaching("citadels", offering("take gold"), players=4)
    seat, table = game.to_act[0], server.seed(game.record())
    before = table.get(seat)["view"]

    ok(send(table, "take gold", who=seat))

    assert ok(undo(table, seat))["view"] == before


def test_a_client_that_asks_is_pushed_only_what_has_changed(server):
    table = server.seed(first_tile())

    with table.socket(0, {"deflate": True}) as socket:
        first = zlib.decompress(socket.recv(PATIENCE), -15)
        assert json.loads(first) == table.get(0)
        table.play(0, PLACE)
        push = socket.recv(PATIENCE)

    second = zlib.decompressobj(-15, first).decompress(push)
    assert json.loads(second) == table.get(0)
    assert len(push) < len(second) / 5


def test_tables_larger_than_the_dictionary_are_deflated_too(start_server):
    table = start_server(max_chat_length=30_000).open_table()
    text = b""

    with table.socket(0, {"deflate": True}) as socket:
        for seed in range(4):
            text = zlib.decompressobj(-15, text).decompress(socket.recv(PATIENCE))
            assert json.loads(text) == table.get(0)
            ok(table.post("/chat", 0, text=random.Random(seed).randbytes(15_000).hex()), 201)


def test_a_socket_plays_its_own_seats_moves_once(server):
    table = server.seed(first_tile())
    before = table.get(0)
    gesture = {"prompt": before["prompt"]["id"], "moves": [PLACE, FOLLOWER]}

    def version_after(who, **changes):
        with table.socket(who) as socket:
            socket.send(json.dumps(gesture | changes))
            while "id" in (reply := json.loads(socket.recv(PATIENCE))):
                pass
        assert reply["prompt"] == gesture["prompt"]
        return reply["version"]

    assert version_after(None) is version_after(1) is None
    assert version_after(0, moves=[PLACE, "follower road E"]) is None
    assert table.get(0) == before
    assert version_after(0) == before["version"] + 1
    assert version_after(0) is None
    assert ok(table.post("/moves", 0, **gesture))["version"] == before["version"] + 1


def test_a_socket_answers_in_order_what_comes_faster_than_it_is_played(server):
    table = server.seed(first_tile())
    before = table.get(0)
    prompt, version = before["prompt"]["id"], before["version"]

    with table.socket(0) as socket:
        socket.recv(PATIENCE)
        for message in ({"ping": True}, {"prompt": prompt, "moves": [PLACE]}, *[{}] * 20):
            socket.send(json.dumps(message))
        replies = [json.loads(socket.recv(PATIENCE)) for _ in range(23)]

    assert [reply for reply in replies if "id" not in reply] == [
        {"pong": version},
        {"prompt": prompt, "version": version + 1},
        *[{"pong": version + 1}] * 20,
    ]
