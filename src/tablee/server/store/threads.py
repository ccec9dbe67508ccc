"""The database as the event loop uses it: one thread writes, and a few read."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from cachetools import TTLCache
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from tablee.server.errors import StoreUnavailable
from tablee.server.store import queries
from tablee.server.store.database import cause_of, is_shared
from tablee.server.table.model import Change

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_READERS = 3
_FLUSH_SECONDS = 0.02
_REPEAT_TROUBLE_SECONDS = 60


class Store:
    """Every failure of the database comes out as StoreUnavailable."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = is_shared(engine)
        # The PostgreSQL process that writes for this node, and so sends its notices.
        self.backend_pid: int | None = None
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(_READERS, "store-reader")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._connection: Connection | None = None
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._saving: asyncio.Task[None] | None = None
        self._flushed_at, self._flushed_table = 0.0, ""
        self._recent_troubles = TTLCache[str, bool](16, _REPEAT_TROUBLE_SECONDS)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def attempt() -> T:
            with self._reading.connect() as connection:
                return query(connection, *args, **kwargs)

        def run() -> T:
            try:
                return attempt()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            return attempt()  # The connection dated from before the database restarted.

        return await self._run(self._readers, run)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query` in one transaction, and returns once that is on disk."""

        def run() -> T:
            if self._connection is None:
                self._connection = self.engine.connect()
            with self._connection.begin():
                if self.shared:
                    driver: Any = self._connection.connection.driver_connection
                    self.backend_pid = driver.info.backend_pid
                return query(self._connection, *args, **kwargs)

        return await self._run(self._writer, run)

    async def save(self, change: Change) -> bool:
        """False if the table had changed meanwhile. Changes that wait together share one flush."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((change, saved))
        if self._saving is None:
            self._saving = asyncio.create_task(self._save_waiting())
        return bool(await saved)

    async def close(self) -> None:
        if self._saving is not None:
            await self._saving
        self._readers.shutdown()
        self._writer.shutdown()
        if self._connection is not None:
            self._connection.close()
        self.engine.dispose()

    async def _save_waiting(self) -> None:
        while self._waiting:
            await self._let_others_join()
            # Nodes that lock rows in the same order cannot deadlock.
            batch = sorted(self._waiting, key=lambda waiting: waiting[0].table.sheet.id)
            self._waiting = []
            await self._save_batch(batch)
        self._saving = None

    async def _let_others_join(self) -> None:
        """A flush costs more than a move, so while several tables are busy, flushes are spaced."""
        table_id = self._waiting[0][0].table.sheet.id
        early = self._flushed_at + _FLUSH_SECONDS - time.monotonic()
        if early > 0 and table_id != self._flushed_table:
            await asyncio.sleep(early)
        self._flushed_at, self._flushed_table = time.monotonic(), table_id

    async def _save_batch(self, batch: list[tuple[Change, asyncio.Future[bool]]]) -> None:
        try:
            outcomes = await self.write(queries.save, [change for change, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StoreUnavailable):
                # One table's change cannot be written; the others must not suffer for it.
                for waiting in batch:
                    await self._save_batch([waiting])
                return
            for _, saved in batch:
                if not saved.done():
                    saved.set_exception(error)
        else:
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                if not saved.done():
                    saved.set_result(outcome)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        except SQLAlchemyError as error:
            if (cause := cause_of(error)) not in self._recent_troubles:
                self._recent_troubles[cause] = True
                logger.error("The database failed: %s", cause)
            raise StoreUnavailable from None
