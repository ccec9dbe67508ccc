"""Hearing of the changes that other processes make."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from tablee.server.errors import Refused
from tablee.server.store.database import POSTGRES_TIMEOUTS
from tablee.server.store.queries import CHANNEL
from tablee.server.store.threads import Store

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.5

# Takes a table's id, or None when any table may have changed.
Listener = Callable[[str | None], None]


async def listen(store: Store, heard: Listener) -> None:
    """Runs until it is cancelled."""
    if not store.shared:
        await _watch_sqlite(store, heard)
        return
    loop = asyncio.get_running_loop()
    stop = threading.Event()

    def relay(table_id: str | None) -> None:
        if not stop.is_set():
            loop.call_soon_threadsafe(heard, table_id)

    # A thread, because psycopg's own asyncio does not run on Windows' default loop.
    threading.Thread(target=_listen_to_postgres, args=(store, relay, stop), daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


async def _watch_sqlite(store: Store, heard: Listener) -> None:
    """The owner's commands write to the same file."""
    seen = None
    while True:
        with suppress(Refused):
            version = await store.write(_data_version)
            if version != seen:
                seen = version
                heard(None)
        await asyncio.sleep(_PAUSE_SECONDS)


def _data_version(connection: Connection) -> int:
    """Changes whenever a connection other than this one commits."""
    return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())


def _listen_to_postgres(store: Store, heard: Listener, stop: threading.Event) -> None:
    import psycopg

    _, arguments = store.engine.dialect.create_connect_args(store.engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **{**POSTGRES_TIMEOUTS, **arguments}) as line:
                line.execute(f"LISTEN {CHANNEL}")
                heard(None)  # Whatever was sent while nobody listened is lost.
                while not stop.is_set():
                    for notice in line.notifies(timeout=_PAUSE_SECONDS):
                        if notice.pid != store.backend_pid:
                            heard(notice.payload)
        except psycopg.Error:
            logger.debug("Lost the database's notices; listening again")
            stop.wait(_PAUSE_SECONDS)
