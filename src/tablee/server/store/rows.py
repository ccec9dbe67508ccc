"""Inserts that SQLite and PostgreSQL each spell in their own way."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from tablee.server.store.database import is_shared


def insert_once(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """False if a row with that key exists."""
    statement = _insert(connection, table).on_conflict_do_nothing()
    return connection.execute(statement.execution_options(preserve_rowcount=True), row).rowcount > 0


def put(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Replaces any row with that key."""
    statement = _insert(connection, table).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=row))


def _insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if is_shared(connection.engine) else sqlite.insert(table)
