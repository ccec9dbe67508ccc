"""Keeps Python's garbage collections too short for a player to notice.

Python collects when allocations outnumber frees. A move frees as much as it allocates, so left
alone it waits until every table's objects are young, then takes a tenth of a second over them.
"""

import gc
from itertools import count

from tablee.server.table.model import Change

_CHANGES_PER_YOUNG_COLLECTION = 25
# A full one walks every table and socket.
_CHANGES_PER_FULL_COLLECTION = 100_000


class Collector:
    def __init__(self) -> None:
        self._changes = count(1)
        gc.freeze()
        # The middle generation is never left to grow: a crowd that comes would fill it.
        gc.set_threshold(10_000, 0, 1000)

    def stored(self, change: Change) -> None:
        changes = next(self._changes)
        if changes % _CHANGES_PER_FULL_COLLECTION == 0:
            gc.collect()
        elif changes % _CHANGES_PER_YOUNG_COLLECTION == 0:
            gc.collect(1)
