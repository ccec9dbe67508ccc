"""What the owner does to a database, whether or not a server is running on it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from tablee.core.errors import quote
from tablee.server.errors import CannotRun, Refused
from tablee.server.settings import Settings
from tablee.server.store import queries, schema
from tablee.server.store.database import cause_of, describe, file_url, is_shared, open_database
from tablee.server.table import presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Sheet, Table
from tablee.server.table.timing import Moment

_ROWS_AT_ONCE = 1000
_SHORTEST_PREFIX = 4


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


def each_table(engine: Engine, status: str | None) -> Iterator[tuple[str, Sheet | None]]:
    """Every table's id, and its sheet unless that is damaged."""
    tables = schema.tables
    query = select(tables.c.id, tables.c.sheet).order_by(tables.c.id)
    if status is not None:
        query = query.where(tables.c.status == status)
    with engine.connect() as connection:
        for row in connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)):
            yield row.id, queries.read_sheet(row.sheet)


def find_table(engine: Engine, prefix: str) -> str:
    """The log shows only how an id starts."""
    ids = schema.tables.c.id
    with engine.connect() as connection:
        starting = select(ids).where(ids.startswith(quote(prefix), autoescape=True))
        found = connection.scalars(starting.limit(2)).all()
    if not found:
        raise CannotRun(f"No table's id starts with “{quote(prefix)}”.")
    if len(found) > 1 or len(prefix) < _SHORTEST_PREFIX:
        raise CannotRun(f"“{quote(prefix)}” is too short to name one table.")
    return str(found[0])


def close_table(engine: Engine, table_id: str) -> None:
    saved = False
    while not saved:
        with engine.begin() as connection:
            try:
                stored = queries.load(connection, table_id)
                assert stored is not None
                now = time.time()
                moment = Moment.at(now, now, Settings())
                draft = Draft(Table(stored.sheet, stored.revision), moment)
                presence.close(draft)
            except Refused as refusal:
                raise CannotRun(refusal.message()) from None
            change = draft.finish()
            saved = change is None or queries.save(connection, [change])[0]


def delete_table(engine: Engine, table_id: str) -> None:
    with engine.begin() as connection:
        queries.erase(connection, table_id)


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
