"""Crashes, double taps, two nodes, the owner's commands and people who vanish."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from threading import Timer

import httpx

from tests.server.commands import failure, tablee
from tests.server.people import PASSWORD, guest, member
from tests.server.phoenix import Phoenix
from tests.server.scenes import at_once, refusal
from tests.server.support import ok, until
from tests.server.tournaments.club import Club, through


def stored_tables(server):
    with closing(sqlite3.connect(next(server.settings.data.glob("*.sqlite3")))) as file:
        return {row[0] for row in file.execute("SELECT id FROM tables")}


def test_a_world_championship_of_32_goes_through_a_server_that_is_killed(tmp_path):
    server = Phoenix(tmp_path)
    server.start()
    try:
        clock = {"seconds": 900, "increment": 0}
        organiser = member(server, "Zoé")
        club = Club(organiser, 32, rounds=5, top=8, clock=clock, undo=False)
        strength = list(club.people)
        for number in range(1, 9):
            # Once before a round's transaction can have ended, and once about then.
            if delay := {2: 0.002, 4: 0.04}.get(number):
                killing = Timer(delay, server.kill)
                killing.start()
                with suppress(httpx.TransportError):
                    club.organise("POST", "/rounds")
                killing.join()
                server.start()
            assert club.organise("POST", "/rounds").status_code in (201, 409)
            for game in club.games():
                club.resign(game, game["people"].index(max(game["people"], key=strength.index)))
            if number == 6:
                server.kill()
                server.start()
            assert len(club.get()["rounds"]) == number
        shown = club.get()
    finally:
        server.kill()

    games = [game for games in shown["rounds"] for game in games]
    assert [len(games) for games in shown["rounds"]] == [16] * 5 + [4, 2, 1]
    assert stored_tables(server) == {game["table"] for game in games}
    assert all(game["winners"] == [min(game["people"], key=strength.index)] for game in games)
    assert len({frozenset(game["people"]) for game in games[:80]}) == 80
    wins = Counter(game["winners"][0] for game in games)
    assert all(rank["points"] == wins[rank["person"]] for rank in shown["standings"])
    assert (shown["status"], shown["standings"][0]["person"]) == ("over", strength[0])


def test_a_round_whose_last_write_fails_leaves_no_table_behind(start_server):
    server = start_server()
    club = Club(member(server), 4)
    server.sql("CREATE TRIGGER full BEFORE INSERT ON fixtures BEGIN SELECT RAISE(ABORT, ''); END")

    assert refusal(club.organise("POST", "/rounds")) == (503, "store_unavailable")
    assert (club.get()["status"], stored_tables(server)) == ("open", set())

    server.sql("DROP TRIGGER full")
    assert {game["table"] for game in club.next_round()} == stored_tables(server)


def test_two_nodes_pair_a_round_once_and_lose_no_entry_and_no_result(start_server, postgres):
    database = postgres.new_database()
    nodes = [start_server(database=database) for _ in range(2)]
    club = Club(member(nodes[0], "Zoé"), rounds=3, automatic=True)
    people = [guest(nodes[0], f"Player {number}") for number in range(6)]
    club.people = {person.id: person for person in people}
    entering = ("POST", f"{club.path}/entrants", {"invite": club.invite})
    at_once(
        *(partial(through(one, nodes[at % 2]).send, *entering) for at, one in enumerate(people))
    )

    phones = [through(club.organiser, node) for node in nodes * 2]
    taps = at_once(*(partial(phone.post, f"{club.path}/rounds") for phone in phones))
    assert sorted(tap.status_code for tap in taps) == [201, 409, 409, 409]
    tables = [club.table(game).through(nodes[at % 2]) for at, game in enumerate(club.games())]
    at_once(*(partial(table.post, "/resign", 1) for table in tables))
    for _ in range(20):
        for node in nodes:
            node.time += 2
        at_once(*(node.settle for node in nodes))

    assert [len(games) for games in club.get()["rounds"]] == [3, 3]
    assert sorted(club.standings().values()) == [0, 0, 0, 1, 1, 1]
    assert ok(nodes[1].http.get(f"api/{club.path}")) == club.get()
    assert all(len(ok(person.send("GET", "me"))["tables"]) == 2 for person in people)


def test_a_request_sent_again_with_its_key_makes_nothing_more(organiser):
    key = {"Idempotency-Key": "once"}
    wish = {"name": "Club", "game": "carcassonne", "system": "swiss"}
    made = [ok(organiser.send("POST", "tournaments", wish, **key), 201) for _ in range(2)]
    assert made[0] == made[1]
    club = Club(organiser, 3, rounds=2)
    ok(club.organise("POST", "/rounds", **key), 201)
    club.resign(club.games()[0])

    assert ok(club.organise("POST", "/rounds", **key), 201) == {"round": 1}
    assert len(club.get()["rounds"]) == 1


def test_a_guest_who_signs_in_brings_their_entry_and_is_never_paired_twice(server, organiser):
    club = Club(organiser, 3, rounds=2)
    twice, elsewhere = (member(server, name) for name in ("Twice", "Elsewhere"))
    first, second, other = club.people.values()
    club.enter(twice)
    for game in club.next_round():
        club.resign(game)
    points = club.standings()

    for device, name in ((first, "Elsewhere"), (second, "Twice")):
        signing = {"name": name, "password": PASSWORD, "bring": True}
        ok(device.send("POST", "sign-in", signing))

    assert club.standings()[elsewhere.id] == points[first.id]
    assert sorted(club.standings().values()) == [0, 0, 1, 1]
    club.next_round()
    paired = [person for game in club.get()["rounds"][1] for person in game["people"]]
    assert sorted(paired) == sorted([elsewhere.id, twice.id, other.id])


def test_it_plays_itself_out_without_those_who_are_deleted_or_banned(start_server):
    server = start_server()
    organiser = member(server, "Zoé")
    club, unstarted = Club(organiser, 4, rounds=2), Club(organiser, 2)
    first, second = club.next_round()
    deleted, banned = club.people[first["people"][0]], second["people"][0]

    name = club.standings("name")[deleted.id]
    ok(deleted.send("DELETE", "me"))
    assert tablee("people", "ban", banned, "--data", server.settings.data).exit_code == 0
    ok(organiser.send("DELETE", "me", {"password": PASSWORD}))
    server.wait(1)
    server.wait(31)

    (last,) = club.games()
    assert set(last["people"]) == {first["people"][1], second["people"][1]}
    club.resign(last)
    assert (club.get()["status"], unstarted.get()["status"]) == ("over", "over")
    text = club.fetch().text
    assert (name in text, "Zoé" in text) == (False, False)


def test_it_goes_on_after_a_move_and_after_a_rescue_that_loses_a_table(
    start_server, postgres, tmp_path
):
    server = start_server()
    club = Club(member(server, "Zoé"), 6, rounds=2)
    ended, lost, running = club.next_round()
    club.resign(ended)
    server.sql(f"UPDATE tables SET sheet = 'torn' WHERE id = '{lost['table']}'")
    backup = tablee("backup", tmp_path / "copy.db", "--data", server.settings.data)
    assert "Tables lost: 1" in failure(backup)
    database = postgres.new_database()
    rescued = f"sqlite:///{tmp_path / 'copy.rescued.db'}"
    assert tablee("move-to", database, "--database", rescued).exit_code == 0

    club.server = start_server(database=database)
    for person in (club.organiser, *club.people.values()):
        person.server = club.server

    reasons = [game["result"] and game["result"]["reason"] for game in club.games()]
    assert reasons == ["resigned", "void", None]
    assert refusal(club.organise("POST", "/rounds")) == (409, "round_unfinished")
    ok(club.set_result(lost, places=[1, 2]))
    club.resign(running)
    assert len(club.next_round()) == 3
    assert until(lambda: ok(club.organiser.send("GET", "tournaments"))["tournaments"])
