"""What the owner does to a whole database, whether or not a server is running on it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, delete, event, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from tablee.server.errors import CannotRun
from tablee.server.store import copies, files, schema, site, soundness
from tablee.server.store.database import file_url, is_shared, open_database, sqlite_engine
from tablee.server.store.faults import Damage, Moved, TooDamaged, cause_of, explain, is_damage
from tablee.server.store.urls import describe, path_of
from tablee.server.table.secrets import label

_ROWS_AT_ONCE = 1000
_MOST_NAMED = 10
FAULTS = (SQLAlchemyError, sqlite3.Error, Damage, Moved)


class Checked(NamedTuple):
    tables: int
    # Which tables or tournaments cannot be read, if any.
    flaw: str | None


@contextmanager
def opened(url: URL, *, create: bool = False, to_save: bool = False) -> Iterator[Engine]:
    """`create` opens it to be filled, and `to_save` however damaged it is."""
    path = path_of(url)
    if not create and path and not path.is_file():
        raise CannotRun(f"There is no database at {describe(url)}.")
    try:
        engine = open_database(url, to_serve=create)
    except TooDamaged:
        if not (to_save and path):
            raise
        engine = sqlite_engine(url)
        event.listen(engine, "connect", _read_what_is_left, insert=True)
    try:
        with _blaming(url):
            yield engine
    finally:
        engine.dispose()


def back_up(engine: Engine, path: Path) -> int:
    """Writes a SQLite file of the database at one instant, and returns how many tables it holds.

    The file gets its name only once it has been read back whole.
    """
    try:
        with copies.new_file(path) as draft:
            _snapshot(engine, draft)
            checked = check_copy(draft)
            if checked.flaw is not None:
                raise Damage(checked.flaw)
            return checked.tables
    except FAULTS as error:
        if not is_damage(error):
            raise CannotRun(f"Cannot save {path}: {cause_of(error)}.") from None
        damage = f"{describe(engine.url)} is damaged ({cause_of(error)}), so no backup was made."
    raise CannotRun(f"{damage} {_rescue(engine, path.with_stem(f'{path.stem}.rescued'))}")


def check_copy(path: Path, give_up: Callable[[], bool] = lambda: False) -> Checked:
    """Reads a file of our own back. Raises one of FAULTS if the file itself is damaged."""
    with _connected(path) as copy:
        files.check_length(copy)
        files.check_pages(copy, give_up)
        site.check_unmoved(copy)
        lost = soundness.unreadable(copy, give_up)
        if give_up():
            raise CannotRun("its check was interrupted")
        return Checked(_count_tables(copy), f"{_some(lost)} cannot be read" if lost else None)


def move(source: Engine, target: Engine) -> int:
    """Copies everything, or nothing, into an empty database. Returns how many tables it has.

    The source then refuses every use, even by a server that is still running on it.
    """
    if describe(source.url) == describe(target.url):
        raise CannotRun(f"The tables are already in {describe(target.url)}.")
    with _blaming(source.url), source.begin() as reading:
        if is_shared(source):
            names = ", ".join(schema.metadata.tables)
            reading.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        else:
            reading.exec_driver_sql("BEGIN IMMEDIATE")
            files.check_length(reading)
            files.check_pages(reading)
        site.check_unmoved(reading)
        reading.execute(update(schema.site).values(moved_to=describe(target.url)))
        with _blaming(target.url), target.begin() as writing:
            for kept in (schema.tables, schema.people, schema.tournaments):
                if writing.execute(select(kept.c.id).limit(1)).first():
                    where = describe(target.url)
                    raise CannotRun(f"{where} already holds {kept.name}; it must be empty.")
            _copy_rows(reading, writing)
            writing.execute(update(schema.site).values(moved_to=None))
            return _count_tables(writing)


def _read_what_is_left(connection: sqlite3.Connection, _: object) -> None:
    """Otherwise SQLite reads nothing of a file that is shorter than its header says."""
    connection.execute("PRAGMA writable_schema=ON")
    connection.execute("PRAGMA query_only=ON")


@contextmanager
def _blaming(url: URL) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise CannotRun(explain(url, error)) from None


@contextmanager
def _connected(path: Path) -> Iterator[Connection]:
    """One transaction on a file of our own, after which the file stands alone."""
    engine = sqlite_engine(file_url(path))
    try:
        with engine.connect() as connection:
            yield connection
            connection.commit()
            files.fold_log(connection)
    finally:
        engine.dispose()


def _snapshot(engine: Engine, path: Path) -> None:
    with engine.connect() as reading:
        if is_shared(engine):
            reading.execution_options(isolation_level="REPEATABLE READ")
            open_database(file_url(path)).dispose()
            with _connected(path) as writing:
                _copy_rows(reading, writing)
        else:
            files.check_length(reading)
            with (
                closing(sqlite3.connect(str(engine.url.database))) as source,
                closing(sqlite3.connect(path)) as file,
            ):
                source.backup(file)


def _rescue(engine: Engine, path: Path) -> str:
    """Saves the tables that can still be read, and says how that went."""
    try:
        with copies.new_file(path) as draft, engine.connect() as reading:
            open_database(file_url(draft)).dispose()
            with _connected(draft) as writing:
                lost = soundness.copy_sound_tables(reading, writing)
                count = _count_tables(writing)
    except CannotRun as error:
        return str(error)
    except FAULTS as error:
        return f"Nothing could be rescued: {cause_of(error)}."
    named = _some([label(table_id) for table_id in lost])
    losses = f" Tables lost: {len(lost)} ({named})." if lost else ""
    return f"Tables rescued into {path}: {count}.{losses}"


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")


def _copy_rows(reading: Connection, writing: Connection) -> None:
    for table in schema.metadata.sorted_tables:
        writing.execute(delete(table))
        rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in some])


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()
