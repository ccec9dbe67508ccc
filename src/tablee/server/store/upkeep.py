"""What the owner does to a database, whether or not a server is running on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from tablee.server.errors import CannotRun
from tablee.server.store import schema
from tablee.server.store.database import cause_of, describe, file_url, is_shared, open_database

_ROWS_AT_ONCE = 1000


@contextmanager
def opened(url: URL, *, create: bool = False) -> Iterator[Engine]:
    if not create and url.drivername == "sqlite" and not Path(str(url.database)).is_file():
        raise CannotRun(f"There is no database at {describe(url)}.")
    engine = open_database(url)
    try:
        yield engine
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise CannotRun(f"The database failed: {cause_of(error)}.") from None
    finally:
        engine.dispose()


def back_up(engine: Engine, path: Path) -> None:
    """Writes a SQLite file that holds the database as it was at one instant."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CannotRun(f"Cannot write {path}: {error.strerror}.") from None
    try:
        if is_shared(engine):
            with opened(file_url(path)) as target:
                copy_into(engine, target)
        else:
            with (
                closing(sqlite3.connect(str(engine.url.database))) as source,
                closing(sqlite3.connect(path)) as file,
            ):
                source.backup(file)
    except BaseException:
        path.unlink()
        raise


def copy_into(source: Engine, target: Engine) -> int:
    """Copies everything, or nothing, into a database without tables. Returns how many it has."""
    with source.connect() as reading, target.begin() as writing:
        if _count_tables(writing):
            raise CannotRun(f"{describe(target.url)} already holds tables; it must be empty.")
        if is_shared(source):
            reading.execution_options(isolation_level="REPEATABLE READ")
        else:
            reading.exec_driver_sql("BEGIN")
        for table in schema.metadata.sorted_tables:
            writing.execute(delete(table))
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])
        return _count_tables(writing)


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()
