"""How much work a search may do."""

from time import perf_counter
from typing import Final


class Budget:
    """So many positions, so many seconds from now, or whichever ends first.

    Without seconds it never reads the clock, which makes a search repeatable.
    """

    def __init__(self, effort: int | None, seconds: float | None) -> None:
        self._effort: Final = effort or 0
        self._seconds: Final = seconds or 0.0
        self._start: Final = perf_counter()
        self.positions = 0

    def spent(self) -> float:
        """The share used so far."""
        counted = self.positions / self._effort if self._effort > 0 else 0.0
        if self._seconds == 0.0:
            return counted
        return max(counted, (perf_counter() - self._start) / self._seconds)
