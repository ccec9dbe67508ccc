"""The one way to read or change a tournament: decide, store it with its tables, and then tell."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.people.channels import Alert
from tablee.server.services.alerts import Alerts
from tablee.server.services.background import Background
from tablee.server.services.live import Live
from tablee.server.services.receipts import Receipt
from tablee.server.services.tables import Tables
from tablee.server.store import tournaments
from tablee.server.store.threads import Store
from tablee.server.store.tournaments import Overtaken, Stored
from tablee.server.table.model import Change, Sheet, Table
from tablee.server.table.secrets import matches, well_formed
from tablee.server.tournaments import results, rounds, showing, tables
from tablee.server.tournaments.model import Tournament
from tablee.server.wire.tournaments import TournamentOut

T = TypeVar("T")

_ATTEMPTS = 30
_MOST_SHOWN = 64
# A room full of phones shares one reading of the running scores, for this long.
_SCORES_SECONDS = 1


class Shown(NamedTuple):
    tournament: Tournament
    to_anyone: TournamentOut


class Tournaments:
    def __init__(
        self, store: Store, tables: Tables, live: Live, alerts: Alerts, jobs: Background
    ) -> None:
        self._store = store
        self._tables = tables
        self._clock = tables.clock
        self._live = live
        self._alerts = alerts
        self._jobs = jobs
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._shown = TTLCache[object, Shown](_MOST_SHOWN, _SCORES_SECONDS, tables.clock.wall)

    async def create(self, tournament: Tournament, reply: object, receipt: Receipt | None) -> None:
        sealed = receipt.for_reply(reply) if receipt else None
        try:
            await self._store.write(tournaments.save, tournament, 0, (), sealed)
        except Overtaken:
            assert receipt is not None
            await receipt.check_new(self._store)
            raise StoreUnavailable from None

    async def show(self, tournament_id: str) -> Shown:
        """With every result that its tables have, whether or not a sweep has stored it yet."""
        _check_id(tournament_id)
        key = (tournament_id, await self._store.read(tournaments.stamp, tournament_id))
        async with self._lock(key):
            if (shown := self._shown.get(key)) is None:
                stored = await self._store.read(tournaments.load, tournament_id)
                shown = self._shown[key] = await asyncio.to_thread(self._show, stored)
        return shown

    async def invites(self, tournament_id: str, invite: str) -> bool:
        try:
            tournament, shown = await self.show(tournament_id)
        except Refused as refusal:
            if refusal.reason == "no_such_tournament":
                return False
            raise
        return shown["entries_open"] and matches(invite, tournament.invite)

    async def change(
        self,
        tournament_id: str,
        decide: Callable[[Tournament], T],
        receipt: Receipt | None = None,
        leaver: str | None = None,
    ) -> T:
        """Lets `decide` change it in a thread, again after each conflict.

        With a `receipt`, what it returns is the request's reply. `leaver` resigns their games.
        """
        _check_id(tournament_id)
        async with self._lock(tournament_id):
            for _ in range(_ATTEMPTS):
                stored = await self._store.read(tournaments.load, tournament_id)
                if receipt is not None:
                    await receipt.check_new(self._store)
                result, changes = await asyncio.to_thread(self._decide, stored, decide, leaver)
                sealed = receipt.for_reply(result) if receipt else None
                tournament, revision = stored.tournament, stored.revision
                with suppress(Overtaken):
                    await self._store.write(tournaments.save, tournament, revision, changes, sealed)
                    await self._tell(tournament, [change.table for change in changes])
                    return result
        raise StoreUnavailable

    async def call_off(self, tournament_id: str, person: str) -> None:
        _check_id(tournament_id)
        for _ in range(_ATTEMPTS):
            stored = await self._store.read(tournaments.load, tournament_id)
            stored.tournament.check_organiser(person)
            if stored.tournament.rounds:
                raise Refused("tournament_begun")
            with suppress(Overtaken):
                return await self._store.write(tournaments.erase, tournament_id, stored.revision)
        raise StoreUnavailable

    async def sweep(self) -> None:
        for due in await self._store.read(tournaments.due, self._clock.now()):
            self._jobs.start(("tournament", due), partial(self.change, due, self._start_if_due))

    def _start_if_due(self, tournament: Tournament) -> None:
        rounds.start_if_due(tournament, self._clock.moment())

    def _catch_up(self, stored: Stored) -> Tournament:
        results.take_in(stored.tournament, stored.sheets)
        rounds.carry_on(stored.tournament, self._clock.moment())
        return stored.tournament

    def _show(self, stored: Stored) -> Shown:
        tournament = self._catch_up(stored)
        return Shown(tournament, showing.show(tournament, stored.sheets, self._clock.downtime))

    def _decide(
        self, stored: Stored, decide: Callable[[Tournament], T], leaver: str | None
    ) -> tuple[T, list[Change]]:
        tournament = self._catch_up(stored)
        known = tournament.awaited_tables()
        result = decide(tournament)
        moment = self._clock.moment()
        rounds.carry_on(tournament, moment)
        under_way = {
            table_id: Table(sheet, stored.revisions[table_id])
            for table_id in known
            if (sheet := stored.sheets.get(table_id))
        }
        changes = tables.follow(tournament, under_way, leaver, moment)
        for table_id, pairing in tournament.awaited_tables().items():
            if table_id not in known:
                changes.append(tables.lay(tournament, pairing, moment))
        return result, changes

    async def _tell(self, tournament: Tournament, changed: list[Table]) -> None:
        made = [table.sheet for table in changed if table.revision == 1]
        for person, alert in _summons(tournament, made).items():
            self._alerts.tell(person, alert)
        for table_id in (table.sheet.id for table in changed if table.revision > 1):
            self._live.heard(table_id)
            with suppress(Refused):
                await self._tables.refresh(table_id)

    def _lock(self, key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


def _summons(tournament: Tournament, made: list[Sheet]) -> dict[str, Alert]:
    """One alert for each player, however many games a league has just given them."""
    alerts: dict[str, Alert] = {}
    for sheet in made:
        for player in sheet.players:
            assert player.person is not None
            rivals = tuple(other.name for other in sheet.players if other is not player)
            several = player.person in alerts
            kind, names = ("league", (tournament.name,)) if several else ("round", rivals)
            alerts[player.person] = Alert(kind, sheet.id, names)
    return alerts


def _check_id(tournament_id: str) -> None:
    if not well_formed(tournament_id):
        raise Refused("no_such_tournament")
