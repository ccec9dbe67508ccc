"""Which tables can be read back whole, and saving those from a damaged database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Select, Table, delete, insert, inspect, select, text
from sqlalchemy.exc import SQLAlchemyError

from tablee.server.errors import Refused
from tablee.server.store import queries, schema, tournaments
from tablee.server.store.database import is_shared
from tablee.server.store.faults import is_damage
from tablee.server.store.rows import insert_once
from tablee.server.table.secrets import label, well_formed

# What belongs to no table is saved as far as it can be read.
_ABOUT_PEOPLE = (schema.people, schema.devices, schema.codes, schema.channels, schema.ratings)


def unreadable(connection: Connection, give_up: Callable[[], bool]) -> list[str]:
    """Names the tables and tournaments that cannot be read, as far as `give_up` lets it look."""
    names: list[str] = []
    for kind, rows, is_sound in (
        ("table", schema.tables, _is_sound),
        ("tournament", schema.tournaments, _is_sound_tournament),
    ):
        for row_id in connection.scalars(select(rows.c.id)).all():
            if give_up():
                return names
            sound = False
            with _despite_damage(connection):
                sound = is_sound(connection, row_id)
            if not sound:
                names.append(f"{kind} {label(str(row_id))}")
    return names


def copy_sound_tables(reading: Connection, writing: Connection) -> list[str]:
    """Returns the ids of the tables that it had to leave behind."""
    if is_shared(reading.engine):
        reading.execution_options(isolation_level="REPEATABLE READ")
    else:
        reading.exec_driver_sql("BEGIN")
    # A file that was too damaged to be upgraded has fewer tables and columns.
    present = set(inspect(reading).get_table_names())
    with _despite_damage(reading):
        if row := reading.execute(select(text("*")).select_from(schema.site)).mappings().first():
            writing.execute(delete(schema.site))
            writing.execute(insert(schema.site), dict(row))
    for table in (table for table in _ABOUT_PEOPLE if table.name in present):
        with _despite_damage(reading):
            for row in reading.execute(select(table)).mappings():
                insert_once(writing, table, dict(row))
    for tournament_id in _every_id(reading, schema.tournaments) if "tournaments" in present else ():
        with _despite_damage(reading):
            tournaments.copy(reading, writing, tournament_id)
    lost = []
    for table_id in _every_id(reading, schema.tables):
        found = []
        with _despite_damage(reading):
            if _is_sound(reading, table_id, with_chat="messages" in present):
                found = [
                    (table, reading.execute(query).mappings().all())
                    for table, query in _parts_of(table_id)
                    if table.name in present
                ]
        if not found:
            lost.append(table_id)
        for table, rows in found:
            if rows:
                writing.execute(insert(table), [dict(row) for row in rows])
    return lost


def _is_sound(connection: Connection, table_id: str, *, with_chat: bool = True) -> bool:
    try:
        stored = queries.load(connection, table_id)
        if stored is None or stored.steps is None:
            return False
        queries.events_after(connection, table_id, stored.revision, 0)
        if with_chat:
            queries.older_chat(connection, table_id, queries.EVERY_LINE, queries.EVERY_LINE)
    except Refused:
        return False
    return True


def _is_sound_tournament(connection: Connection, tournament_id: str) -> bool:
    document = select(schema.tournaments.c.document).filter_by(id=tournament_id)
    return tournaments.read(connection.scalar(document) or "") is not None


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
