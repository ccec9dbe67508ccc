import pytest

import tablee
from tablee.bots.budget import Budget
from tablee.bots.review import Decision, Verdict, costliest, decisions, judge
from tablee.core.game import state_of
from tablee.core.record_reader import read_record
from tablee.core.rng import seeded
from tablee.games import NAMES, rules_of
from tablee.server.store import reviewing
from tests.games.carcassonne.test_imports import bga_log, event
from tests.games.support import all_twins, table_near
from tests.server.scenes import FOLLOWER, PLACE, finished, first_tile, moves_in, refusal, unmarked
from tests.server.support import Seats, ok, until


def opened(server, record):
    return Seats(server, ok(server.http.post("api/records", content=record), 201)["id"], None, [])


def reviewed(table):
    until(lambda: table.get(None, "/review")["status"] != "running", "the review")
    return table.get(None, "/review")


def last_verdict(record):
    *_, decision = decisions(*read_record(record, rules_of), seeded(0))
    return judge(decision, None, seeded(0), Budget(100, None))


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


@pytest.mark.parametrize("path", ["/record", "/replay", "/replay/0?viewer=all", "/review"])
def test_nothing_is_revealed_before_the_end(server, path):
    table = server.start_table("citadels")

    assert refusal(table.send("GET", path, 0)) == (403, "not_over")
    assert refusal(table.post("/review", 0)) == (403, "not_over")


def test_a_damaged_or_oversized_record_is_refused_with_its_cause(server):
    damaged = server.http.post("api/records", content=first_tile() + "0 place 9,9 0\n")
    oversized = server.http.post("api/records", content="#" * 1_000_001)

    assert refusal(damaged) == (422, "bad_record")
    assert damaged.json()["facts"]["line"] == len(first_tile().splitlines()) + 1
    assert refusal(oversized) == (413, "record_too_large")


def test_a_review_marks_moves_that_were_played_with_ones_that_could_have_been(server):
    record = finished("aztec").record()
    table = opened(server, record)
    assert table.get(None, "/review")["status"] == "none"

    assert ok(table.post("/review"), 202)["status"] in ("running", "done")
    review = reviewed(table)

    assert (review["status"], review["progress"]) == ("done", 1)
    for mark in review["marks"]:
        position = table.get(None, f"/replay/{mark['frame']}?viewer={mark['seat']}")
        assert moves_in(record)[mark["frame"]] == (mark["seat"], mark["played"])
        assert mark["played"] != mark["better"] in position["moves"]
    assert ok(table.post("/review"), 202) == review


def test_a_review_that_a_stopped_server_left_is_taken_up_again(start_server):
    server = start_server(review_seconds=0.1)
    table = opened(server, first_tile() + f"0 {PLACE}\n")
    server.run(
        server.node.store.write(reviewing.claim_review, table.id, server.time, server.time + 10)
    )

    server.restart()
    server.wait(10)

    assert reviewed(table)["status"] == "done"


def test_the_review_finds_the_last_follower_that_would_have_scored_most():
    def lead_after(game, move):
        seat, after = game.to_act[0], game.copy()
        after.play(seat, move)
        return after.scores[seat] - after.scores[1 - seat] if after.over else None

    def the_last_move_matters(game):
        leads = {lead_after(game, move) for move in game.moves(game.to_act[0])[:3]}
        return None not in leads and len(leads) > 1

    # Random players soon run out of followers, so these keep theirs until the last tile.
    game = tablee.new("carcassonne", seed=1)
    while not the_last_move_matters(game):
        moves = list(map(str, game.moves(game.to_act[0])))
        game.play(game.to_act[0], "follower none" if "follower none" in moves else moves[0])
    best = max(lead_after(game, move) for move in game.moves(game.to_act[0]))

    better, loss = last_verdict(f"{game.record()}{game.to_act[0]} follower none\n")

    assert lead_after(game, better) == best > 0
    assert loss > 0.01


def test_the_review_knows_only_what_the_seat_knew():
    twins = next(twins for twins in all_twins() if twins.name == "aztec-lie")

    one, other = (last_verdict(f"{record}1 believe 0\n") for record in (twins.one, twins.other))

    assert one == other


def test_each_seats_costliest_decisions_are_kept_in_the_order_of_play():
    state = state_of(tablee.new("aztec"))
    losses = [(0, 0.1), (1, 0.001), (0, 0.3), (0, 0.2), (1, 0.05)]
    verdicts = [
        Verdict(Decision(number, seat, None, state), None, loss)
        for number, (seat, loss) in enumerate(losses)
    ]

    assert [kept.decision.number for kept in costliest(verdicts, per_seat=2)] == [2, 3, 4]


def test_another_programs_file_opens_with_its_players_and_its_ending(server):
    results = [{"player": "7", "name": "Max", "concede": 1}, {"player": "9", "name": "\0"}]
    log = bga_log([event("gameStateChange", id=99, args={"result": results})])

    opened = ok(server.http.post("api/records", content=log), 201)

    table = ok(server.http.get(f"api/tables/{opened['id']}"))
    assert [seat["name"] for seat in table["seats"]] == ["Player 1", "Max"]
    assert (table["result"]["winners"], table["result"]["reason"]) == ([0], "resigned")
    assert refusal(server.http.post("api/records", content=log[:-9])) == (422, "bad_record")
