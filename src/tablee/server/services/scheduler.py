"""All that a table does unasked: bots' moves, timeouts, alerts and expiry.

It works from the stored due times, so any node can carry on what another began.
"""

import asyncio
import logging
from functools import partial

from tablee.bots import LEVELS
from tablee.core.rng import seeded
from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.alerts import Alerts
from tablee.server.services.background import Background
from tablee.server.services.clock import Clock
from tablee.server.services.live import Live
from tablee.server.services.own_bots import OwnBots
from tablee.server.services.tables import Tables
from tablee.server.store import queries
from tablee.server.store.threads import Store
from tablee.server.table import alerts, moves, presence
from tablee.server.table.model import Change, Player, Sheet, Table
from tablee.server.table.secrets import label
from tablee.server.table.timing import pause_of
from tablee.server.wire.terms import FALLBACK_LEVEL
from tablee.server.workers import thinking
from tablee.server.workers.pool import JobFailed, WorkerLost, Workers

logger = logging.getLogger(__name__)

_TABLES_PER_SWEEP = 500
# The node that stored a change has this long to play its bots before another joins in.
_HEAD_START_SECONDS = 1.0
_DAMAGED_RETRY_SECONDS = 600
# Thinking ends before the pause does, so that its length never shows.
_THINKING_SHARE = 0.85


class Scheduler:
    def __init__(
        self,
        store: Store,
        tables: Tables,
        live: Live,
        clock: Clock,
        bots: Workers,
        own_bots: OwnBots,
        alerter: Alerts,
    ) -> None:
        self.jobs = Background()
        self._store = store
        self._tables = tables
        self._live = live
        self._clock = clock
        self._bots = bots
        self._own_bots = own_bots
        self._alerter = alerter
        tables.on_change.append(self._changed)

    async def sweep(self) -> None:
        time = self._clock.now() - (_HEAD_START_SECONDS if self._store.shared else 0)
        for table_id in await self._store.read(queries.due, time, _TABLES_PER_SWEEP):
            self.jobs.start(table_id, partial(self._attend, table_id))

    def _changed(self, change: Change) -> None:
        self._wake_bots(change.table)

    def _wake_bots(self, table: Table) -> None:
        for seat, player in enumerate(table.sheet.players):
            if player.prompt and player.played_by and table.state:
                key = (player.prompt.id, player.played_by)
                self.jobs.start(key, partial(self._play_bot, table, seat))

    async def _attend(self, table_id: str) -> None:
        try:
            table = await self._tables.get(table_id)
            if table.sheet.expires_at is not None or not table.sheet.started:
                await self._expire(table)
                return
            table.position()
        except StoreUnavailable:
            raise
        except Refused:
            await self._set_aside(table_id)
            return
        table, _ = await self._tables.change(table_id, presence.check_clocks)
        self._wake_bots(table)
        table, alerted = await self._tables.change(table_id, alerts.claim_due)
        for player in alerted:
            self.jobs.start((table_id, player.id), partial(self._alert, table.sheet, player))

    async def _expire(self, table: Table) -> None:
        expiry = table.sheet.expires_at
        if expiry is not None and expiry <= self._clock.now() and await self._tables.erase(table):
            self._live.heard(table.sheet.id)

    async def _set_aside(self, table_id: str) -> None:
        """Keeps a damaged table from coming up at every sweep."""
        later = self._clock.now() + _DAMAGED_RETRY_SECONDS
        await self._store.write(queries.postpone, table_id, later)

    async def _alert(self, sheet: Sheet, player: Player) -> None:
        deadline = player.running_deadline
        left = None if deadline is None else deadline - self._clock.now()
        outcomes = await self._alerter.of_turn(sheet, player, left)
        await self._tables.change(sheet.id, lambda draft: alerts.confirm(draft, player, outcomes))

    async def _play_bot(self, table: Table, seat: int) -> None:
        sheet, player = table.sheet, table.sheet.players[seat]
        prompt = player.prompt
        assert prompt is not None
        moment = self._clock.moment()
        pause = pause_of(player, moment.bot_pace)
        left = min(max(prompt.asked_at + pause - moment.now, 0), pause)
        try:
            thought = self._choose(table, seat, pause * _THINKING_SHARE)
            move, _ = await asyncio.gather(thought, asyncio.sleep(left))
            await self._tables.change(
                sheet.id, lambda draft: moves.answer_as_bot(draft, seat, prompt.id, move)
            )
        except Refused:
            raise
        except Exception:
            logger.exception("A bot cannot move at table %s", label(sheet.id))
            await self._set_aside(sheet.id)

    async def _choose(self, table: Table, seat: int, seconds: float) -> str:
        state, rng = table.position(), seeded(None)
        level, sample = table.sheet.players[seat].played_by, state.sample(seat, rng)
        if level not in LEVELS:
            if move := await self._own_bots.choose(level, sample, seat):
                return move
            level = FALLBACK_LEVEL
        try:
            return await self._bots.think(thinking.choose, level, sample, seat, seconds=seconds)
        except (JobFailed, WorkerLost):
            # A poor move is better than an evening that stops.
            logger.error("A bot failed at table %s, and plays at random", label(table.sheet.id))
            return state.random_move(seat, rng).text
