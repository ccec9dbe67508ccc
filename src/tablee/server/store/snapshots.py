"""A checked copy of a SQLite database on each day on which something changed, and its way back."""

import hashlib
import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from tablee.server.errors import CannotRun
from tablee.server.store import copies, upkeep
from tablee.server.store.database import file_url, make_folder, open_database
from tablee.server.store.faults import Damage, TooDamaged, cause_of, is_damage

logger = logging.getLogger(__name__)

# The first changes every second. The others change only with their table's revision.
_SAYING_NOTHING = ("site", "alembic_version", "entries", "messages", "receipts")
_NOTHING = hashlib.sha256().digest()


def take_daily(
    database: Path, now: datetime, give_up: Callable[[], bool] = lambda: False
) -> Path | None:
    """None if today has its snapshot, or if nothing has changed. Raises CannotRun."""
    kept = copies.snapshots_of(database)
    dailies = (path for path in kept if not path.stem.endswith("upgrade"))
    if any(f"-{now:%Y-%m-%d}-" in path.name for path in dailies):
        return None

    def name(draft: Path) -> Path:
        if (flaw := upkeep.check_copy(draft, give_up).flaw) is not None:
            logger.error("In today's snapshot, as in the database, %s", flaw)
        return copies.name_for(database, now, "daily" if flaw is None else copies.FLAWED)

    try:
        latest = _NOTHING
        with suppress(sqlite3.Error, IndexError):
            latest = _fingerprint(kept[-1])
        if _fingerprint(database) == latest:
            return None
        for left_by_a_crash in copies.folder_of(database).glob(f"{copies.DRAFTS}*"):
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
        return copies.snapshot(database, name)
    except upkeep.FAULTS as error:
        cause = cause_of(error)
        raise CannotRun(
            f"the database is damaged ({cause})" if is_damage(error) else cause
        ) from None


def restore(database: Path, file: Path) -> tuple[upkeep.Checked, Path | None]:
    """Returns what came back, and where the database that it replaces now is."""
    if not file.is_file():
        raise CannotRun(f"There is no file {file}.")
    make_folder(database.parent)
    try:
        with copies.draft_in(database.parent, database) as draft:
            checked = _prepare(file, draft)
            aside = _set_aside(database)
            draft.rename(database)
    except (*upkeep.FAULTS, CannotRun, OSError) as error:
        cause = f"it is damaged ({cause_of(error)})" if is_damage(error) else cause_of(error)
        raise CannotRun(f"Cannot restore {file}: {cause.rstrip('.')}.") from None
    return checked, aside


def _prepare(file: Path, draft: Path) -> upkeep.Checked:
    """Makes a copy that this release can serve, and reads it back."""
    copies.check_room(file, draft.parent)
    # Unless it has a log to read too, SQLite would need to write beside it, and hide a cut end.
    logged = file.with_name(f"{file.name}-wal").exists()
    (copies.copy if logged else shutil.copyfile)(file, draft)
    with closing(sqlite3.connect(draft)) as copy:
        if not {"alembic_version", "tables"} <= set(_names(copy)):
            raise CannotRun("it is not a database of Tablée's")
    try:
        open_database(file_url(draft), save_first=False).dispose()
    except TooDamaged:
        raise Damage("it cannot be opened") from None
    except CannotRun as error:
        raise CannotRun(str(error).removeprefix(f"Cannot use {draft.absolute()}: ")) from None
    return upkeep.check_copy(draft)


def _set_aside(database: Path) -> Path | None:
    """By renaming, which needs no room and works on a damaged file. Its log goes with it."""
    if database.exists():
        _check_unused(database)
    aside = first = copies.name_for(database, datetime.now(), "replaced")
    again = 1
    while aside.exists():
        again += 1
        aside = first.with_stem(f"{first.stem}-{again}")
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (part := database.with_name(database.name + suffix)).exists():
            aside.parent.mkdir(mode=0o700, exist_ok=True)
            shutil.move(part, aside.with_name(aside.name + suffix))
    return aside if aside.exists() else None


def _check_unused(database: Path) -> None:
    """A server holds a lock on the file for as long as it runs."""
    try:
        with closing(sqlite3.connect(database, timeout=0.5)) as file:
            file.execute("PRAGMA locking_mode=EXCLUSIVE")
            file.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise CannotRun(f"{database} is in use. Stop the server first") from None


def _fingerprint(path: Path) -> bytes:
    summary = hashlib.sha256()
    with copies.reading(path) as file:
        for name in _names(file):
            if name not in _SAYING_NOTHING:
                columns = "id, revision" if name in ("tables", "tournaments") else "*"
                for row in file.execute(f'SELECT {columns} FROM "{name}"'):
                    summary.update(repr(row).encode())
    return summary.digest()


def _names(file: sqlite3.Connection) -> list[str]:
    rows = file.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return [name for (name,) in rows]
