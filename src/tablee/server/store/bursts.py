"""While several tables are busy, their moves are read and stored together, in bursts.

A flush costs more than a move, and so does waking up for each.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_SECONDS_APART = 0.02
_USUAL_FLUSH = 0.012
_LONGEST_GIVING_WAY = 2.0


class Bursts:
    def __init__(self) -> None:
        self._flush_claimed = True
        self._turnstile = asyncio.Lock()
        self._between_flushes = asyncio.Event()
        self._between_flushes.set()
        self._began_at = 0.0
        self._waiting: list[tuple[str, Callable[[], object]]] = []
        self._last_tables: set[str] = set()

    def join(self, table_id: str, work: Callable[[], object]) -> None:
        """Runs `work` in the next burst, which comes at once for a table that is alone."""
        if not self._waiting:
            early = self._began_at + _SECONDS_APART - time.monotonic()
            alone = self._last_tables == {table_id}
            asyncio.get_running_loop().call_later(0 if alone else max(early, 0), self._begin)
        self._waiting.append((table_id, work))

    async def claim_flush(self, table_id: str) -> None:
        """A burst has one flush. If this one's is taken, waits for the next."""
        if self._flush_claimed:
            begun = asyncio.Event()
            self.join(table_id, begun.set)
            await begun.wait()
            await asyncio.sleep(0)  # The tasks that the burst woke make their changes first.
        self._flush_claimed = True

    async def give_way(self) -> None:
        """Lets requests start one by one, so that a crowd of them holds up no game under way.

        None starts as a flush begins, since the writer needs the interpreter too.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_GIVING_WAY), self._turnstile:
                await asyncio.sleep(0)
                await self._between_flushes.wait()

    @contextmanager
    def flushing(self) -> Iterator[None]:
        self._between_flushes.clear()
        slow_disk = asyncio.get_running_loop().call_later(_USUAL_FLUSH, self._between_flushes.set)
        try:
            yield
        finally:
            slow_disk.cancel()
            self._between_flushes.set()

    def _begin(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._flush_claimed = False
        self._began_at = time.monotonic()
        self._last_tables = {table_id for table_id, _ in waiting}
        loop = asyncio.get_running_loop()
        for _, work in waiting:
            loop.call_soon(work)
