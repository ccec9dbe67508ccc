"""Telling apart what can go wrong with a database, and saying it without quoting what it holds."""

import shutil
import sqlite3
from contextlib import suppress

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from tablee.server.errors import CannotRun
from tablee.server.store.urls import describe, path_of

_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE = ("XX001", "XX002")
_POSTGRES_FULL = "53100"
_UNDECODABLE = "Could not decode"
_NO_ROOM_BYTES = 256 * 1024


class Damage(Exception):
    """Damage that the database itself has not complained of."""


class TooDamaged(CannotRun):
    """The database cannot even be opened."""


class Moved(Exception):
    """The tables are in another database now."""

    def __init__(self, place: str) -> None:
        super().__init__(f"its tables were moved to {place}. Give that one with --database")


def cause_of(error: Exception) -> str:
    """The first line only: the others may quote stored values."""
    cause = str(_original(error))
    return "a stored text is garbled" if cause.startswith(_UNDECODABLE) else cause.split("\n")[0]


def is_damage(error: Exception) -> bool:
    cause = _original(error)
    return (
        isinstance(cause, Damage)
        or _sqlite_code(cause) in _SQLITE_DAMAGE
        or getattr(cause, "sqlstate", None) in _POSTGRES_DAMAGE
        or str(cause).startswith(_UNDECODABLE)
    )


def explain(url: URL, error: Exception) -> str:
    """One line for the owner: what is wrong with this database, and the cure if there is one."""
    name, cause = describe(url), cause_of(error)
    if is_damage(error):
        return (
            f"{name} is damaged ({cause}). Bring a snapshot back with “tablee restore”, "
            "or run “tablee backup” to rescue the tables that can still be read."
        )
    if _is_full(url, _original(error)):
        return f"Cannot write {name}: the disk is full. Free some space, and nothing is lost."
    doubt = " Is the disk full?" if _sqlite_code(_original(error)) == sqlite3.SQLITE_IOERR else ""
    return f"Cannot use {name}: {cause}.{doubt}"


def _is_full(url: URL, cause: BaseException | None) -> bool:
    code, path = _sqlite_code(cause), path_of(url)
    if path and code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        # With no room for the files beside the database, SQLite names no cause.
        with suppress(OSError):
            return shutil.disk_usage(path.parent).free < _NO_ROOM_BYTES
    return code == sqlite3.SQLITE_FULL or getattr(cause, "sqlstate", None) == _POSTGRES_FULL


def _original(error: Exception) -> BaseException | None:
    return error.orig if isinstance(error, DBAPIError) else error


def _sqlite_code(cause: BaseException | None) -> int:
    return getattr(cause, "sqlite_errorcode", 0) & 0xFF
