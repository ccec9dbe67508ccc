"""What happens to all of a person's tables at once.

Each is changed by itself and the person last, so that work cut short can be asked for again.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tablee.server.errors import Refused
from tablee.server.services.tables import Tables
from tablee.server.store import accounts, careers, queries, tournaments
from tablee.server.store.threads import Store
from tablee.server.table import alerts, belonging
from tablee.server.table.draft import Draft
from tablee.server.table.model import Table
from tablee.server.tournaments import entries
from tablee.server.wire.people import OwnedSeat

T = TypeVar("T")

_IDLE_GUEST_SECONDS = 30 * 24 * 3600
_SECONDS_BETWEEN_SWEEPS = 3600


class People:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store = store
        self._tables = tables
        self._next_sweep = 0.0

    async def sweep(self) -> None:
        """Anyone can become a guest, so those who never played are not kept for ever."""
        wall = self._tables.clock.wall()
        if wall < self._next_sweep:
            return
        since = wall - _IDLE_GUEST_SECONDS
        if await self._store.read(accounts.idle_guests, since):
            await self._store.write(accounts.erase_idle_guests, since)
        else:
            self._next_sweep = wall + _SECONDS_BETWEEN_SWEEPS

    async def adopt(self, person: str, seats: list[OwnedSeat]) -> None:
        tokens = defaultdict[str, list[str]](list)
        for seat in seats:
            tokens[seat.id].append(seat.token)
        for table_id, held in tokens.items():
            await self._change(table_id, partial(belonging.adopt, person=person, tokens=held))

    async def alert_by(self, person: str, channel: str) -> None:
        """A channel that is new also tells of the waits that are already open."""

        def renew(draft: Draft) -> None:
            draft.quiet = True
            alerts.renew(draft, person)

        for sheet in await self._store.read(careers.home, person):
            prompts = [player.prompt for player in sheet.held_by(person) if player.awaited]
            if any(prompt and channel not in prompt.alerted for prompt in prompts):
                await self._change(sheet.id, renew)

    async def bring(self, guest: str, heir: str) -> None:
        """The guest's games become the heir's, and the guest is no more."""
        # Tournaments come first, or a round might seat the guest at one more table.
        hand_over = partial(entries.hand_over, guest=guest, person=heir)
        await self._store.write(tournaments.change_all_of, guest, hand_over)
        for table_id in await self._store.read(careers.table_ids, guest):
            await self._change(table_id, partial(belonging.hand_over, guest=guest, heir=heir))
        await self._store.write(accounts.erase, guest)

    async def delete(self, person: str, nameless: str) -> None:
        """`nameless` is what others' tables will call them, before the seat's number."""
        lose = partial(entries.lose, person=person, name=nameless)
        await self._store.write(tournaments.change_all_of, person, lose)
        for table_id in await self._store.read(careers.table_ids, person):
            # Apart, so that a game that this ends has its result under the person's id.
            await self._change(table_id, partial(belonging.withdraw, person=person))
            forget = partial(belonging.forget, person=person, nameless=nameless)
            if changed := await self._change(table_id, forget):
                table, names = changed
                if belonging.is_deserted(table.sheet):
                    await self._tables.erase(table)
                else:
                    await self._store.write(queries.rename_in_older_chat, table_id, names)
        await self._store.write(accounts.erase, person)

    async def _change(self, table_id: str, decide: Callable[[Draft], T]) -> tuple[Table, T] | None:
        """None for a table that is gone, or damaged."""
        try:
            return await self._tables.change(table_id, decide)
        except Refused as refusal:
            if refusal.reason in ("no_such_table", "damaged_table"):
                return None
            raise
