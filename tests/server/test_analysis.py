"""The analysis board's routes: reviews, best moves, variations, forks and practice."""

import json

import pytest
from sqlalchemy import insert

import tablee
from tablee.core.game import state_of
from tablee.games import NAMES
from tablee.server.store import reviewing, schema
from tests.games.carcassonne.support import UNCLAIMED_CITY, played
from tests.games.support import table_near
from tests.server.people import guest
from tests.server.scenes import PLACE, finished, first_tile, moves_in, opened, reaching, refusal
from tests.server.support import Seats, ok, until

CLOSING = "place 0,-4 180"
TAKEN, FORGONE = [CLOSING, "follower city S"], [CLOSING, "follower none"]
FORK = {"frame": 0, "seat": 0, "bot": "easy"}


def reviewed(table):
    until(lambda: table.get(None, "/review")["status"] != "running", "the review")
    return table.get(None, "/review")


@pytest.fixture(scope="module")
def city(server):
    table = opened(server, played(*UNCLAIMED_CITY).record())
    assert table.get(None, "/review")["status"] == "none"
    ok(table.post("/review"), 202)
    reviewed(table)
    return table


def test_nothing_is_revealed_or_analysed_before_the_end(server):
    table = server.start_table("citadels")
    paths = ("/record", "/replay", "/replay/0?viewer=all", "/review")
    posts = ("/analysis", "/variation", "/variation/preview")

    replies = [table.send("GET", path, 0) for path in paths]
    replies += [table.post(path, 0, frame=0) for path in posts]
    replies += [table.post("/review", 0), table.post("/fork", 0, **FORK)]

    assert [refusal(reply) for reply in replies] == [(403, "not_over")] * 9


def test_a_game_under_way_is_not_analysed_through_a_copy_of_its_moves(server):
    game = reaching("carcassonne", lambda game: state_of(game).turn > 9, players=2)
    live, copy = server.seed(game.record()), opened(server, game.record())
    live.get(0)
    steps = game.record().splitlines()
    first = next(at for at, step in enumerate(steps) if step.startswith("0 place"))
    opening = opened(server, "\n".join(steps[:first]))
    seat = game.to_act[0]
    beyond = [*steps[first:], f"{seat} {game.moves(seat)[0]}"]

    for reply in (
        copy.post("/review"),
        copy.post("/analysis", frame=0),
        copy.post("/fork", **FORK),
        opening.post("/analysis", frame=0, line=steps[first:]),
        opening.post("/analysis", frame=0, line=beyond),
    ):
        assert refusal(reply) == (403, "still_playing")
    ok(live.post("/close", 0))
    ok(copy.post("/analysis", frame=0))


def test_a_review_is_stored_and_its_marks_name_moves_that_could_have_been_played(city):
    review = city.get(None, "/review")

    assert (review["status"], review["progress"]) == ("done", 1)
    assert review["marks"][-1]["lines"][0]["moves"] == TAKEN
    for mark in review["marks"]:
        position = city.get(None, f"/replay/{mark['frame']}?viewer={mark['seat']}")
        record = city.send("GET", "/record").text
        assert moves_in(record)[mark["frame"]] == (mark["seat"], mark["played"])
        assert mark["played"] != mark["better"] in position["moves"]
    assert ok(city.post("/review?again=true"), 202) == review


def test_a_review_that_a_stopped_server_left_is_taken_up_again(start_server):
    server = start_server(review_seconds=0.1, analyses_per_minute=1)
    table = opened(server, first_tile() + f"0 {PLACE}\n")
    server.run(
        server.node.store.write(reviewing.claim_review, table.id, server.time, server.time + 10)
    )

    server.restart()
    server.wait(10)

    assert reviewed(table)["status"] == "done"
    ok(table.post("/analysis", frame=0))
    assert refusal(table.post("/analysis", frame=0)) == (429, "too_many_analyses")


def test_tried_moves_are_limited_whether_or_not_they_are_legal(start_server):
    server = start_server(variations_per_minute=2)
    table = opened(server, first_tile())

    ok(table.post("/variation", frame=0, moves=[PLACE]))
    assert refusal(table.post("/variation", frame=0, line=["0 pass"]))[0] == 422
    for path in ("/variation", "/variation/preview"):
        assert refusal(table.post(path, frame=0, moves=[PLACE])) == (429, "too_many_variations")
    server.wait(61)
    ok(table.post("/variation", frame=0, moves=[PLACE]))


def test_a_fork_that_is_refused_after_its_work_counts_as_an_analysis(start_server):
    table = opened(start_server(analyses_per_minute=1), first_tile())

    replies = [table.post("/fork", **{**FORK, "bot": "oracle"}) for _ in "12"]

    assert [refusal(reply)[1] for reply in replies] == ["bad_setup", "too_many_analyses"]


def test_a_review_of_the_first_release_keeps_its_marks_until_a_new_one_is_asked_for(server):
    table = opened(server, first_tile() + f"0 {PLACE}\n0 follower none\n")
    mark = {"frame": 1, "seat": 0, "played": "follower none", "better": "follower city S"}
    row = {"table_id": table.id, "progress": 1, "failed": False}
    stored = insert(schema.reviews).values(marks=json.dumps([{**mark, "loss": 0.1}]), **row)
    server.run(server.node.store.write(lambda connection: connection.execute(stored)))

    (kept,) = ok(table.post("/review"), 202)["marks"]
    ok(table.post("/review?again=true"), 202)

    assert mark.items() <= kept.items()
    assert len(reviewed(table)["chart"]) == 2


def test_a_tried_turn_is_played_on_for_either_side_and_judged(city):
    def judged(moves):
        tried = ok(city.post("/variation", frame=6, moves=moves))
        assert (tried["at"], tried["ended"], tried["seat"]) == (0, True, 0)
        return tried, ok(city.post("/analysis", frame=6, line=tried["line"], at=0))

    (taken, right), (_, wrong) = judged(TAKEN), judged(FORGONE)
    reply = ok(city.post("/variation", frame=6, line=taken["line"], moves=taken["moves"][:1]))
    half = ok(city.post("/variation/preview", frame=6, moves=[CLOSING]))

    assert taken["view"]["scores"] == [0, 14]
    assert (right["good"], right["loss"], wrong["good"]) == (True, 0, False)
    assert reply["line"][len(taken["line"])] == f"0 {taken['moves'][0]}"
    assert "follower city S" in half["moves"]
    assert len(city.get(None, "/replay")["frames"]) == 9


def test_a_variation_that_repeats_the_game_meets_its_draws(city):
    tried = ok(city.post("/variation", frame=4, moves=["place 0,-3 90", "follower none"]))

    assert tried["view"] == city.get(None, "/replay/6?viewer=1")["view"]


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("/analysis", {"frame": 9}, (404, "no_such_frame")),
        ("/analysis", {"frame": 8}, (409, "no_decision")),
        ("/analysis", {"frame": 0, "line": ["nobody passes"]}, (422, "bad_step")),
        ("/variation", {"frame": -1}, (404, "no_such_frame")),
        ("/variation", {"frame": 0, "moves": ["place 9,9 0"]}, (422, "illegal_move")),
        ("/variation", {"frame": 0, "line": ["1 follower none"]}, (422, "illegal_move")),
        ("/variation", {"frame": 0, "viewer": 2}, (404, "no_such_player")),
        ("/fork", {**FORK, "seat": 2}, (404, "no_such_player")),
        ("/fork", {**FORK, "bot": "oracle"}, (422, "bad_setup")),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(city, path, body, expected):
    assert refusal(city.post(path, **body)) == expected


@pytest.mark.parametrize("name", NAMES)
def test_any_game_has_best_moves_and_is_played_on_from_a_frame(server, name):
    record = finished(name, table_near(name, 3)).record()
    table, frame = opened(server, record), 12
    seat, move = moves_in(record)[frame]
    position = table.get(None, f"/replay/{frame}?viewer={seat}")

    analysis = ok(table.post("/analysis", frame=frame))
    made = ok(table.post("/fork", frame=frame, seat=seat, bot="easy"), 201)

    assert (analysis["seat"], analysis["view"]) == (seat, position["view"])
    assert [line["moves"][0] for line in analysis["lines"] if line["played"]] == [move]
    for line in analysis["lines"]:
        ok(table.post("/variation", frame=frame, moves=line["moves"]))
    fork = Seats(server, made["id"], None, [made["token"]])
    shown = fork.get(0)
    assert (shown["status"], shown["seat"]) == ("playing", seat)
    assert [each["bot"] for each in shown["seats"]].count("easy") == len(shown["seats"]) - 1
    assert refusal(fork.post("/analysis", 0, frame=0)) == (403, "not_over")
    ok(fork.post("/close", 0))
    assert tablee.load(fork.send("GET", "/record").text).name == name


def test_a_persons_mistakes_wait_for_them_until_solved_and_a_fork_is_not_in_their_career(server):
    table = server.seed(played(*UNCLAIMED_CITY).record())
    zoe, max_ = guest(server), guest(server, "Max")
    for person, token in zip((zoe, max_), table.tokens, strict=True):
        ok(person.post("me/seats", tables=[{"id": table.id, "token": token}]))
    ok(table.post("/resign", 0))
    ok(table.post("/review"), 202)
    reviewed(table)
    career = max_.get(f"people/{max_.id}")

    def waiting():
        return [frame for game in max_.get("me/practice")["games"] for frame in game["frames"]]

    ok(zoe.send("DELETE", f"me/practice/{table.id}/6"))
    assert 6 in waiting()
    ok(max_.send("DELETE", f"me/practice/{table.id}/6"))
    assert set(waiting()) <= {2}

    fork = ok(max_.post(f"tables/{table.id}/fork", frame=6, seat=1, bot="easy"), 201)
    ok(max_.post(f"tables/{fork['id']}/resign"))
    assert max_.get(f"people/{max_.id}") == career


def test_what_a_bot_played_for_someone_late_is_not_theirs_to_practise(start_server):
    server = start_server()
    table = server.seed(first_tile(), move_seconds=30)
    table.play(0, PLACE)
    server.wait(31)
    table.prompt(1)
    ok(table.post("/resign", 1))
    marks = [{"turn": 0, "frame": frame, "seat": 0} for frame in (0, 1)]

    assert server.run(server.node.reviews._peoples_own(table.id, marks)) == marks[:1]
