"""The one way to read or change a table: decide, store, and only then tell."""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar
from weakref import WeakValueDictionary

from tablee.core.data import Data
from tablee.core.errors import Refusal
from tablee.core.events import log_of
from tablee.core.state import State
from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.cache import Cache
from tablee.server.services.clock import Clock
from tablee.server.services.receipts import Receipt
from tablee.server.store import queries
from tablee.server.store.threads import Store
from tablee.server.table import history
from tablee.server.table.draft import Draft
from tablee.server.table.model import Change, Step, Table, UndoPoint
from tablee.server.table.secrets import well_formed

T = TypeVar("T")

_ATTEMPTS = 30


class Tables:
    def __init__(self, store: Store, clock: Clock, most_cached: int) -> None:
        self._store = store
        self.clock = clock
        self._cache = Cache(most_cached)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Those of busy tables are kept, since making one costs more than using it.
        self._lock = lru_cache(most_cached)(self._shared_lock)
        # As of the last sweep: the metrics' thread must not touch the cache itself.
        self.cached = 0
        # Event of each change that this node stores.
        self.on_change: list[Callable[[Change], None]] = []
        # Event of each table whose write had no clear outcome.
        self.on_doubt: list[Callable[[str], None]] = []

    async def get(self, table_id: str) -> Table:
        if not self._store.shared and (table := self._cache.get(table_id)):
            return table
        return await self.refresh(table_id)

    async def refresh(self, table_id: str) -> Table:
        async with self._lock(table_id):
            return await self._load(table_id)

    async def read_past(self, table_id: str) -> Table:
        """Without its position, and without pushing live tables out of the cache."""
        stored = await self._store.read(queries.load, table_id)
        assert stored is not None
        return Table(stored.sheet, stored.revision)

    async def change(
        self,
        table_id: str,
        decide: Callable[[Draft], T],
        receipt: Receipt | None = None,
        unless_stored: Table | None = None,
    ) -> tuple[Table, T]:
        """Lets `decide` change a draft, again after each conflict, and returns what it returned.

        With a `receipt`, that is the request's reply, and is stored with the change.
        `unless_stored` is the empty table to begin from, if there is none with this id.
        """
        async with self._lock(table_id):
            cached = self._cache.peek(table_id)
            for _ in range(_ATTEMPTS):
                # A write checks the revision. Nothing else would notice another node's change.
                in_doubt = cached is not None and self._store.shared
                table, cached = cached or await self._load(table_id, unless_stored), None
                if receipt is not None:
                    await receipt.check_new(self._store)
                draft = Draft(table, self.clock.moment())
                try:
                    result = decide(draft)
                except Refusal:
                    if in_doubt:
                        continue
                    raise
                change = draft.finish()
                if change is None and not in_doubt:
                    return table, result
                if change is not None and receipt is not None:
                    change = change._replace(receipt=receipt.for_reply(result))
                if change is not None and await self._save(change):
                    return change.table, result
        raise StoreUnavailable

    async def create(
        self, empty: Table, decide: Callable[[Draft], T], receipt: Receipt | None
    ) -> T:
        _, result = await self.change(empty.sheet.id, decide, receipt, empty)
        return result

    async def erase(self, table: Table) -> bool:
        """False if the table has changed since."""
        async with self._lock(table.sheet.id):
            self._cache.drop(table.sheet.id)
            return await self._store.write(queries.erase, table.sheet.id, table.revision)

    async def outdated(self, watched: dict[str, int]) -> Iterable[str]:
        """The tables, cached or watched at these revisions, that the store knows better."""
        known = {table.sheet.id: table.revision for table in self._cache.tables()} | watched
        stored = await self._store.read(queries.revisions, list(known))
        return [table_id for table_id in known if stored.get(table_id) != known[table_id]]

    def in_memory(self) -> list[Table]:
        return self._cache.tables()

    def forget_idle(self) -> None:
        self._cache.drop_idle()
        self.cached = len(self._cache)

    async def steps_of(self, table: Table) -> list[Step]:
        return await self._store.read(queries.all_steps, table.sheet, table.revision)

    async def position_at(self, table: Table, point: UndoPoint) -> State:
        table.position()
        state = table.earlier.get(point.steps)
        if state is None:
            state = history.first_position(table.sheet)
            history.advance(state, (await self.steps_of(table))[: point.steps])
        return state

    async def log_of(self, table: Table, viewer: int, after: int) -> list[Data]:
        sheet = table.sheet
        missing = sheet.log_length(viewer) - after
        if missing <= 0:
            return []
        seen = log_of(sheet.latest, viewer)
        if sheet.uploaded:
            seen = log_of(history.retell(sheet, await self.steps_of(table)), viewer)
        elif len(seen) < missing:
            events = await self._store.read(queries.events_after, sheet.id, table.revision, after)
            seen = log_of(events, viewer)
        return seen[-missing:]

    def _shared_lock(self, table_id: str) -> asyncio.Lock:
        if not well_formed(table_id):
            raise Refused("no_such_table")
        lock = self._locks.get(table_id)
        if lock is None:
            lock = self._locks[table_id] = asyncio.Lock()
        return lock

    async def _load(self, table_id: str, unless_stored: Table | None = None) -> Table:
        """Reads only the steps that the cached table lacks."""
        cached = self._cache.get(table_id)
        revision = cached.revision if cached else 0
        steps = cached.sheet.steps if cached and cached.state else 0
        try:
            stored = await self._store.read(queries.load, table_id, revision, steps)
        except Refused as refusal:
            self._cache.drop(table_id)
            if unless_stored is not None and refusal.reason == "no_such_table":
                return unless_stored
            raise
        if stored is None:
            assert cached is not None
            return cached
        known = cached.state if cached and stored.first_step else None
        table = history.restore(stored.sheet, stored.revision, stored.steps, known)
        self._cache.keep(table)
        return table

    async def _save(self, change: Change) -> bool:
        sheet = change.table.sheet
        try:
            if not await self._store.save(change):
                return False
        except StoreUnavailable:
            # The write may have gone through all the same. Only the store knows.
            self._cache.drop(sheet.id)
            for listener in self.on_doubt:
                listener(sheet.id)
            if not await self._store.read(queries.holds, sheet):
                raise
        self._cache.keep(change.table)
        for follower in self.on_change:
            follower(change)
        return True
