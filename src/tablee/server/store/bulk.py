"""Many tables' moves in two SQLite statements.

The writer gives the interpreter up at each statement, and at each row of an `executemany`, and
then waits for a busy event loop to give it back.
"""

import sqlite3
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from tablee.server.store.database import is_shared
from tablee.server.store.files import run_directly

Rows = Sequence[Mapping[str, object]]

_UPDATE_FROM = (3, 33)
# Far within SQLite's limit on a statement's values.
_MOST_ROWS = 1000


def is_offered(connection: Connection, rows: int) -> bool:
    """Not on PostgreSQL, where nodes must lock rows in a known order."""
    recent = sqlite3.sqlite_version_info >= _UPDATE_FROM
    return recent and 0 < rows <= _MOST_ROWS and not is_shared(connection.engine)


def update_tables(connection: Connection, rows: Rows) -> int:
    """Each row starts with its id and its new revision. Returns how many were at the one before."""
    columns = ", ".join(
        f"{name} = column{place}" for place, name in enumerate(rows[0], 1) if place > 1
    )
    statement = (
        f"UPDATE tables SET {columns} FROM (VALUES {_marks(rows)}) "
        "WHERE id = column1 AND revision = column2 - 1"
    )
    _, changed = run_directly(connection, statement, _values(rows))
    return changed


def append_entries(connection: Connection, rows: Rows) -> None:
    statement = f"INSERT INTO entries ({', '.join(rows[0])}) VALUES {_marks(rows)}"
    run_directly(connection, statement, _values(rows))


def _marks(rows: Rows) -> str:
    return ",".join([f"({','.join('?' * len(rows[0]))})"] * len(rows))


def _values(rows: Rows) -> list[object]:
    return [value for row in rows for value in row.values()]
