"""What is stored is where the manual says, and what is wrong with it is named."""

import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from tablee.server.process import serving
from tablee.server.settings import DATABASE_FILE
from tablee.server.store import owner, upkeep
from tablee.server.store.database import open_database, parse_url, url_of
from tablee.server.store.urls import describe
from tests.server.commands import failure, tablee
from tests.server.people import member
from tests.server.phoenix import Phoenix
from tests.server.scenes import PLACE, first_tile, refusal
from tests.server.support import ok

pytestmark = pytest.mark.usefixtures("leave_the_tests_logging_alone")


def serve(*flags):
    return tablee("serve", "--port", 0, *flags)


@pytest.mark.parametrize(
    "password", ["plain", "p@ss", "a@b@c", "a/b", "a@b/c", "a@b?c=d", "a#b:c@[d]", "é @"]
)
@pytest.mark.parametrize("parameters", ["", "?sslmode=require", "?application_name=a@b"])
def test_a_password_may_hold_any_sign(password, parameters):
    url = parse_url(f"postgresql://me@club:{password}@db.example:5433/games{parameters}")

    assert (url.username, url.password) == ("me@club", password)
    assert describe(url) == "PostgreSQL database games on db.example, port 5433"
    assert len(url.query) == bool(parameters)


def test_a_password_may_be_escaped_or_be_a_parameter():
    assert parse_url("postgres://me:p%40ss@db.example/games").password == "p@ss"
    url = parse_url("postgresql://me@db.example:5433/games?password=p@ss")
    assert (url.host, url.password, url.query) == ("db.example", None, {"password": "p@ss"})


def test_no_part_of_a_password_is_printed(postgres, tmp_path):
    url = postgres.new_database().replace("tablee@", "tablee:hunter@secret@") + "_missing"
    open_database(parse_url(f"sqlite:///{tmp_path / DATABASE_FILE}")).dispose()

    lines = [
        failure(serve("--database", url)),
        failure(serve("--database", url.partition("@secret")[0])),
        failure(serve("--data", url)),
        failure(tablee("move-to", url, "--data", tmp_path)),
    ]

    assert "does not exist" in lines[0]
    assert [line for line in lines if "hunter" in line or "secret" in line] == []


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf8_is_refused_with_the_cure(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} TEMPLATE template0")

    line = failure(serve("--database", url))

    assert encoding in line
    assert "createdb --encoding=UTF8" in line


def test_tables_already_in_such_a_database_can_be_moved_out(start_server, postgres, monkeypatch):
    old, new = postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), postgres.new_database()
    with monkeypatch.context() as formerly:
        formerly.setattr("tablee.server.store.database._check_encoding", lambda _: None)
        table = start_server(database=old).open_table(name="Zoé")

    assert tablee("move-to", new, "--database", old).exit_code == 0

    assert table.through(start_server(database=new)).get(0)["seats"][0]["name"] == "Zoé"


def test_a_moved_store_says_where_it_went_and_takes_no_more(start_server, database, tmp_path):
    server, target = start_server(database=database), tmp_path / "new.sqlite3"
    table = server.seed(first_tile())
    move = {"prompt": table.prompt(0)["id"], "move": PLACE}

    assert tablee("move-to", f"sqlite:///{target}", "--database", database).exit_code == 0

    assert refusal(table.post("/moves", 0, **move)) == (503, "store_unavailable")
    for command in (["serve", "--port", 0], ["backup", tmp_path / "copy"], ["tables", "list"]):
        assert f"moved to {target}" in failure(tablee(*command, "--database", database))
    assert not (tmp_path / "copy").exists()
    ok(table.through(start_server(database=f"sqlite:///{target}")).post("/moves", 0, **move))


def test_a_move_that_is_refused_leaves_the_store_in_use(start_server, database):
    server = start_server()
    table = server.seed(first_tile())
    start_server(database=database).open_table()
    folder = server.settings.folder

    assert "already holds tables" in failure(tablee("move-to", database, "--data", folder))
    itself = f"sqlite:///{folder / DATABASE_FILE}"
    assert "already in" in failure(tablee("move-to", itself, "--data", folder))

    assert table.play(0, PLACE)


def test_a_flag_wins_over_a_variable_and_says_so(start_server, tmp_path):
    other = f"sqlite:///{tmp_path / 'other.sqlite3'}"
    here, there = start_server().open_table(), start_server(database=other).open_table()
    folder = str(here.server.settings.folder)

    flagged = tablee("tables", "list", "--data", folder, env={"TABLEE_DATABASE": other})
    variables = tablee("tables", "list", env={"TABLEE_DATA": folder, "TABLEE_DATABASE": other})

    assert flagged.stdout.split()[0] == here.id
    assert "not TABLEE_DATABASE" in flagged.stderr
    assert variables.stdout.split()[0] == there.id


def cut_short(file):
    os.truncate(file, file.stat().st_size - 1000)


def blank_last_page(file):
    with file.open("r+b") as pages:
        pages.seek(-4096, os.SEEK_END)
        pages.write(bytes(4096))


@pytest.mark.parametrize("damage", [cut_short, blank_last_page])
def test_damage_is_named_and_the_other_tables_are_rescued(start_server, tmp_path, damage, caplog):
    server = start_server()
    tables = [server.start_table() for _ in range(12)]
    before = {table.id: table.get(0) for table in tables}
    folder = server.settings.folder
    server.stop()
    damage(folder / DATABASE_FILE)

    line = failure(tablee("backup", tmp_path / "monday.sqlite3", "--data", folder))
    server.start()

    assert refusal(server.http.get("healthz")) == (503, "damaged_store")
    assert "is damaged" in caplog.text
    lost = [table.id for table in tables if table.id[:6] in line]
    assert 0 < len(lost) < len(tables)
    for table in tables:
        reply = table.send("GET", "", 0)
        if reply.is_error:
            assert refusal(reply) == (500, "damaged_store")
            assert "is damaged" in failure(tablee("tables", "close", table.id, "--data", folder))
            assert table.id in lost

    assert "is damaged" in line
    assert "Saved" not in line
    assert not (tmp_path / "monday.sqlite3").exists()
    rescued = start_server(database=f"sqlite:///{tmp_path / 'monday.rescued.sqlite3'}")
    ok(rescued.http.get("healthz"))
    for table in tables:
        if table.id not in lost:
            assert table.through(rescued).get(0) == before[table.id]


def test_tables_are_rescued_from_a_file_too_short_to_open(start_server, tmp_path):
    server = start_server()
    for _ in range(12):
        server.open_table()
    folder = server.settings.folder
    server.stop()
    os.truncate(folder / DATABASE_FILE, (folder / DATABASE_FILE).stat().st_size - 4096)

    assert "is damaged" in failure(serve("--data", folder))
    assert "is damaged" in failure(tablee("backup", tmp_path / "copy", "--data", folder))

    rescued = tablee("tables", "list", "--database", f"sqlite:///{tmp_path / 'copy.rescued'}")
    assert 0 < rescued.stdout.count("carcassonne") < 12


def test_a_backup_reads_back_every_table(start_server, database, tmp_path):
    server = start_server(database=database)
    garbled, sound = server.seed(first_tile()), server.seed(first_tile())
    assert "checked: 2" in tablee("backup", tmp_path / "one", "--database", database).output
    server.sql(f"UPDATE entries SET events = 'noise' WHERE table_id = '{garbled.id}'")

    line = failure(tablee("backup", tmp_path / "two", "--database", database))

    assert f"table {garbled.id[:6]} cannot be read" in line
    with closing(sqlite3.connect(tmp_path / "two.rescued")) as rescued:
        assert rescued.execute("SELECT id FROM tables").fetchall() == [(sound.id,)]
    assert not list(tmp_path.glob(".tablee-*"))


def test_a_start_on_a_full_disk_gives_one_clear_line(tmp_path, monkeypatch):
    def open_without_room(url, **options):
        engine = open_database(url, **options)

        @event.listens_for(engine, "before_cursor_execute")
        def fill(_connection, cursor, *_):
            cursor.execute("PRAGMA max_page_count = 1")
            cursor.execute("CREATE TABLE filler AS SELECT zeroblob(100000)")

        return engine

    monkeypatch.setattr(serving, "open_database", open_without_room)

    assert "the disk is full" in failure(serve("--data", tmp_path))


@pytest.mark.parametrize("base_url", [None, "https://example.org/games/"])
def test_a_server_notes_where_players_reach_it(tmp_path, base_url):
    server = Phoenix(tmp_path, base_url=base_url)
    server.start()
    server.kill()

    with upkeep.opened(url_of(server.settings)) as engine:
        assert owner.served_at(engine) == (base_url or server.url)


def test_a_move_overwrites_nobody_even_where_there_is_no_table(start_server):
    source, target = start_server(), start_server()
    zoe = member(target)
    url = f"sqlite:///{target.settings.folder / DATABASE_FILE}"

    assert "holds people" in failure(tablee("move-to", url, "--data", source.settings.folder))
    assert zoe.get("me")["member"]
