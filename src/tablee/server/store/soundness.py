"""Which tables can be read back whole, and saving those from a damaged database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Select, Table, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from tablee.server.errors import Refused
from tablee.server.store import queries, schema, tournaments
from tablee.server.store.database import is_shared
from tablee.server.store.faults import Damage, is_damage
from tablee.server.store.rows import insert_once
from tablee.server.table.secrets import label, well_formed

# What belongs to no table is saved as far as it can be read.
_ABOUT_PEOPLE = (schema.people, schema.devices, schema.codes, schema.channels, schema.ratings)


def check_tables(connection: Connection, give_up: Callable[[], bool] = lambda: False) -> None:
    """Reads every table, unless `give_up` says to. Raises Damage."""
    for table_id in connection.scalars(select(schema.tables.c.id)).all():
        if give_up():
            return
        if not _is_sound(connection, table_id):
            raise Damage(f"table {label(str(table_id))} cannot be read")
    for row in connection.execute(select(schema.tournaments)).all():
        if tournaments.read(row.document) is None:
            raise Damage(f"tournament {label(str(row.id))} cannot be read")


def copy_sound_tables(reading: Connection, writing: Connection) -> list[str]:
    """Returns the ids of the tables that it had to leave behind."""
    if is_shared(reading.engine):
        reading.execution_options(isolation_level="REPEATABLE READ")
    else:
        reading.exec_driver_sql("BEGIN")
    with _despite_damage(reading):
        if row := reading.execute(select(schema.site)).mappings().first():
            writing.execute(delete(schema.site))
            writing.execute(insert(schema.site), dict(row))
    for table in _ABOUT_PEOPLE:
        with _despite_damage(reading):
            for row in reading.execute(select(table)).mappings():
                insert_once(writing, table, dict(row))
    for tournament_id in _every_id(reading, schema.tournaments):
        with _despite_damage(reading):
            tournaments.copy(reading, writing, tournament_id)
    lost = []
    for table_id in _every_id(reading, schema.tables):
        found = []
        with _despite_damage(reading):
            if _is_sound(reading, table_id):
                found = [
                    (table, reading.execute(query).mappings().all())
                    for table, query in _parts_of(table_id)
                ]
        if not found:
            lost.append(table_id)
        for table, rows in found:
            if rows:
                writing.execute(insert(table), [dict(row) for row in rows])
    return lost


def _is_sound(connection: Connection, table_id: str) -> bool:
    try:
        stored = queries.load(connection, table_id)
        if stored is None or stored.steps is None:
            return False
        queries.events_after(connection, table_id, stored.revision, 0)
        queries.older_chat(connection, table_id, queries.EVERY_LINE, queries.EVERY_LINE)
    except Refused:
        return False
    return True


def _every_id(connection: Connection, table: Table) -> list[str]:
    """The index and the rows both list them, and damage seldom reaches both."""
    found: set[str] = set()
    for query in (select(table.c.id).order_by(table.c.id), select(table.c.id, table.c.revision)):
        with _despite_damage(connection):
            for table_id in connection.scalars(query):
                if isinstance(table_id, str) and well_formed(table_id):
                    found.add(table_id)
    return sorted(found)


def _parts_of(table_id: str) -> Iterator[tuple[Table, Select[*tuple[object, ...]]]]:
    """Its review and its receipts are not worth a table, so they stay behind."""
    yield schema.tables, select(schema.tables).where(schema.tables.c.id == table_id)
    for table in (schema.entries, schema.messages, schema.seats, schema.results):
        yield table, select(table).where(table.c.table_id == table_id)


@contextmanager
def _despite_damage(connection: Connection) -> Iterator[None]:
    # Without a savepoint, PostgreSQL would refuse all that follows an error.
    savepoint = connection.begin_nested() if is_shared(connection.engine) else None
    try:
        yield
    except SQLAlchemyError as error:
        if not is_damage(error):
            raise
    finally:
        if savepoint is not None:
            savepoint.rollback()
