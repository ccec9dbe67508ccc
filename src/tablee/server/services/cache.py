"""The tables in memory."""

import time
from collections import OrderedDict

from tablee.server.table.model import Table

_IDLE_SECONDS = 15 * 60


class Cache:
    """Drops the tables that were used longest ago, in a fraction of a TTLCache's time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[str, tuple[Table, float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._kept)

    def get(self, table_id: str) -> Table | None:
        if (table := self.peek(table_id)) is not None:
            self.keep(table)
        return table

    def peek(self, table_id: str) -> Table | None:
        """Does not count as a use."""
        kept = self._kept.get(table_id)
        return None if kept is None else kept[0]

    def keep(self, table: Table) -> None:
        self._kept[table.sheet.id] = (table, time.monotonic())
        self._kept.move_to_end(table.sheet.id)
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)

    def drop(self, table_id: str) -> None:
        self._kept.pop(table_id, None)

    def drop_idle(self) -> None:
        since = time.monotonic() - _IDLE_SECONDS
        while self._kept and next(iter(self._kept.values()))[1] < since:
            self._kept.popitem(last=False)

    def tables(self) -> list[Table]:
        return [table for table, _ in self._kept.values()]
