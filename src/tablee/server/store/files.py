"""Care of a SQLite file: keeping all the games in it, and finding out whether it is damaged."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, cast

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from tablee.server.store.faults import Damage

QUICK_CHECK = "PRAGMA quick_check(1)"
_STEPS_BETWEEN_LOOKS = 100_000


def run_directly(
    connection: Connection, statement: str, values: Sequence[object] = ()
) -> tuple[list[Any], int]:
    """For every flush, where SQLAlchemy would take longer than SQLite.

    Returns the rows read, and the number changed.
    """
    try:
        cursor = _driver(connection).execute(statement, values)
        return cursor.fetchall(), cursor.rowcount
    except sqlite3.Error as error:
        raise DBAPIError(None, None, error) from None


def fold_log(connection: Connection, *, wait: bool = True) -> bool:
    """Moves the write-ahead log into the file. False if a reader still holds some of it back."""
    patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql(f"PRAGMA busy_timeout={patience if wait else 0}")
    try:
        busy, logged, folded = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")
    return bool(not busy or 0 <= logged == folded)


def check_length(connection: Connection) -> None:
    """Raises Damage. SQLite reads the missing end of a page as zeros, and says nothing."""
    page = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    if Path(str(connection.engine.url.database)).stat().st_size % page:
        raise Damage("the end of the file is missing")


def check_pages(connection: Connection, give_up: Callable[[], bool] = lambda: False) -> None:
    """Reads the whole file, unless `give_up` says to. Raises Damage."""
    driver = _driver(connection)
    driver.set_progress_handler(give_up, _STEPS_BETWEEN_LOOKS)
    try:
        verdict = connection.exec_driver_sql(QUICK_CHECK).scalar()
    except Exception:
        if give_up():
            return
        raise
    finally:
        driver.set_progress_handler(None, 0)
    if verdict != "ok":
        raise Damage("some of its pages cannot be read")


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.driver_connection)
