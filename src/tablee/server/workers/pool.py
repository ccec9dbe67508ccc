"""Processes that think, started when first needed and replaced when they die or hang.

The standard pool will not do: one death fails all its jobs, and it cannot end a worker that hangs.
Pebble's starts every worker at once, which a family's one bot would pay for in memory.
"""

import asyncio
import logging
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from tablee.server.workers.thinking import work

T = TypeVar("T")

logger = logging.getLogger(__name__)

_SHORTEST_THOUGHT = 0.02
_HUNG_AFTER_SECONDS = 30.0


class WorkerLost(Exception):
    """The process died or hung."""


class JobFailed(Exception):
    """The job raised; the message is its traceback."""


class _Worker:
    """Used by one thread at a time."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, self._far_end = context.Pipe()
        self._process = context.Process(target=work, args=(self._far_end, niceness), daemon=True)

    def call(self, job: Callable[..., T], arguments: tuple[object, ...], seconds: float) -> T:
        try:
            if self._process.pid is None:
                self._process.start()
                self._far_end.close()
            self._line.send((job, arguments))
            if not self._line.poll(seconds + _HUNG_AFTER_SECONDS):
                raise TimeoutError
            result, failure = self._line.recv()
        except (EOFError, OSError) as error:
            self.kill()
            self._line.close()
            raise WorkerLost(type(error).__name__) from None
        if failure is not None:
            raise JobFailed(failure)
        return cast("T", result)

    def kill(self) -> None:
        if self._process.pid is not None:
            self._process.kill()


class Workers:
    def __init__(self, most: int, niceness: int) -> None:
        self.waiting = 0
        self._most = most
        self._niceness = niceness
        self._free = asyncio.Semaphore(most)
        self._idle: list[_Worker] = []
        self._alive: set[_Worker] = set()
        self._threads = ThreadPoolExecutor(most, "worker-line")

    async def think(self, job: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """Runs `job(*arguments, share)`: its share of `seconds`, if others need the time too."""
        ends_at = time.monotonic() + seconds
        self.waiting += 1
        try:
            await asyncio.sleep(0)  # Jobs that come together are all counted before any starts.
            await self._free.acquire()
        finally:
            self.waiting -= 1
        try:
            share = (ends_at - time.monotonic()) / (1 + self.waiting / self._most)
            share = max(share, _SHORTEST_THOUGHT)
            try:
                return await self._call(job, (*arguments, share), share)
            except WorkerLost as loss:
                logger.warning("A worker was lost (%s), and is replaced", loss)
                return await self._call(job, (*arguments, share), share, fresh=True)
        except (JobFailed, WorkerLost) as failure:
            logger.error("A worker failed at “%s”: %s", job.__name__, failure)
            raise
        finally:
            self._free.release()

    def stop(self) -> None:
        for worker in self._alive:
            worker.kill()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _call(
        self,
        job: Callable[..., T],
        arguments: tuple[object, ...],
        seconds: float,
        fresh: bool = False,
    ) -> T:
        worker = self._idle.pop() if self._idle and not fresh else _Worker(self._niceness)
        self._alive.add(worker)
        loop = asyncio.get_running_loop()
        try:
            result = await loop.run_in_executor(self._threads, worker.call, job, arguments, seconds)
        except JobFailed:
            self._idle.append(worker)
            raise
        except BaseException:
            worker.kill()
            self._alive.discard(worker)
            raise
        self._idle.append(worker)
        return result
