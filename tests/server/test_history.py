"""A person's home page, profile and data."""

import io
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert

import tablee
from tablee.server.store.database import parse_url
from tests.releases.promises import RELEASES
from tests.server.people import PASSWORD, beat, game_between, guest, member, sign_in
from tests.server.scenes import finish_turn, finished, refusal
from tests.server.support import Seats, ok


@pytest.fixture
def server(start_server, database):
    return start_server(database=database)


def scores(reader, person):
    return {
        (one["name"] or one["bot"]): (one["won"], one["drawn"], one["lost"])
        for game in reader.get(f"people/{person.id}")["games"]
        for one in game["opponents"]
    }


def test_the_home_page_has_your_turn_first_then_challenges_and_ends_with_the_past(server):
    zoe, rival = guest(server), guest(server, "Max")
    past = beat(zoe, rival)
    theirs, mine = game_between(zoe, rival), game_between(zoe, rival)
    finish_turn(theirs, 0)
    asked, left = rival.open_table(), game_between(zoe, rival)
    ok(asked.post("/challenges", 0, person=zoe.id))
    ok(left.post("/leave", 0))

    tables = zoe.get("me")["tables"]

    assert [one["id"] for one in tables] == [mine.id, asked.id, theirs.id, past.id]
    assert [one["your_turn"] for one in tables] == [True, False, False, False]
    assert tables[1]["invite"] == zoe.get(f"tables/{asked.id}")["invite"] == asked.invite
    assert asked.get()["invite"] is None
    assert scores(zoe, zoe) == {"Max": (1, 0, 1)}


def test_a_challenge_is_for_someone_met_and_ends_when_taken_up_or_declined(server):
    zoe, rival, stranger = guest(server), guest(server, "Max"), guest(server, "Tom")
    past = beat(zoe, rival)
    taken, declined = zoe.open_table(), zoe.open_table()
    assert [one["name"] for one in zoe.get("me/opponents")["people"]] == ["Max"]
    assert refusal(taken.post("/challenges", 0, person=stranger.id)) == (403, "never_played")
    for table in (taken, declined):
        ok(table.post("/challenges", 0, person=rival.id))
    path = f"tables/{declined.id}/challenges/{rival.id}"

    rival.join(taken)
    assert refusal(stranger.send("DELETE", path)) == (403, "not_seated")
    ok(rival.send("DELETE", path))

    assert rival.tables() == [taken.id, past.id]
    assert taken.get()["challenged"] == declined.get()["challenged"] == []


def test_a_private_game_shows_only_to_those_who_sat_at_it(server):
    zoe, rival, other = member(server), member(server, "Max"), guest(server, "Tom")
    private, listed = beat(zoe, rival), beat(rival, zoe, listed=True)
    rated = beat(zoe, rival, rated=True)
    alone = zoe.open_table()
    ok(alone.post("/seats", 0, bot="easy"), 201)
    ok(alone.post("/start", 0))
    ok(alone.post("/resign", 0))

    def games(reader):
        return {one["id"] for one in reader.get(f"people/{zoe.id}/tables")["tables"]}

    assert games(other) == {listed.id, rated.id}
    assert games(rival) == games(zoe) - {alone.id} == {private.id, listed.id, rated.id}
    assert scores(other, zoe) == {"Max": (1, 0, 1)}
    assert scores(rival, zoe) == {"Max": (2, 0, 1)}
    assert scores(zoe, zoe) == {"Max": (2, 0, 1), "easy": (0, 0, 1)}
    (career,) = ok(server.http.get(f"api/people/{zoe.id}"))["games"]
    assert (career["game"], career["played"], career["won"]) == ("carcassonne", 2, 1)


def test_finished_games_come_by_pages_and_as_one_download(start_server):
    server = start_server()
    zoe, game = guest(server), finished("aztec")
    tables = [server.seed(game.record()) for _ in range(23)]
    ok(zoe.post("me/seats", tables=[{"id": one.id, "token": one.tokens[0]} for one in tables]))
    zoe.open_table()

    first = zoe.get(f"people/{zoe.id}/tables")["tables"]
    rest = zoe.get(f"people/{zoe.id}/tables?before={first[-1]['id']}")["tables"]
    archive = ZipFile(io.BytesIO(zoe.send("GET", "me/records.zip").content))

    assert sorted(one["id"] for one in first + rest) == sorted(one.id for one in tables)
    assert [tablee.load(archive.read(name)).scores for name in archive.namelist()] == [
        game.scores
    ] * 23


def test_whoever_deletes_themselves_leaves_the_tables_of_others_whole(server):
    zoe, rival, third = member(server), member(server, "Max"), member(server, "Tom")
    past = beat(zoe, rival, rated=True)
    playing = game_between(zoe, rival, third, game="aztec", rated=True)
    for number in range(45):
        server.time += 10
        ok(past.post("/chat", 0, text=f"Line {number}"), 201)
    alone = zoe.open_table()
    rating = rival.get("ratings/carcassonne")["ratings"][1]

    assert refusal(zoe.send("DELETE", "me")) == (403, "wrong_password")
    ok(zoe.send("DELETE", "me", {"password": PASSWORD}))

    assert refusal(zoe.send("GET", "me")) == (401, "signed_out")
    assert refusal(rival.send("GET", f"people/{zoe.id}")) == (404, "no_such_person")
    assert refusal(alone.send("GET", "")) == (404, "no_such_table")
    assert sign_in(server).status_code == 401
    assert rival.get("ratings/carcassonne")["ratings"] == [rating]
    shown = [past.get(1), playing.get(1), past.get(1, "/chat?before=10"), past.get(1, "/replay")]
    assert not any(word in str(shown) for word in ("Zoé", zoe.id))
    assert len(shown[2]["messages"]) == 9
    for who in (1, 2):
        ok(playing.post("/resign", who))
    server.settle()
    assert all(one["after"] for one in playing.get(1, "/ratings")["ratings"])


def as_released(url, dump):
    """Writes the rows of a release's database under that release's schema."""
    engine = create_engine(parse_url(url))
    with closing(sqlite3.connect(":memory:")) as source, engine.begin() as connection:
        source.row_factory = sqlite3.Row
        source.executescript(dump)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "tablee.server.store:migrations")
        command.upgrade(config, source.execute("SELECT * FROM alembic_version").fetchone()[0])
        (schema := MetaData()).reflect(connection)
        for name, table in schema.tables.items():
            connection.execute(table.delete())
            for row in source.execute(f"SELECT * FROM {name}"):
                connection.execute(insert(table), dict(row))
        ids = [row["id"] for row in source.execute("SELECT id FROM tables")]
    engine.dispose()
    return ids


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_seats_of_an_earlier_release_are_adopted_with_their_names_and_results(
    start_server, database, release
):
    ids = as_released(database, (release / "database.sql").read_text(encoding="utf-8"))
    server = start_server(database=database)
    tables = [Seats(server, table_id, None, ["seat-0"]) for table_id in ids]
    before = [table.get(0) for table in tables]
    held = [{"id": table_id, "token": "seat-0"} for table_id in ids]
    laptop, phone = guest(server, "New name"), guest(server, "Other device")

    for person in (laptop, laptop, phone):
        ok(person.post("me/seats", tables=[*held, {"id": "gone", "token": "seat-0"}]))

    assert sorted(laptop.tables()) == sorted(phone.tables()) == sorted(ids)
    for table, was in zip(tables, before, strict=True):
        now = laptop.get(f"tables/{table.id}")
        assert now == table.get(0)
        assert [now[key] for key in ("view", "prompt", "result", "fault")] == [
            was[key] for key in ("view", "prompt", "result", "fault")
        ]
        assert [seat["name"] for seat in now["seats"]] == [seat["name"] for seat in was["seats"]]
    assert {one["game"]: one["won"] for one in laptop.get(f"people/{laptop.id}")["games"]} == {
        was["game"]: 0 in was["view"]["winners"] for was in before if was["status"] == "over"
    }
    assert phone.get(f"people/{phone.id}")["games"] == []
