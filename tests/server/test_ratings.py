"""Rated tables, and what they do to ratings."""

from functools import partial

import pytest
from openskill.models import PlackettLuce

from tablee.server.people.ratings import Rating, after_game
from tablee.server.store import ladder
from tests.server.commands import tablee
from tests.server.people import Someone, beat, game_between, guest, member
from tests.server.scenes import at_once, refusal, undo
from tests.server.support import Seats, ok

COUNTS = (403, "game_counts")


@pytest.fixture
def server(start_server):
    return start_server()


def ladder_of(server):
    rungs = ok(server.http.get("api/ratings/carcassonne"))["ratings"]
    return [(rung["name"], rung["rating"], rung["games"]) for rung in rungs]


@pytest.mark.parametrize("places", [[1, 2], [1, 1], [2, 1, 2, 4], [3, 1, 2]])
def test_ratings_are_openskills_on_a_scale_of_sixty(places):
    model = PlackettLuce(tau=25 / 300)
    expected = model.rate([[model.rating()] for _ in places], ranks=places)

    found = after_game([Rating()] * len(places), places)

    assert [rating.mu for rating in found] == pytest.approx([60 * one.mu for (one,) in expected])


def test_a_rated_table_seats_members_only_once_each_and_on_fixed_terms(server):
    zoe, rival, visitor = member(server), member(server, "Max"), guest(server, "Tom")
    wish = {"game": "carcassonne", "players": 3, "rated": True}
    assert refusal(visitor.post("tables", **wish)) == (403, "members_only")
    assert server.http.post("api/tables", json={**wish, "name": "Bot"}).status_code == 403
    table = zoe.open_table(players=3, rated=True)
    seats = partial(table.post, "/seats", invite=table.invite)
    table.tokens.append(visitor.token)

    assert refusal(seats(1)) == refusal(seats(name="Léa")) == (403, "members_only")
    assert refusal(table.post("/seats", 0, bot="easy")) == (403, "members_only")
    assert refusal(seats(0, name="Mamie")) == (409, "already_seated")
    seen = table.get()
    assert (seen["rated"], seen["undo"], seen["shuffle"]) == (True, False, True)
    assert seen["move_seconds"] == 7 * 86400

    rival.join(table)
    for change in ({"undo": True}, {"rated": False}, {"order": [1, 0]}, {"move_seconds": 5}):
        assert refusal(table.send("PATCH", "", 0, change)) == COUNTS
    assert refusal(table.send("DELETE", "/seats/1", 0)) == COUNTS
    assert refusal(table.send("PATCH", "/seats/0", 0, {"name": "Max"})) == COUNTS


def test_nobody_is_rated_without_having_seen_it_before_sitting(server):
    zoe, rival = guest(server), member(server, "Max")
    alone, taken = zoe.open_table(), zoe.open_table()
    ok(zoe.send("PUT", "me/password", {"password": "a new password"}))
    rival.join(taken)

    assert ok(alone.send("PATCH", "", 0, {"rated": True}))["seats"][0]["member"]
    assert refusal(taken.send("PATCH", "", 0, {"rated": True})) == (409, "rated_alone")


def test_a_rated_game_has_no_host_no_hint_and_no_undo_unless_it_said_so(server):
    people = [member(server, name) for name in ("Zoé", "Max", "Tom")]
    table = game_between(*people, rated=True)
    lenient = game_between(*people, rated=True, undo=True)

    def mover(table):
        return next(who for who in range(3) if table.get(who)["prompt"])

    assert refusal(table.post("/close", 0)) == COUNTS
    assert refusal(table.post("/seats/1/stand-in", 0)) == COUNTS
    lenient.play(who := mover(lenient))
    ok(undo(lenient, who))
    table.play(who := mover(table))
    assert refusal(undo(table, who)) == (409, "cannot_undo")
    for other in {0, 1, 2} - {who := mover(table)}:
        ok(table.post("/resign", other))
    assert refusal(table.post("/hint", who)) == (403, "no_hints")


def test_whoever_stays_away_from_a_rated_game_loses_it_on_time(server):
    table = game_between(member(server), member(server, "Max"), rated=True, move_seconds=5)

    for _ in range(5):
        server.wait(5)

    assert table.get()["result"] | {"date": None} == {
        "winners": [1],
        "places": [2, 1],
        "reason": "time",
        "date": None,
    }


def test_a_result_moves_ratings_shows_each_change_and_goes_to_the_rematch(server):
    zoe, rival = member(server), member(server, "Max")
    beat(zoe, rival)
    assert ladder_of(server) == []

    table = beat(zoe, rival, rated=True)

    won, lost = (rating.shown for rating in after_game([Rating()] * 2, [1, 2]))
    assert won > 1500 > lost
    assert ladder_of(server) == [("Zoé", won, 1), ("Max", lost, 1)]
    changes = table.get(None, "/ratings")["ratings"]
    assert sorted((one["player"], one["before"], one["after"]) for one in changes) == [
        (0, 1500, won),
        (1, 1500, lost),
    ]
    (career,) = rival.get(f"people/{zoe.id}")["games"]
    assert career["rating"] == {"rating": won, "games": 1, "provisional": True}
    assert career["history"] == [{"at": server.time, "rating": won}]
    made = [ok(table.post("/rematch", who), 201) for who in (1, 0)]
    again = Seats(server, made[0]["id"], None, table.tokens)
    assert (ok(again.post("/start", 1))["rated"], again.get(0)["yours"]) == (True, [1])


def test_a_game_is_rated_once_whatever_happens_to_it_afterwards(server):
    zoe, rival = member(server), member(server, "Max")
    table = beat(zoe, rival, rated=True)
    rated = ladder_of(server)

    server.restart()
    ok(table.send("PATCH", "", 0, {"listed": True}))
    ok(table.post("/leave", 1))

    assert ladder_of(server) == rated


def test_a_result_and_its_ratings_are_stored_together_or_not_at_all(server, monkeypatch):
    zoe, rival = member(server), member(server, "Max")
    table = game_between(zoe, rival, rated=True)
    rate = ladder.rate

    def rate_and_crash(connection, table_id):
        rate(connection, table_id)
        raise SystemError

    with monkeypatch.context() as patch:
        patch.setattr(ladder, "rate", rate_and_crash)
        assert table.post("/resign", 1).status_code == 500
    server.restart()
    assert (table.get()["status"], ladder_of(server)) == ("playing", [])

    ok(table.post("/resign", 1))
    assert [games for *_, games in ladder_of(server)] == [1, 1]


def test_two_nodes_rate_each_game_once_and_as_a_recount_does(start_server, postgres):
    database = postgres.new_database()
    nodes = [start_server(database=database) for _ in range(2)]
    zoe, rival = member(nodes[0]), member(nodes[0], "Max")
    tables = [game_between(zoe, rival, rated=True) for _ in range(10)]

    at_once(
        *(
            partial(table.through(node).post, "/resign", number % 3 % 2)
            for number, table in enumerate(tables)
            for node in nodes
        )
    )

    rated = ladder_of(nodes[1])
    profile = Someone(nodes[1], vars(zoe)).get(f"people/{zoe.id}")["games"][0]
    assert [(name, games) for name, _, games in sorted(rated)] == [("Max", 10), ("Zoé", 10)]
    assert (profile["won"], profile["rating"]["provisional"]) == (3, False)
    nodes[0].sql("UPDATE ratings SET mu = 0")
    assert tablee("people", "recompute", "--database", database).stdout == "Games rated: 10.\n"
    assert ladder_of(nodes[1]) == rated


def test_a_rematch_cannot_be_made_rated_behind_the_back_of_whoever_sits_next(server):
    zoe = member(server)
    friendly, counted = (
        beat(zoe, guest(server, "Tom")),
        beat(zoe, member(server, "Max"), rated=True),
    )

    def change_rematch(table, **wish):
        return zoe.send("PATCH", f"tables/{ok(table.post('/rematch', 0), 201)['id']}", wish)

    assert refusal(change_rematch(friendly, rated=True)) == (409, "rated_rematch")
    for wish in ({"clock": {"seconds": 5}}, {"move_seconds": 5}, {"undo": True}):
        assert refusal(change_rematch(counted, **wish)) == (409, "rated_rematch")
    assert ok(change_rematch(counted, players=3))["rated"]
    assert not ok(change_rematch(counted, rated=False))["rated"]


def test_whoever_can_play_one_seat_of_a_rated_table_gets_no_other(server):
    zoe, twin = member(server), member(server, "Max")
    made = ok(zoe.post("tables", game="carcassonne", players=2), 201)
    ok(twin.post("me/seats", tables=[{"id": made["id"], "token": made["token"]}]))
    ok(zoe.send("PATCH", f"tables/{made['id']}", {"rated": True}))

    sitting = twin.post(f"tables/{made['id']}/seats", invite=made["invite"])

    assert refusal(sitting) == (409, "already_seated")
