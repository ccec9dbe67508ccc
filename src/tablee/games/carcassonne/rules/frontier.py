"""The empty squares that share a side with a tile."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.faces import OPEN_GAP, with_need

NO_SLOT: Final = -1

# An entry packs the square, its gap, and a byte for the tile on each side, so that keeping the
# entries sorted by square moves one number each.
_SQUARE_SHIFT: Final = 40
_GAP_SHIFT: Final = 32
_BYTE: Final = 255


@final
@mypyc_attr(serializable=True, acyclic=True)
class Frontier:
    """Its slots count from 0, in the order of their squares."""

    def __init__(self, slots: i64, start: i64) -> None:
        self._entries = filled(0, slots)
        self.size: i64 = 0
        self._insert(0, start)

    def copy(self) -> "Frontier":
        twin = Frontier.__new__(Frontier)
        twin._entries = self._entries[:]
        twin.size = self.size
        return twin

    def square(self, slot: i64) -> i64:
        return self._entries[slot] >> _SQUARE_SHIFT

    def gap(self, slot: i64) -> i64:
        return (self._entries[slot] >> _GAP_SHIFT) & _BYTE

    def neighbour(self, slot: i64, side: i64) -> i64:
        """The laid tile on a side that is not free, by its order of laying."""
        return (self._entries[slot] >> (8 * side)) & _BYTE

    def slot_of(self, square: i64) -> i64:
        slot = self._first_from(square)
        return slot if slot < self.size and self.square(slot) == square else NO_SLOT

    def remove(self, slot: i64) -> None:
        entries = self._entries
        self.size -= 1
        for later in range(slot, self.size):
            entries[later] = entries[later + 1]

    def border(self, square: i64, side: i64, laid: i64, edge: i64, near: i64) -> None:
        """Notes that the tile `laid` now shows `edge` to that side of an empty square.

        The square is sought from the slot `near`.
        """
        slot = near
        while slot > 0 and self.square(slot - 1) >= square:
            slot -= 1
        while slot < self.size and self.square(slot) < square:
            slot += 1
        if slot == self.size or self.square(slot) != square:
            self._insert(slot, square)
        gap = self.gap(slot)
        changed = gap ^ with_need(gap, side, edge)
        self._entries[slot] ^= changed << _GAP_SHIFT | laid << (8 * side)

    def _insert(self, slot: i64, square: i64) -> None:
        entries = self._entries
        for later in range(self.size, slot, -1):
            entries[later] = entries[later - 1]
        entries[slot] = square << _SQUARE_SHIFT | OPEN_GAP << _GAP_SHIFT
        self.size += 1

    def _first_from(self, square: i64) -> i64:
        """A binary search whose steps are all taken, so that the processor mispredicts none."""
        entries, least = self._entries, square << _SQUARE_SHIFT
        low: i64 = 0
        choices = self.size + 1
        while choices > 1:
            half = choices >> 1
            low += half * (entries[low + half - 1] < least)
            choices -= half
        return low
