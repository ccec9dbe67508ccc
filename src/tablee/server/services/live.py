"""Who is watching which table on this node, and telling them of each change."""

import asyncio
from collections import deque
from functools import partial

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.background import Background
from tablee.server.services.tables import Tables
from tablee.server.table.model import Change, Table

# Each push holds the whole table, so a reader who falls further behind loses nothing.
_BACKLOG = 8
_RETRY_SECONDS = 0.5


class Watcher:
    """One socket's news: tables, or the refusal that ends it."""

    def __init__(self) -> None:
        self.revision = 0
        self.version = 0
        self.timed = False
        self._news: deque[Table | Refused] = deque(maxlen=_BACKLOG)
        self._waiting: asyncio.Future[None] | None = None

    def offer(self, table: Table) -> None:
        if table.revision > self.revision:
            self.revision = table.revision
            if table.sheet.version != self.version:
                self.version = table.sheet.version
                self.timed = any(player.running_deadline for player in table.sheet.players)
                self.put(table)

    def put(self, news: Table | Refused) -> None:
        # Later tables must not push a refusal out, or a slow reader could outstay its sign-out.
        if self._news and isinstance(self._news[-1], Refused):
            return
        self._news.append(news)
        if self._waiting is not None and not self._waiting.done():
            self._waiting.set_result(None)

    async def next_table(self) -> Table:
        while not self._news:
            self._waiting = asyncio.get_running_loop().create_future()
            await self._waiting
        news = self._news.popleft()
        if isinstance(news, Refused):
            raise news
        return news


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

    def watch(self, table_id: str) -> Watcher:
        watcher = Watcher()
        self._watchers.setdefault(table_id, []).append(watcher)
        return watcher

    def unwatch(self, table_id: str, watcher: Watcher) -> None:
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
