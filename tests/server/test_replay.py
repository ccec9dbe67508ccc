from itertools import pairwise

import pytest

import tablee
from tablee.games import NAMES
from tests.games.carcassonne.test_imports import bga_log, event
from tests.games.support import table_near
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    finished,
    first_tile,
    moves_in,
    opened,
    refusal,
    unmarked,
)
from tests.server.support import ok


@pytest.mark.parametrize("name", NAMES)
def test_a_record_opened_from_a_file_replays_from_every_point_of_view(server, name):
    game = finished(name, table_near(name, 3))
    table = opened(server, game.record().encode("utf-16"))
    moves = moves_in(game.record())

    everything, own = (table.get(None, f"/replay?viewer={viewer}") for viewer in ("all", 1))
    last = table.get(None, f"/replay/{len(moves)}?viewer=all")

    assert table.send("GET", "/record").text == game.record()
    assert [(frame["seat"], frame["move"]) for frame in everything["frames"][1:]] == moves
    assert everything["frames"][-1]["scores"] == game.scores
    *turns, after = (frame["turn"] for frame in everything["frames"])
    assert (turns[0], after) == (1, None)
    assert {later - turn for turn, later in pairwise(turns)} == {0, 1}
    if name == "carcassonne":
        assert turns[-1] == sum(move.startswith("place") for _, move in moves)
    assert last["views"] == [game.view(seat) for seat in range(game.players)]
    assert unmarked(own["events"]) == game.log(1)
    assert own["frames"][-1]["log_length"] == len(own["events"])
    assert {frame["seat"] for frame in own["frames"] if frame["move"]} == {1}
    assert refusal(table.send("GET", f"/replay/{len(moves) + 1}")) == (404, "no_such_frame")
    assert refusal(table.send("GET", "/replay?viewer=3")) == (422, "bad_viewer")


def test_a_frame_shows_the_position_and_what_another_move_would_have_done(server):
    game = tablee.load(first_tile(), chance="manual")
    start = game.view(0)
    game.play(0, PLACE)
    game.play(0, "follower none")
    table = opened(server, game.record())

    assert table.get()["closed"]
    assert table.get(None, "/replay/0?viewer=0")["view"] == start
    assert table.get(None, f"/replay/1?viewer=0&instead={FOLLOWER}")["view"]["scores"] == [4, 0]


def test_a_damaged_or_oversized_record_is_refused_with_its_cause(server):
    damaged = server.http.post("api/records", content=first_tile() + "0 place 9,9 0\n")
    oversized = server.http.post("api/records", content="#" * 1_000_001)

    assert refusal(damaged) == (422, "bad_record")
    assert damaged.json()["facts"]["line"] == len(first_tile().splitlines()) + 1
    assert refusal(oversized) == (413, "record_too_large")


def test_another_programs_file_opens_with_its_players_and_its_ending(server):
    results = [{"player": "7", "name": "Max", "concede": 1}, {"player": "9", "name": "\0"}]
    log = bga_log([event("gameStateChange", id=99, args={"result": results})])

    opened = ok(server.http.post("api/records", content=log), 201)

    table = ok(server.http.get(f"api/tables/{opened['id']}"))
    assert [seat["name"] for seat in table["seats"]] == ["Player 1", "Max"]
    assert (table["result"]["winners"], table["result"]["reason"]) == ([0], "resigned")
    assert refusal(server.http.post("api/records", content=log[:-9])) == (422, "bad_record")
