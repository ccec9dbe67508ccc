"""Runs reviews, in a process of their own that yields to everything else."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tablee.bots.review.course import Review, next_job
from tablee.bots.review.report import Mark, Report
from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.services.background import Background
from tablee.server.services.clock import Clock
from tablee.server.services.replays import Replays
from tablee.server.settings import Settings
from tablee.server.store import queries, reviewing
from tablee.server.store.threads import Store
from tablee.server.table.secrets import label
from tablee.server.wire.analysis import ReviewOut
from tablee.server.workers.analysing import untimed
from tablee.server.workers.pool import JobFailed, WorkerLost, Workers
from tablee.server.workers.thinking import REVIEW_NICENESS

T = TypeVar("T")

logger = logging.getLogger(__name__)

_CLAIM_SECONDS = 30.0
_PROGRESS_SECONDS = 0.4
# Plain engines on a slow machine must still end a job before it is taken for hung.
_JOB_SECONDS = 300.0
_MOST_WAITING = 20


class Reviews:
    def __init__(self, store: Store, replays: Replays, clock: Clock, settings: Settings) -> None:
        self.jobs = Background()
        self.workers = Workers(1, REVIEW_NICENESS)
        # The default gives the review of `tablee review`.
        self.depth = settings.review_seconds / Settings.review_seconds
        self._store = store
        self._replays = replays
        self._clock = clock
        self._settings = settings

    async def state_of(self, table_id: str) -> ReviewOut:
        await self._replays.ended(table_id)
        return await self._store.read(reviewing.review_of, table_id)

    async def start(self, table_id: str) -> None:
        if len(self.jobs) >= self._settings.reviews_at_once:
            raise Refused("reviews_busy", most=self._settings.reviews_at_once, seconds=30)
        await self._take_on(table_id)

    async def resume(self) -> None:
        """Takes over the reviews that a stopped node left unfinished."""
        for table_id in await self._store.read(reviewing.unfinished_reviews, self._clock.now()):
            if len(self.jobs) < self._settings.reviews_at_once:
                await self._take_on(table_id)

    async def ask(self, job: Callable[[], T]) -> T:
        """Runs a job that someone is waiting for, between two of the reviews'."""
        if self.workers.waiting >= len(self.jobs) + _MOST_WAITING:
            raise Refused("analysis_busy", seconds=10)
        try:
            return await self._work(job)
        except (JobFailed, WorkerLost):
            raise Refused("bots_unavailable") from None

    async def _work(self, job: Callable[[], T]) -> T:
        result: T = await self.workers.think(untimed, job, seconds=_JOB_SECONDS)
        return result

    async def _take_on(self, table_id: str) -> None:
        now = self._clock.now()
        if await self._store.write(reviewing.claim_review, table_id, now, now + _CLAIM_SECONDS):
            self.jobs.start(table_id, partial(self._run, table_id))

    async def _run(self, table_id: str) -> None:
        try:
            report = await self._report(table_id)
            mistakes = await self._peoples_own(table_id, report["marks"])
        except StoreUnavailable:
            raise
        except Exception as error:
            logged = isinstance(error, JobFailed | WorkerLost)
            logger.error("The review of table %s failed", label(table_id), exc_info=not logged)
            await self._store.write(reviewing.fail_review, table_id)
        else:
            await self._store.write(reviewing.end_review, table_id, report, mistakes)

    async def _report(self, table_id: str) -> Report:
        replay = await self._replays.get(table_id)
        review = await asyncio.to_thread(Review, replay.origin, replay.steps, depth=self.depth)
        jobs, result, noted_at = review.jobs(), None, -math.inf
        while job := next_job(jobs, result):
            result = await self._work(job)
            if time.monotonic() - noted_at >= _PROGRESS_SECONDS:
                so_far = (review.progress, review.report(), self._clock.now() + _CLAIM_SECONDS)
                await self._store.write(reviewing.note_progress, table_id, *so_far)
                noted_at = time.monotonic()
        return review.report()

    async def _peoples_own(self, table_id: str, marks: list[Mark]) -> list[Mark]:
        """Not those of a bot, though it played for someone who was late, away or gone."""
        replay = await self._replays.get(table_id)
        by_bots = await self._store.read(queries.steps_of_bots, table_id)
        return [mark for mark in marks if len(replay.split_at(mark["frame"])[0]) not in by_bots]
