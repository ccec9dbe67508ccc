"""Copies of a SQLite file, whatever its schema, and the folder in which the last few are kept."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tablee.server.errors import CannotRun
from tablee.server.store import files
from tablee.server.store.faults import Damage, cause_of, is_damage

KEPT = 7
DRAFTS = ".tablee-"
# How the name ends of a daily snapshot in which a table cannot be read.
FLAWED = "flawed"
# What a copy must leave free, so that it is never the reason why a move cannot be stored.
_SPARE_BYTES = 32 * 2**20


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A private file, which becomes `path` if the block ends well."""
    if path.exists():
        raise CannotRun(f"Cannot write {path}: it already exists.")
    with draft_in(path.parent, path) as draft:
        yield draft
        draft.rename(path)


@contextmanager
def draft_in(folder: Path, purpose: Path) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix=DRAFTS, dir=folder) as private:
            draft = Path(private) / "draft"
            draft.touch(mode=0o600)
            yield draft
    except OSError as error:
        raise CannotRun(f"Cannot write {purpose}: {error.strerror}.") from None


def reading(path: Path) -> "closing[sqlite3.Connection]":
    """Unlike a plain connection, it makes no file where there is none."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def copy(source: Path, target: Path) -> None:
    """As it is at one instant, with its write-ahead log, and while others write to it."""
    with reading(source) as original, closing(sqlite3.connect(target)) as file:
        original.backup(file)


def check_room(source: Path, folder: Path) -> None:
    parts = (source, source.with_name(f"{source.name}-wal"))
    needed = sum(part.stat().st_size for part in parts if part.exists()) + _SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise CannotRun(f"the disk is too full for a copy, which needs {needed // 2**20} MB free")


def folder_of(database: Path) -> Path:
    return database.parent / "snapshots"


def name_for(database: Path, now: datetime, reason: str) -> Path:
    return folder_of(database) / f"{database.stem}-{now:%Y-%m-%d-%H%M%S}-{reason}.sqlite3"


def snapshots_of(database: Path) -> list[Path]:
    """Oldest first. A file that the owner put there, or that a restore set aside, is not one."""
    ours = re.compile(rf"{re.escape(database.stem)}-[\d-]{{17}}-(daily|{FLAWED}|upgrade)\.sqlite3")
    return sorted(path for path in folder_of(database).glob("*") if ours.fullmatch(path.name))


def snapshot(database: Path, name: Callable[[Path], Path]) -> Path:
    """`name` checks the copy and names it. Raises CannotRun, or what that raises."""
    folder = folder_of(database)
    try:
        check_room(database, database.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        with draft_in(folder, folder) as draft:
            copy(database, draft)
            path = name(draft)
            with closing(sqlite3.connect(draft)) as file:
                file.execute("PRAGMA journal_mode=DELETE")  # Reading it then makes no other file.
            draft.replace(path)
        _drop_older(database, path)
    except OSError as error:
        raise CannotRun(f"{folder} cannot be written ({error.strerror})") from None
    return path


def before_upgrade(database: Path) -> bool:
    """Copies the file, even if it is damaged. Raises CannotRun.

    Returns whether it can be rewritten too: it is sound, and the disk has room.
    """
    now = datetime.now()

    def name_if_sound(draft: Path) -> Path:
        _check_pages(draft)
        return name_for(database, now, "upgrade")

    try:
        try:
            snapshot(database, name_if_sound)
        except (sqlite3.Error, Damage) as error:
            if not is_damage(error):
                raise
            snapshot(database, lambda _: name_for(database, now, "damaged"))
            return False
    except (sqlite3.Error, CannotRun) as error:
        cause = cause_of(error).rstrip(".")
        raise CannotRun(
            f"it is saved before an upgrade, but {cause}. Nothing was changed"
        ) from None
    # It goes through the log, and then into the file, beside the old pages.
    return shutil.disk_usage(database.parent).free > 3 * database.stat().st_size


def _drop_older(database: Path, latest: Path) -> None:
    """The last whole one stays, since it may have the only good copy of a table."""
    # A clock that was set back must not make the latest look the oldest.
    every = [*(other for other in snapshots_of(database) if other != latest), latest]
    whole = [path for path in every if path.stem.endswith("daily")]
    for old in every[:-KEPT]:
        if old not in whole[-1:]:
            old.unlink()


def _check_pages(path: Path) -> None:
    with closing(sqlite3.connect(path)) as file:
        if file.execute(files.QUICK_CHECK).fetchone() != ("ok",):
            raise Damage("some of its pages cannot be read")
