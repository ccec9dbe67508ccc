"""The tables that have ended, whose secrets may now be told."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from cachetools import LRUCache

from tablee.core.record import write_record
from tablee.server.errors import Refused
from tablee.server.services.tables import Tables
from tablee.server.table.captions import with_captions
from tablee.server.table.model import Table
from tablee.server.table.replay import Replay
from tablee.server.table.results import date_of, result_of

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

    async def record(self, table_id: str) -> str:
        return await self._record_of(await self.ended(table_id))

    async def archive(self, table_ids: Iterable[str], names: Mapping[str, str] = {}) -> bytes:
        """A ZIP file of the records of those tables that have one, by date unless named."""
        with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for table_id in table_ids:
                try:
                    table = await self._tables.read_past(table_id)
                    sheet = table.sheet
                    if sheet.status == "over" and sheet.started:
                        day = (sheet.result and sheet.result.date) or date_of(sheet.changed_at)
                        name = f"{day}-{sheet.game}-{sheet.id[:10]}.txt"
                        archive.writestr(names.get(table_id, name), await self._record_of(table))
                except Refused as refusal:
                    if refusal.reason not in ("no_such_table", "damaged_table"):
                        raise
        return file.getvalue()

    async def get(self, table_id: str) -> Replay:
        table = await self.ended(table_id)
        if table.fault is not None:
            raise Refused("damaged_table")
        replay = self._kept.get(table_id)
        if replay is None:
            replay = self._kept[table_id] = Replay(table.sheet, await self._tables.steps_of(table))
        return replay

    async def _record_of(self, table: Table) -> str:
        record = write_record(table.sheet.setup, await self._tables.steps_of(table))
        result = result_of(table)
        return with_captions(record, table.sheet, result.date if result else None)
