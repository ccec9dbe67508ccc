"""On both databases."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import tablee
from tablee.games import aztec
from tablee.server.errors import CannotRun, StoreUnavailable
from tablee.server.settings import DATABASE_FILE, Settings
from tablee.server.store import owner, queries, schema, upkeep
from tablee.server.store.database import REVISIONS, file_url, open_database, parse_url
from tablee.server.table import moves
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim
from tablee.server.table.timing import Moment
from tests.releases.promises import RELEASES
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    at_once,
    finish_turn,
    finished,
    first_tile,
    kinds,
    moves_in,
    record_after_closing,
    refusal,
    undo,
)
from tests.server.support import Seats, ok, seeded_change


def test_a_restart_in_the_middle_of_a_step_shows_everyone_the_same(start_server, database):
    server = start_server(database=database)
    table = server.start_table("aztec", people=3)
    table.play(1)
    ok(table.post("/chat", 0, text="À vous 🎲"), 201)
    before = [(table.get(who), table.log(who)) for who in (0, 1, 2, None)]

    server.restart()

    assert [(table.get(who), table.log(who)) for who in (0, 1, 2, None)] == before


def test_of_two_changes_to_one_revision_only_the_first_is_stored(database):
    moment = Moment.at(0, 0, Settings())
    first, tokens = seeded_change(first_tile(), moment)

    def placing(move):
        draft = Draft(first.table, moment)
        moves.answer(draft, Claim(tokens[0]), first.table.sheet.players[0].prompt.id, move)
        return draft.finish()

    with upkeep.opened(parse_url(database), create=True) as engine, engine.begin() as connection:
        saved = queries.save(connection, [first, first, placing(PLACE), placing("place 0,1 90")])
        stored = queries.load(connection, first.table.sheet.id)

    assert saved == [True, False, True, False]
    assert stored.steps == [(tablee.CHANCE, "draw E"), (0, PLACE)]


@pytest.mark.parametrize("sqlite", [sqlite3.sqlite_version_info, (3, 31)])
def test_an_overtaken_table_holds_back_no_other(start_server, database, sqlite, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", sqlite)
    server = start_server(database=database)
    node, seated = server.node, [server.seed(first_tile()) for _ in range(3)]
    changes = []
    for seats in seated:
        draft = Draft(server.run(node.tables.get(seats.id)), node.clock.moment())
        moves.answer(draft, Claim(seats.tokens[0]), draft.sheet.players[0].prompt.id, PLACE)
        changes.append(draft.finish())
    seated[1].play(0, "place 0,1 90")

    async def save_together():
        return await asyncio.gather(*map(node.store.save, changes))

    assert server.run(save_together()) == [True, False, True]
    stored = [server.run(node.store.read(queries.load, seats.id)) for seats in seated]
    assert [table.steps[1] for table in stored] == [(0, PLACE), (0, "place 0,1 90"), (0, PLACE)]


def test_an_undo_is_appended_and_nothing_is_deleted(start_server, database):
    server = start_server(database=database)
    table = server.seed(first_tile())
    table.play(0, PLACE)

    ok(undo(table, 0))

    with upkeep.opened(parse_url(database)) as engine, engine.connect() as connection:
        assert PLACE in str(connection.execute(schema.entries.select()).all())


def test_a_write_whose_outcome_was_unknown_is_not_made_twice(start_server, database, monkeypatch):
    server = start_server(database=database)
    table = server.open_table(players=3)
    save = server.node.store.save

    async def save_then_lose_the_line(change):
        await save(change)
        raise StoreUnavailable

    monkeypatch.setattr(server.node.store, "save", save_then_lose_the_line)
    table.join("Max")

    assert [player["name"] for player in table.get(1)["seats"]] == ["Zoé", "Max"]


def test_a_damaged_game_stops_only_itself_says_so_and_can_be_closed(start_server, database):
    server = start_server(database=database)
    damaged, wrecked, sound = (server.seed(first_tile(), move_seconds=5) for _ in range(3))
    prompt = damaged.prompt(0)["id"]
    server.sql(f"""UPDATE entries SET steps = '[[-1, "draw ?"]]' WHERE table_id = '{damaged.id}'""")
    server.sql(f"UPDATE tables SET sheet = 'noise' WHERE id = '{wrecked.id}'")

    server.restart()
    server.wait(7)

    assert "clock_ran_out" in kinds(sound.log())
    assert (damaged.get(0)["fault"], damaged.get(0)["view"]) == ("unreadable", None)
    assert refusal(damaged.post("/moves", 0, prompt=prompt, move=PLACE)) == (409, "damaged_table")
    assert refusal(wrecked.send("GET", "")) == (409, "damaged_table")
    assert "draw ?" in record_after_closing(damaged)


def test_the_migrations_give_the_schema_once_even_when_nodes_start_together(database):
    engines = at_once(*[lambda: open_database(parse_url(database))] * 3)

    with engines[0].connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_heads() == REVISIONS[-1:]
        assert compare_metadata(context, schema.metadata) == []
    for engine in engines:
        engine.dispose()


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    url = parse_url(database)
    with upkeep.opened(url, create=True) as engine:
        with engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

        with pytest.raises(CannotRun, match="newer Tablée"):
            open_database(url)

        with engine.connect() as connection:
            assert MigrationContext.configure(connection).get_current_revision() == "9999"


def test_a_backup_made_during_play_can_be_served(start_server, database, tmp_path):
    table = start_server(database=database).seed(first_tile())
    table.play(0, PLACE)
    seen = table.get(0)

    with upkeep.opened(parse_url(database)) as engine:
        upkeep.back_up(engine, tmp_path / DATABASE_FILE)
        with pytest.raises(CannotRun, match="exists"):
            upkeep.back_up(engine, tmp_path / DATABASE_FILE)
    table.play(0, FOLLOWER)

    assert table.through(start_server(data=tmp_path)).get(0) == seen


def test_the_cache_stays_bounded_and_a_table_that_left_it_reopens(start_server):
    server = start_server(cached_tables=2)
    tables = [server.seed(first_tile()) for _ in range(5)]
    for table in tables:
        finish_turn(table, 0)
        ok(table.post("/close", 0))
    server.settle()

    assert server.node.tables.cached == 2
    assert moves_in(tables[0].send("GET", "/record").text)[0][0] == 0


def test_a_start_loads_only_the_tables_that_are_due(start_server):
    server = start_server(bot_pace=0.1)
    for _ in range(5):
        server.seed(first_tile(), move_seconds=86400)
    due = server.seed(first_tile(), bots={0: "easy"})

    server.restart()
    server.wait(1)
    server.settle()

    assert server.node.tables.cached == 1
    assert due.get(1)["prompt"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_each_releases_database_opens_whole(start_server, tmp_path, release):
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as connection:
        connection.executescript((release / "database.sql").read_text(encoding="utf-8"))
    server = start_server(data=tmp_path)
    with upkeep.opened(file_url(tmp_path / DATABASE_FILE)) as engine:
        sheets = [sheet for _, sheet in owner.each_table(engine, None)]

    assert {sheet.status for sheet in sheets} == {"open", "playing", "over"}
    for sheet in sheets:
        tokens = [f"seat-{seat}" for seat in range(len(sheet.players))]
        table = Seats(server, sheet.id, sheet.invite, tokens)
        for who in range(len(tokens)):
            seen = table.get(who)
            assert (seen["fault"], len(table.log(who))) == (None, seen["log_length"])
        if sheet.status == "over":
            assert tablee.load(table.send("GET", "/record").text).scores == list(sheet.scores)
            assert table.get(None, "/replay")["frames"][-1]["scores"] == list(sheet.scores)
        elif sheet.status == "playing":
            assert table.play(seen["view"]["to_act"][0])["version"] == sheet.version + 1
        else:
            table.join("Max")


def test_an_opened_record_expires_and_a_game_played_here_does_not(start_server):
    server = start_server(room_days=20 / 86400)
    played = server.seed(first_tile())
    opened = ok(server.http.post("api/records", content=first_tile()), 201)["id"]
    ok(played.post("/close", 0))

    server.wait(19)
    ok(server.http.get(f"api/tables/{opened}"))
    server.wait(2)

    assert refusal(server.http.get(f"api/tables/{opened}")) == (404, "no_such_table")
    assert played.get(0)["status"] == "over"


def test_a_table_stored_with_a_huge_list_opens_within_todays_limit(start_server):
    server = start_server()
    table = server.start_table("aztec", people=3, options={"duos": ["BB", "RY", "RY"]})
    view = table.get(0)["view"]
    huge = ",".join(['"BB","RY","RY"'] * 2000)
    server.sql(f"""UPDATE tables SET sheet = replace(sheet, '"BB","RY","RY"', '{huge}')""")
    server.restart()

    seen = table.get(0)

    assert 3 < len(seen["options"]["duos"]) <= 1000
    assert seen["view"]["seats"] == view["seats"]
    ok(table.post("/close", 0))
    ok(table.post("/rematch", 0), 201)


def test_an_option_added_later_takes_its_default_in_a_stored_table_and_its_record(
    start_server, monkeypatch
):
    server = start_server()
    table = server.start_table("aztec", people=3)
    record = finished("aztec").record()
    old = aztec.RULES

    def start(setup):
        assert setup.options["totems"] == 0
        return old.start(setup)

    later = replace(
        old,
        defaults=lambda players: old.defaults(players) | {"totems": 0},
        check=lambda players, given: old.check(players, given) | {"totems": given["totems"]},
        start=start,
    )
    monkeypatch.setattr(aztec, "RULES", later)
    server.restart()

    seen = table.play(0)
    assert (seen["fault"], seen["options"]["totems"]) == (None, 0)
    assert tablee.load(record).options["totems"] == 0
