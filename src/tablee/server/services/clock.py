"""Play time: the time on the wall, less all the time during which no node was up."""

import time
from collections.abc import Callable

from tablee.server.settings import Settings
from tablee.server.store import site
from tablee.server.store.threads import Store
from tablee.server.table.timing import Moment

BEAT_SECONDS = 1.0
# A longer silence of every node is downtime: a restart, a sleeping laptop, a lost database.
LONGEST_GAP = 3.0
_LONGEST_GAP_AT_START = 1.2 * BEAT_SECONDS


class Clock:
    def __init__(
        self, store: Store, settings: Settings, wall: Callable[[], float] = time.time
    ) -> None:
        self.wall = wall
        self.downtime = 0.0
        # Event after each stretch of downtime, which moves every deadline on the wall.
        self.on_resume: list[Callable[[], None]] = []
        self._store = store
        self._settings = settings
        self._last_beat: float | None = None

    def now(self) -> float:
        wall = self.wall()
        if self._last_beat is not None:
            # The next beat will find that a longer gap was downtime.
            wall = min(wall, self._last_beat + LONGEST_GAP)
        return wall - self.downtime

    def moment(self) -> Moment:
        return Moment.at(self.now(), self.wall(), self._settings)

    async def beat(self) -> None:
        wall = self.wall()
        gap = _LONGEST_GAP_AT_START if self._last_beat is None else LONGEST_GAP
        before = self.downtime
        self.downtime = await self._store.write(site.beat, wall, gap)
        self._last_beat = wall
        if self.downtime != before:
            for listener in self.on_resume:
                listener()
