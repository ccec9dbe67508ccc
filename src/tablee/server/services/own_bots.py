"""The bots that the owner adds with `--bot`.

Each has workers of its own, so that one that hangs holds up no other bot.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from tablee.bots import LEVELS
from tablee.core.errors import quote
from tablee.core.state import State
from tablee.server.errors import CannotRun
from tablee.server.services.background import Background
from tablee.server.settings import Settings
from tablee.server.table.text import is_name, plain_name
from tablee.server.wire.terms import LONGEST_NAME
from tablee.server.workers import own_bots
from tablee.server.workers.pool import JobFailed, WorkerLost, Workers
from tablee.server.workers.thinking import BOT_NICENESS

logger = logging.getLogger(__name__)

_LOADING_SECONDS = 120.0
# A bot that reads the clock is told to stop well before it would be late.
_THINKING_SHARE = 0.5


class OwnBots:
    def __init__(self, settings: Settings) -> None:
        _check(settings.own_bots)
        self._entrants = dict(settings.own_bots)
        self._patience = settings.bot_seconds
        self._seconds = settings.bot_seconds * _THINKING_SHARE
        most = settings.bot_workers
        self._workers = {name: Workers(most, BOT_NICENESS) for name in self._entrants}
        self._free = {name: asyncio.Semaphore(most) for name in self._entrants}
        self._thoughts = Background()

    async def load(self) -> None:
        """Builds each in a worker. Raises CannotRun."""
        for name, entrant in self._entrants.items():
            try:
                fault = await self._workers[name].think(
                    own_bots.load, entrant, self._seconds, seconds=_LOADING_SECONDS
                )
            except (JobFailed, WorkerLost):
                fault = "Its process died or hung."
            if fault is not None:
                raise CannotRun(f"Cannot offer the bot “{name}”. {fault}")

    async def choose(self, name: str | None, sample: State, seat: int) -> str | None:
        """Its legal move; None if it fails, is late, or is no longer offered."""
        if name not in self._entrants:
            return None
        answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(self._patience):
                await self._free[name].acquire()
                # A late worker is left to finish, since it may only be loading.
                self._thoughts.start(answer, partial(self._think, name, sample, seat, answer))
                return await answer
        except TimeoutError:
            logger.warning("The bot “%s” is late, and easy moves for it", name)
            return None

    async def stop(self) -> None:
        await self._thoughts.stop()
        for workers in self._workers.values():
            workers.stop()

    async def _think(
        self, name: str, sample: State, seat: int, answer: "asyncio.Future[str | None]"
    ) -> None:
        arguments, move = (self._entrants[name], self._seconds, sample, seat), None
        try:
            with suppress(JobFailed, WorkerLost):  # The workers have logged why.
                workers = self._workers[name]
                move = await workers.think(own_bots.choose, *arguments, seconds=self._patience)
        finally:
            self._free[name].release()
        if not answer.done():
            answer.set_result(move)


def _check(bots: list[tuple[str, str]]) -> None:
    taken = set(LEVELS)
    for name, entrant in bots:
        if not entrant:
            raise CannotRun(f"Write --bot as NAME=module:Class, not “{quote(name)}”.")
        if not is_name(name):
            raise CannotRun(f"Name a bot in 1 to {LONGEST_NAME} characters, not “{quote(name)}”.")
        if plain_name(name) in taken:
            raise CannotRun(f"Two bots cannot both be named “{name}”.")
        taken.add(plain_name(name))
