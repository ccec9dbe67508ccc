"""Work that goes on after a request has been answered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from tablee.server.errors import Refused

logger = logging.getLogger(__name__)


class Background:
    """Runs one job at a time per key. A job that fails is due again at a later sweep."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._stopped = False

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, key: Hashable, job: Callable[[], Awaitable[object]]) -> None:
        if key not in self._tasks and not self._stopped:
            self._tasks[key] = asyncio.create_task(self._run(key, job))

    async def finish(self) -> None:
        """Waits until no job is left."""
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, key: Hashable, job: Callable[[], Awaitable[object]]) -> None:
        try:
            await job()
        except Refused as refusal:
            logger.debug("Background work was refused: %s", refusal.reason)
        except Exception:
            logger.exception("Background work failed")
        finally:
            del self._tasks[key]
