"""Who is watching which table on this node, and telling them of each change."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.background import Background
from tablee.server.services.tables import Tables
from tablee.server.table.model import Change, Table

# Each push holds the whole table, so a reader who falls further behind loses nothing.
_BACKLOG = 8
_RETRY_SECONDS = 0.5


class Watcher(ABC):
    """One socket's news: tables, and then the refusal that ends it."""

    def __init__(self) -> None:
        self.revision = 0
        self.version = 0
        self.timed = False
        self.refusal: Refused | None = None
        self._news: list[Table] = []
        self._loop = asyncio.get_running_loop()

    @abstractmethod
    def wake(self) -> None:
        """Called soon after news comes, unless earlier news is still to be taken."""

    def offer(self, table: Table) -> None:
        if table.revision > self.revision:
            self.revision, sheet = table.revision, table.sheet
            if sheet.version != self.version:
                self.version = sheet.version
                self.timed = sheet.timed and any(one.running_deadline for one in sheet.players)
                self.put(table)

    def put(self, news: Table | Refused) -> None:
        if self.refusal is not None:
            return
        if not self._news:
            self._loop.call_soon(self.wake)
        if isinstance(news, Refused):
            self.refusal = news
        else:
            self._news = [*self._news[1 - _BACKLOG :], news]

    def take(self) -> list[Table]:
        tables, self._news = self._news, []
        return tables


class Live:
    def __init__(self, tables: Tables, background: Background) -> None:
        self._tables = tables
        self._background = background
        self._watchers: dict[str, list[Watcher]] = {}
        # Tables that another process changed; None stands for any of them.
        self._stale: set[str | None] = set()
        tables.on_change.append(self._changed)
        tables.on_doubt.append(self.heard)
        tables.clock.on_resume.append(self._resend_clocks)

    @contextmanager
    def watching(self, table_id: str, watcher: Watcher) -> Iterator[None]:
        self._watchers.setdefault(table_id, []).append(watcher)
        try:
            yield
        finally:
            self._watchers[table_id].remove(watcher)
            if not self._watchers[table_id]:
                del self._watchers[table_id]

    def heard(self, table_id: str | None) -> None:
        """Takes a notice that the store has changed."""
        if table_id is None or table_id in self._watchers:
            self._catch_up_soon(table_id)

    def _changed(self, change: Change) -> None:
        self._publish(change.table)

    def _publish(self, table: Table) -> None:
        for watcher in self._watchers.get(table.sheet.id, ()):
            watcher.offer(table)

    def _resend_clocks(self) -> None:
        for table_id, watchers in self._watchers.items():
            if any(watcher.timed for watcher in watchers):
                self._background.start(("resend", table_id), partial(self._resend, table_id))

    async def _resend(self, table_id: str) -> None:
        table = await self._tables.get(table_id)
        for watcher in self._watchers.get(table_id, ()):
            if watcher.version == table.sheet.version:
                watcher.put(table)

    def _catch_up_soon(self, table_id: str | None) -> None:
        self._stale.add(table_id)
        self._background.start(("catch up", table_id), partial(self._catch_up, table_id))

    async def _catch_up(self, table_id: str | None) -> None:
        while table_id in self._stale:
            self._stale.discard(table_id)
            try:
                await (self._check_all() if table_id is None else self._check(table_id))
            except StoreUnavailable:
                self._stale.add(table_id)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _check(self, table_id: str) -> None:
        try:
            self._publish(await self._tables.refresh(table_id))
        except StoreUnavailable:
            raise
        except Refused as refusal:
            for watcher in self._watchers.get(table_id, ()):
                watcher.put(refusal)

    async def _check_all(self) -> None:
        watched = {
            table_id: min(watcher.revision for watcher in watchers)
            for table_id, watchers in self._watchers.items()
        }
        for table_id in await self._tables.outdated(watched):
            self._catch_up_soon(table_id)
