"""The tables that have ended, whose secrets may now be told."""

from cachetools import LRUCache

from tablee.server.errors import Refused
from tablee.server.services.tables import Tables
from tablee.server.table.model import Table
from tablee.server.table.replay import Replay

_KEPT_REPLAYS = 32


class Replays:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._kept = LRUCache[str, Replay](_KEPT_REPLAYS)

    async def ended(self, table_id: str) -> Table:
        """The table, if its game is over."""
        table = await self._tables.get(table_id)
        if table.sheet.status != "over":
            raise Refused("not_over")
        if not table.sheet.started:
            raise Refused("not_started")
        return table

    async def get(self, table_id: str) -> Replay:
        table = await self.ended(table_id)
        if table.fault is not None:
            raise Refused("damaged_table")
        replay = self._kept.get(table_id)
        if replay is None:
            replay = self._kept[table_id] = Replay(table.sheet, await self._tables.steps_of(table))
        return replay
