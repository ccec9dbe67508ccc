"""Runs reviews, in a process of their own that yields to everything else."""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial

from tablee.bots.review import Decision, Verdict, costliest, decisions
from tablee.core.move import Move
from tablee.core.rng import seeded
from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.background import Background
from tablee.server.services.clock import Clock
from tablee.server.services.replays import Replays
from tablee.server.settings import Settings
from tablee.server.store import reviewing
from tablee.server.store.threads import Store
from tablee.server.table.secrets import label
from tablee.server.wire.replies import MarkOut, ReviewOut
from tablee.server.workers.pool import JobFailed, WorkerLost, Workers
from tablee.server.workers.thinking import REVIEW_NICENESS, review

logger = logging.getLogger(__name__)

# A quick look at every decision finds suspects. A long, fresh look at those then keeps the marks
# from being the ones that luck made look worst.
_FIRST_LOOK_SHARE = 0.7
_SUSPECTS_PER_SEAT = 6
_MARKS_PER_SEAT = 3
_LONGEST_THOUGHT = 1.0
_CLAIM_SECONDS = 10.0
_PROGRESS_SECONDS = 0.5


class Reviews:
    def __init__(self, store: Store, replays: Replays, clock: Clock, settings: Settings) -> None:
        self.jobs = Background()
        self.workers = Workers(1, REVIEW_NICENESS)
        self._store = store
        self._replays = replays
        self._clock = clock
        self._settings = settings

    async def state_of(self, table_id: str) -> ReviewOut:
        await self._replays.ended(table_id)
        return await self._store.read(reviewing.review_of, table_id)

    async def start(self, table_id: str) -> None:
        await self._replays.get(table_id)
        if len(self.jobs) >= self._settings.reviews_at_once:
            raise Refused("reviews_busy", most=self._settings.reviews_at_once, seconds=30)
        await self._take_on(table_id)

    async def resume(self) -> None:
        """Takes over the reviews that a stopped node left unfinished."""
        for table_id in await self._store.read(reviewing.unfinished_reviews, self._clock.now()):
            if len(self.jobs) < self._settings.reviews_at_once:
                await self._take_on(table_id)

    async def _take_on(self, table_id: str) -> None:
        now = self._clock.now()
        if await self._store.write(reviewing.claim_review, table_id, now, now + _CLAIM_SECONDS):
            self.jobs.start(table_id, partial(self._run, table_id))

    async def _run(self, table_id: str) -> None:
        marks = None
        try:
            marks = await self._marks(table_id)
        except StoreUnavailable:
            raise
        except (JobFailed, WorkerLost):
            logger.error("The review of table %s failed", label(table_id))
        except Exception:
            logger.exception("The review of table %s failed", label(table_id))
        await self._store.write(reviewing.end_review, table_id, marks)

    async def _marks(self, table_id: str) -> list[MarkOut]:
        replay = await self._replays.get(table_id)
        everything: list[tuple[Decision, Move | None]] = []
        for decision in decisions(replay.origin, replay.steps, seeded(None)):
            everything.append((decision, None))
            await asyncio.sleep(0)  # Live tables go first.
        verdicts = await self._look(table_id, everything, 0, _FIRST_LOOK_SHARE)
        suspects = [(v.decision, v.better) for v in costliest(verdicts, _SUSPECTS_PER_SEAT)]
        verdicts = await self._look(table_id, suspects, _FIRST_LOOK_SHARE, 1)
        return [
            {
                "frame": decision.number,
                "seat": decision.seat,
                "played": decision.played.text,
                "better": better.text,
                "loss": round(loss, 4),
            }
            for decision, better, loss in costliest(verdicts, _MARKS_PER_SEAT)
        ]

    async def _look(
        self, table_id: str, cases: Sequence[tuple[Decision, Move | None]], start: float, end: float
    ) -> list[Verdict]:
        """Judges the cases within that part of the review's time."""
        noted_at = time.monotonic()
        ends_at = noted_at + (end - start) * self._settings.review_seconds
        verdicts = []
        for done, (decision, rival) in enumerate(cases):
            now = time.monotonic()
            if now - noted_at >= _PROGRESS_SECONDS:
                noted_at, progress = now, start + (end - start) * done / len(cases)
                until = self._clock.now() + _CLAIM_SECONDS
                await self._store.write(reviewing.note_progress, table_id, progress, until)
            seconds = min((ends_at - now) / (len(cases) - done), _LONGEST_THOUGHT)
            better, loss = await self.workers.think(review, decision, rival, seconds=seconds)
            verdicts.append(Verdict(decision, better, loss))
        return verdicts
