"""Inserts that SQLite and PostgreSQL each spell in their own way."""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite

from tablee.server.store.database import is_shared
from tablee.server.store.schema import receipts


def insert_once(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """False if a row with that key exists."""
    return connection.execute(_insert_if_new(is_shared(connection.engine), table), row).rowcount > 0


def keep_receipt(connection: Connection, receipt: tuple[str, str] | None, made: str) -> bool:
    """For as long as what has the id `made`. False if a request with this receipt came first."""
    if receipt is None:
        return True
    return insert_once(
        connection, receipts, {"id": receipt[0], "table_id": made, "reply": receipt[1]}
    )


def put(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Replaces any row with that key."""
    statement = _insert(is_shared(connection.engine), table).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=row))


@cache
def _insert_if_new(shared: bool, table: Table) -> Insert:
    return _insert(shared, table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def _insert(shared: bool, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if shared else sqlite.insert(table)
