"""Backups that nobody has to think of, and their way back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tablee.server.errors import CannotRun
from tablee.server.settings import DATABASE_FILE
from tablee.server.store.copies import snapshots_of
from tablee.server.store.database import REVISIONS, file_url, open_database
from tablee.server.store.snapshots import take_daily
from tests.server.commands import failure, tablee
from tests.server.phoenix import Phoenix
from tests.server.scenes import PLACE, first_tile
from tests.server.support import until

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "database.sql"
KEY = "SELECT push_key FROM site"


def day(number, hour=12):
    return datetime(2027, 3, 1, hour) + timedelta(days=number)


def file_of(server):
    return server.settings.folder / DATABASE_FILE


def ask(file, query):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(query).fetchone()[0]


def released_database(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
    return file


def fill_the_disk(monkeypatch):
    real = shutil.disk_usage
    monkeypatch.setattr(shutil, "disk_usage", lambda path: real(path)._replace(free=2**20))


def test_a_snapshot_is_taken_once_on_each_day_on_which_something_changed(start_server):
    server = start_server()
    database = file_of(server)
    assert take_daily(database, day(0)) is None
    table = server.seed(first_tile())
    assert take_daily(database, day(0))

    table.play(0, PLACE)
    assert take_daily(database, day(0, hour=23)) is None
    assert take_daily(database, day(1))

    server.restart(down_for=86_400)
    assert take_daily(database, day(2)) is None
    table.post("/chat", 0, text="Bonsoir")
    assert take_daily(database, day(2))


def test_the_last_seven_are_kept_and_the_owners_files_are_left_alone(start_server):
    server = start_server()
    mine = server.settings.folder / "snapshots" / "tablee-new-year.sqlite3"
    mine.parent.mkdir()
    mine.touch()
    for number in range(9):
        server.open_table()
        take_daily(file_of(server), day(number))

    kept = snapshots_of(file_of(server))
    assert [ask(file, "SELECT count(*) FROM tables") for file in kept] == [3, 4, 5, 6, 7, 8, 9]
    assert set(mine.parent.iterdir()) == {mine, *kept}
    assert {file.stat().st_mode & 0o077 for file in kept} == {0}


@pytest.mark.parametrize("noise", ["'noise'", "CAST(x'ff' AS TEXT)"])
def test_a_table_that_cannot_be_read_stops_no_snapshot_and_its_last_copy_stays(
    start_server, tmp_path, caplog, noise
):
    server = start_server()
    garbled = server.seed(first_tile())
    whole = take_daily(file_of(server), day(0))
    server.sql(f"UPDATE entries SET events = {noise} WHERE table_id = '{garbled.id}'")
    flawed = []
    for number in range(1, 9):
        server.open_table()
        flawed.append(take_daily(file_of(server), day(number)))

    assert snapshots_of(file_of(server)) == [whole, *flawed[1:]]
    said = tablee("restore", flawed[-1], "--data", tmp_path / "elsewhere").output
    assert "Tables checked: 9" in said
    assert all(f"table {garbled.id[:6]} cannot be read" in text for text in (said, caplog.text))


@pytest.mark.parametrize("trouble", ["too full", "damaged"])
def test_a_snapshot_that_fails_harms_nothing(start_server, monkeypatch, trouble):
    server = start_server()
    table = server.seed(first_tile())
    first = take_daily(file_of(server), day(0))
    server.open_table()
    if trouble == "damaged":
        server.sql("PRAGMA writable_schema=ON")
        server.sql(
            "DELETE FROM sqlite_master WHERE name = 'channels_person'"
        )  # Its page is astray.
    else:
        fill_the_disk(monkeypatch)

    with pytest.raises(CannotRun, match=trouble):
        take_daily(file_of(server), day(1))

    assert list(first.parent.iterdir()) == [first]
    assert table.play(0, PLACE)


def test_a_real_servers_snapshot_comes_back_and_what_it_replaced_does_too(tmp_path, start_server):
    server = Phoenix(tmp_path / "data")
    server.start()
    table = server.seed(first_tile())
    before = table.get(0)
    server.kill()
    server.start()
    (snapshot,) = until(lambda: snapshots_of(file_of(server)), "a snapshot")
    after = table.play(0, PLACE)
    data = ("--data", server.settings.folder)
    assert tablee("restore", *data).stdout == f"{snapshot}\n"
    assert "Stop the server" in failure(tablee("restore", snapshot, *data))
    server.kill()

    def restore_and_look(file):
        said = tablee("restore", file, *data).output
        assert "Tables checked: 1" in said
        server.start()
        seen = table.get(0)
        server.kill()
        return seen, said.partition("is kept as ")[2].rstrip(".\n")

    seen, aside = restore_and_look(snapshot.name)
    assert (seen["view"], seen["prompt"]) == (before["view"], before["prompt"])
    seen, _ = restore_and_look(aside)
    assert (seen["view"], seen["prompt"]) == (after["view"], after["prompt"])


def test_a_bad_file_replaces_nothing_and_a_damaged_database_is_replaced(start_server, tmp_path):
    server = start_server()
    table = server.seed(first_tile())
    good = take_daily(file_of(server), day(0))
    server.stop()
    (tmp_path / "text").write_text("These are not the tables that you are looking for.")
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(good.read_bytes()[:-50])
    file_of(server).write_text("Nor are these, although they once were.")
    data = ("--data", server.settings.folder)

    for name, said in {"text": "damaged", "cut": "damaged", "empty": "not a", "gone": "no"}.items():
        assert said in failure(tablee("restore", tmp_path / name, *data))
    assert file_of(server).read_text().startswith("Nor")

    assert tablee("restore", good, *data).exit_code == 0
    (aside,) = good.parent.glob("*replaced.sqlite3")
    assert aside.read_text().startswith("Nor")
    server.start()
    assert table.play(0, PLACE)


def test_a_database_is_saved_before_it_is_upgraded_or_else_left_alone(tmp_path, monkeypatch):
    database = released_database(tmp_path / DATABASE_FILE)
    version = "SELECT version_num FROM alembic_version"
    with monkeypatch.context() as for_now:
        fill_the_disk(for_now)
        assert "too full" in failure(tablee("tables", "list", "--data", tmp_path))
    assert ask(database, version) == "0001"

    listed = tablee("tables", "list", "--data", tmp_path).output

    (snapshot,) = snapshots_of(database)
    assert (ask(snapshot, version), ask(database, version)) == ("0001", REVISIONS[-1])
    assert tablee("restore", snapshot, "--data", tmp_path / "elsewhere").exit_code == 0
    assert tablee("tables", "list", "--data", tmp_path / "elsewhere").output == listed != ""
    assert ask(snapshot, version) == "0001"


def test_a_released_file_with_a_damaged_page_of_moves_is_still_upgraded(tmp_path):
    database = released_database(tmp_path / DATABASE_FILE)
    ids = "SELECT group_concat(id) FROM tables"
    before = ask(database, ids)
    root = ask(database, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    with database.open("r+b") as file:
        file.seek((root - 1) * ask(database, "PRAGMA page_size"))
        file.write(b"noise")

    open_database(file_url(database)).dispose()

    assert ask(database, "SELECT version_num FROM alembic_version") == REVISIONS[-1]
    assert ask(database, ids) == before


def test_an_upgrade_needs_no_more_room_than_its_snapshot(tmp_path, monkeypatch):
    database = released_database(tmp_path / DATABASE_FILE)
    real, room = shutil.disk_usage, iter([2**30, 2**10])
    monkeypatch.setattr(shutil, "disk_usage", lambda path: real(path)._replace(free=next(room)))

    open_database(file_url(database)).dispose()

    assert ask(database, "SELECT version_num FROM alembic_version") == REVISIONS[-1]
    assert "WITHOUT ROWID" in ask(database, "SELECT sql FROM sqlite_master WHERE name = 'entries'")


def test_an_upgrade_keeps_every_entry(tmp_path):
    database = released_database(tmp_path / DATABASE_FILE)

    def entries():
        with closing(sqlite3.connect(database)) as connection:
            return sorted(connection.execute("SELECT * FROM entries"))

    before = entries()
    open_database(file_url(database)).dispose()

    assert entries() == before != []
    assert ask(database, "SELECT max(rowid) FROM entries") == len(before)


@pytest.mark.parametrize("missing", [4096, 4096 + 50])
def test_tables_are_rescued_from_a_released_file_too_damaged_to_upgrade(tmp_path, missing):
    (folder := tmp_path / "data").mkdir()
    database = released_database(folder / DATABASE_FILE)
    tables, key = ask(database, "SELECT count(*) FROM tables"), ask(database, KEY)
    os.truncate(database, database.stat().st_size - missing)

    line = failure(tablee("backup", tmp_path / "copy", "--data", folder))

    rescued = tmp_path / "copy.rescued"
    lost = int(line.partition("Tables lost: ")[2].partition(" ")[0] or 0)
    assert 0 < ask(rescued, "SELECT count(*) FROM tables") == tables - lost
    assert ask(rescued, KEY) == key
    assert tablee("restore", rescued, "--data", folder).exit_code == 0
