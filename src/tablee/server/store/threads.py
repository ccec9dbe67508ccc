"""The database as the event loop uses it: one thread writes, and a few read."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from cachetools import TTLCache
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.store import files, queries, site
from tablee.server.store.bursts import Bursts
from tablee.server.store.database import is_shared
from tablee.server.store.faults import Damage, Moved, explain, is_damage
from tablee.server.table.model import Change

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_READERS = 3
_REPEAT_TROUBLE_SECONDS = 60
_TIDIES_PER_FOLD = 10


class Store:
    """Every failure of the database comes out as StoreUnavailable, or else as `damaged_store`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = is_shared(engine)
        # Once seen, damage stays: the server is restarted on a backup.
        self.damaged = False
        # The latest failure, in words for the owner. None is logged before `logs_troubles` is set.
        self.trouble = ""
        self.logs_troubles = False
        # The PostgreSQL process that writes for this node, and so sends its notices.
        self.backend_pid: int | None = None
        self.bursts = Bursts()
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(_READERS, "store-reader")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._connection: Connection | None = None
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._saving: asyncio.Task[None] | None = None
        self._recent_troubles = TTLCache[str, bool](16, _REPEAT_TROUBLE_SECONDS)
        self._closing = False
        self._saves = self._saves_at_tidy = self._saves_at_fold = self._tidies = 0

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
            connection = self._writing()
            with connection.begin():
                if self.shared:
                    driver: Any = connection.connection.driver_connection
                    self.backend_pid = driver.info.backend_pid
                result = query(connection, *args, **kwargs)
                # Asked last: a query that had to wait for `move-to` must not be kept.
                site.check_unmoved(connection)
                return result

        return await self._run(self._writer, run)

    async def save(self, change: Change) -> bool:
        """False if the table had changed meanwhile. Changes that wait together share one flush."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((change, saved))
        self._saves += 1
        if self._saving is None:
            self._saving = asyncio.create_task(self._save_waiting())
        return bool(await saved)

    async def inspect(self) -> None:
        """Looks for damage in a SQLite file. PostgreSQL is left to its own checksums."""
        if not self.shared:
            with suppress(Refused):
                await self.read(files.check_length)
                await self.read(files.check_pages, lambda: self._closing)

    async def tidy(self) -> None:
        """Called every second. Folds SQLite's log in when play pauses, and every ten anyway."""
        paused = self._saves == self._saves_at_tidy != self._saves_at_fold
        self._saves_at_tidy = self._saves
        self._tidies += 1
        if not self.shared and (paused or self._tidies % _TIDIES_PER_FOLD == 0):
            saves = self._saves
            if await self._fold(wait=False):  # Moves must not queue behind a backup.
                self._saves_at_fold = saves

    async def close(self) -> None:
        self._closing = True
        if self._saving is not None:
            await self._saving
        self._readers.shutdown()
        # Closing would do it too, but not while another program has the file open.
        if not self.shared and not await self._fold(wait=True) and self.logs_troubles:
            logger.warning("The latest moves are in %s-wal: keep it", self.engine.url.database)
        self._writer.shutdown()
        if self._connection is not None:
            self._connection.close()
        self.engine.dispose()

    def _writing(self) -> Connection:
        if self._connection is None:
            self._connection = self.engine.connect()
            if not self.shared:  # Or else a statement of many rows has its journal in a file.
                files.run_directly(self._connection, "PRAGMA temp_store=MEMORY")
        return self._connection

    async def _fold(self, *, wait: bool) -> bool:
        def run() -> bool:
            connection = self._writing()
            with connection.begin():
                return files.fold_log(connection, wait=wait)

        with suppress(Refused):
            return await self._run(self._writer, run)
        return False

    async def _save_waiting(self) -> None:
        while self._waiting:
            await self.bursts.claim_flush(self._waiting[0][0].table.sheet.id)
            # Nodes that lock rows in the same order cannot deadlock.
            batch = sorted(self._waiting, key=lambda waiting: waiting[0].table.sheet.id)
            self._waiting = []
            with self.bursts.flushing():
                await self._save_batch(batch)
        self._saving = None

    async def _save_batch(self, batch: list[tuple[Change, asyncio.Future[bool]]]) -> None:
        try:
            outcomes = await self._write_changes([change for change, _ in batch])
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

    async def _write_changes(self, changes: list[Change]) -> list[bool]:
        try:
            return await self.write(queries.save_at_once, changes)
        except queries.Overtaken:
            return await self.write(queries.save, changes)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        except Refused as refusal:
            if self.damaged and refusal.reason == "damaged_table":
                raise Refused("damaged_store") from None
            raise
        except (SQLAlchemyError, Damage, Moved) as error:
            self.trouble = explain(self.engine.url, error)
            if self.logs_troubles and self.trouble not in self._recent_troubles:
                self._recent_troubles[self.trouble] = True
                logger.error("%s", self.trouble)
            if is_damage(error):
                self.damaged = True
                raise Refused("damaged_store") from None
            raise StoreUnavailable from None
