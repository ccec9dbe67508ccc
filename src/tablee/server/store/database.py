"""Opening a database, and bringing its schema up to date."""

import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from tablee.core.errors import Refusal, quote
from tablee.server.errors import CannotRun
from tablee.server.settings import DATABASE_FILE, Settings
from tablee.server.store import copies, site
from tablee.server.store.faults import Damage, Moved, TooDamaged, explain, is_damage
from tablee.server.store.urls import path_of, postgres_url

# Every migration of this release, oldest first.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006")

_MIGRATION_LOCK = 0x7AB1EE
_PATIENCE_SECONDS = 5
# A database that vanishes without a word is noticed within seconds.
POSTGRES_TIMEOUTS = {
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
    "keepalives_idle": _PATIENCE_SECONDS,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


def url_of(settings: Settings) -> URL:
    if settings.database is not None:
        return parse_url(settings.database)
    if re.match(r"postgres[\w+]*:", str(settings.data)):
        raise CannotRun("--data takes a folder. Give a database's URL with --database.")
    return file_url(settings.folder / DATABASE_FILE)


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def parse_url(address: str) -> URL:
    try:
        if url := postgres_url(address):
            return url
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise CannotRun("A database URL looks like postgresql://user@host/name.") from None
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise CannotRun("A database is a postgresql:// URL, or sqlite:/// and a file's path.")


def is_shared(engine: Engine) -> bool:
    """Whether other nodes may be writing too."""
    return engine.dialect.name == "postgresql"


def open_database(url: URL, *, to_serve: bool = False, save_first: bool = True) -> Engine:
    """Raises CannotRun, and leaves a database from a newer release untouched."""
    engine = sqlite_engine(url) if url.drivername == "sqlite" else _postgres(url)
    try:
        with engine.connect() as connection:
            revision = _revision(connection)
            # Games already stored in another encoding can still be saved, or moved out.
            if is_shared(engine) and (to_serve or revision is None):
                _check_encoding(connection)
            if revision != REVISIONS[-1]:
                _migrate(connection, path_of(url) if save_first else None)
            site.check_unmoved(connection)
            if not is_shared(engine):
                _log_ahead(connection)
            if to_serve:
                connection.exec_driver_sql("UPDATE site SET id = id")  # Fails if it is read-only.
    except (SQLAlchemyError, CannotRun, Damage, Moved) as error:
        engine.dispose()
        raise (TooDamaged if is_damage(error) else CannotRun)(explain(url, error)) from None
    return engine


def sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database))
    try:
        make_folder(path.parent)
        # It holds every hand, so it is for its owner's eyes only.
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise _unwritable(path.parent, error) from None
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _PATIENCE_SECONDS})

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # macOS does not flush the drive without it.

    return engine


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None


def _unwritable(folder: Path, error: OSError) -> CannotRun:
    return CannotRun(
        f"Cannot write in the data folder {folder}: {error.strerror}. Choose another with --data."
    )


def _postgres(url: URL) -> Engine:
    timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
    arguments = {**timeouts, "client_encoding": "UTF8"}
    try:
        return create_engine(url, hide_parameters=True, connect_args=arguments)
    except ImportError:
        raise CannotRun(Refusal("missing_extra", extra="postgres").message()) from None


def _log_ahead(connection: Connection) -> None:
    """SQLite does not wait for this lock itself, which a process that starts beside us may hold."""
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > give_up_at:
                raise
        time.sleep(0.02)


def _check_encoding(connection: Connection) -> None:
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding != "UTF8":
        raise CannotRun(
            f"its encoding is {encoding}, and names and chat need UTF8. Make another with "
            "“createdb --encoding=UTF8 --locale=C --template=template0 NAME”; "
            "“tablee move-to” takes any tables there"
        )


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise CannotRun(f"it comes from a newer Tablée (schema {quote(revision)}), so update first")
    return revision


def _migrate(connection: Connection, file_to_save: Path | None) -> None:
    # Alembic is slow to load, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    # Nodes that start together queue here, and all but the first find nothing left to do.
    connection.rollback()
    if is_shared(connection.engine):
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    may_rewrite = True
    if file_to_save and _revision(connection) not in (None, REVISIONS[-1]):
        may_rewrite = copies.before_upgrade(file_to_save)
    config = Config(attributes={"connection": connection, "may_rewrite": may_rewrite})
    config.set_main_option("script_location", "tablee.server.store:migrations")
    command.upgrade(config, "head")
    connection.commit()
