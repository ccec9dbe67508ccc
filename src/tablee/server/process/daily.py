"""Taking each day's snapshot while the server runs."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from tablee.server.errors import CannotRun
from tablee.server.store.snapshots import take_daily

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 600
_SECONDS_AFTER_A_FAILURE = 3600
# Seconds between two tables that are read back, so that moves keep most of the interpreter.
_REST = 0.01


@contextmanager
def daily_snapshots(database: Path | None) -> Iterator[None]:
    """The first look is at the start, for a server that only runs in the evening."""
    stopping = threading.Event()

    def keep_looking(database: Path) -> None:
        pause = 0
        while not stopping.wait(pause):
            pause = _SECONDS_BETWEEN_LOOKS
            try:
                if path := take_daily(database, datetime.now(), lambda: stopping.wait(_REST)):
                    logger.info("Saved today's snapshot as %s", path)
            except CannotRun as cause:
                pause = _SECONDS_AFTER_A_FAILURE
                if not stopping.is_set():
                    logger.error("No snapshot was made, and the older ones are kept: %s", cause)

    thread = threading.Thread(target=keep_looking, args=(database,), name="snapshots", daemon=True)
    if database is not None:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        if thread.is_alive():
            thread.join()
