"""One running server's parts, put together."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Engine

from tablee.server.errors import CannotRun, Refused
from tablee.server.services.alerts import Alerts
from tablee.server.services.analyses import Analyses
from tablee.server.services.background import Background
from tablee.server.services.clock import BEAT_SECONDS, Clock
from tablee.server.services.fair_play import FairPlay
from tablee.server.services.limits import Limits
from tablee.server.services.live import Live
from tablee.server.services.metrics import Metrics
from tablee.server.services.own_bots import OwnBots
from tablee.server.services.people import People
from tablee.server.services.push import Pusher
from tablee.server.services.relay import Relay
from tablee.server.services.replays import Replays
from tablee.server.services.reviews import Reviews
from tablee.server.services.scheduler import Scheduler
from tablee.server.services.sign_ins import SignIns
from tablee.server.services.tables import Tables
from tablee.server.services.tournaments import Tournaments
from tablee.server.settings import Settings
from tablee.server.store import notices, site
from tablee.server.store.threads import Store
from tablee.server.workers.pool import Workers
from tablee.server.workers.thinking import BOT_NICENESS

logger = logging.getLogger(__name__)

# The search for damage in a large file goes on while the server answers.
_INSPECTION_SECONDS = 2


class Node:
    def __init__(
        self, settings: Settings, engine: Engine, wall: Callable[[], float] = time.time
    ) -> None:
        self.settings = settings
        self.ready = False
        self.on_move: list[Callable[[str], None]] = []
        self.store = store = Store(engine)
        self.clock = clock = Clock(store, settings, wall)
        self.tables = tables = Tables(store, clock, settings.cached_tables)
        self.limits = Limits(settings, wall)
        self.sign_ins = SignIns(store, self.limits, wall)
        self.people = People(store, tables)
        self.bots = Workers(settings.bot_workers, BOT_NICENESS)
        self.own_bots = OwnBots(settings)
        self.pusher = Pusher(store, settings, wall)
        self.alerts = Alerts(store, self.pusher, Relay(settings))
        self.replays = Replays(tables)
        self.reviews = Reviews(store, self.replays, clock, settings)
        self.fair_play = FairPlay(store, tables, self.replays)
        self.analyses = Analyses(self.reviews, self.fair_play)
        self._background = Background()
        self.live = Live(tables, self._background)
        self.scheduler = Scheduler(
            store, tables, self.live, clock, self.bots, self.own_bots, self.alerts
        )
        self.tournaments = Tournaments(store, tables, self.live, self.alerts, self.scheduler.jobs)
        self.metrics = self._measure()

    @asynccontextmanager
    async def running(self, address: str | None = None) -> AsyncIterator[None]:
        """`address` is where players reach the server, if known. Raises CannotRun."""
        try:
            await self.own_bots.load()
            await self._start(address)
            self._background.start("notices", partial(notices.listen, self.store, self.live.heard))
            self._background.start("ticks", self._keep_ticking)
            yield
        finally:
            for jobs in (
                self._background,
                self.scheduler.jobs,
                self.reviews.jobs,
                self.alerts.jobs,
            ):
                await jobs.stop()
            self.bots.stop()
            await self.own_bots.stop()
            self.reviews.workers.stop()
            self.pusher.stop()
            self.alerts.relay.stop()
            self.sign_ins.stop()
            await self.store.close()

    async def move_to(self, base_url: str) -> None:
        """A tunnel's address comes after the start, and changes: so keep no copy of it."""
        self.settings = replace(self.settings, base_url=base_url)
        for listener in self.on_move:
            listener(base_url)
        with suppress(Refused):
            await self.store.write(site.note_address, base_url)

    async def tick(self) -> None:
        """The beat comes first, so that time spent down is never taken for a player's."""
        await self.clock.beat()
        await self.scheduler.sweep()
        await self.tournaments.sweep()
        await self.reviews.resume()
        await self.people.sweep()
        await self.sign_ins.close_revoked()
        self.tables.forget_idle()

    async def _start(self, address: str | None) -> None:
        try:
            await self.clock.beat()
            await self.pusher.load_key()
            await self.sign_ins.load_secret()
            await self.store.write(site.note_address, address)
        except Refused:
            raise CannotRun(self.store.trouble) from None
        self.ready = self.store.logs_troubles = True
        self._background.start("inspection", self.store.inspect)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._background.finish(), _INSPECTION_SECONDS)

    async def _keep_ticking(self) -> None:
        while True:
            try:
                await self.tick()
                self.ready = True
            except Refused:
                self.ready = False
            except Exception:
                logger.exception("A sweep failed")
            await self.store.tidy()
            await asyncio.sleep(BEAT_SECONDS)

    def _measure(self) -> Metrics:
        metrics = Metrics()
        self.tables.on_change.append(metrics.stored)
        metrics.gauge(
            "ready",
            "1 while the database is sound and can be written.",
            lambda: self.ready and not self.store.damaged,
        )
        metrics.gauge("sockets", "Open sockets.", lambda: self.limits.open_sockets)
        metrics.gauge("cached_tables", "Tables in memory.", lambda: self.tables.cached)
        metrics.gauge("bots_waiting", "Bots waiting for a worker.", lambda: self.bots.waiting)
        metrics.gauge("reviews_running", "Reviews under way.", lambda: len(self.reviews.jobs))
        return metrics
