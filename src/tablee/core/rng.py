"""A small random generator (sfc32) that draws alike whether or not it is compiled."""

import operator
import os
from hashlib import blake2b
from typing import Final, SupportsIndex, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.arithmetic import total as added_up
from tablee.core.errors import BadSetup, quote_value

T = TypeVar("T")

# Masking keeps every sum within 64 bits, where compiled and plain integers agree.
_MASK: Final = 0xFFFFFFFF
_WARM_UP: Final = 12


@final
@mypyc_attr(acyclic=True)
class Rng:
    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._counter = counter

    def word(self) -> i64:
        """32 random bits."""
        result = (self._a + self._b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = self._b ^ (self._b >> 9)
        self._b = (self._c + (self._c << 3)) & _MASK
        self._c = (((self._c << 21) | (self._c >> 11)) + result) & _MASK
        return result

    def below(self, bound: i64) -> i64:
        """An integer from 0 to `bound` - 1, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: list[float]) -> int:
        """An index, drawn in proportion to its weight."""
        left = self.fraction() * added_up(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return weights.index(max(weights))

    def by_count(self, counts: list[int], total: int = 0) -> int:
        """An index, drawn in proportion to its count. Their `total` saves time, if it is known."""
        if total == 0:
            for count in counts:
                total += count
        left = int(self.below(total))
        for index, count in enumerate(counts):
            left -= count
            if left < 0:
                return index
        raise IndexError("the counts do not reach their total")

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def split(self) -> "Rng":
        """A new generator, independent of this one."""
        return _warmed(self.word(), self.word(), self.word())

    def copy(self) -> "Rng":
        """A generator that will draw the same numbers."""
        return Rng(self._a, self._b, self._c, self._counter)

    def __reduce__(self) -> tuple[object, ...]:
        return (Rng, (self._a, self._b, self._c, self._counter))


def seeded(seed: object) -> Rng:
    """A generator from a whole number of any size, or from the system's entropy for None."""
    if seed is None:
        return _from_bytes(os.urandom(12))
    if not isinstance(seed, int) and not isinstance(seed, SupportsIndex):
        raise BadSetup("bad_seed", seed=quote_value(seed))
    return keyed(hex(operator.index(seed)))


def keyed(key: str) -> Rng:
    """A generator that depends on `key` alone."""
    return _from_bytes(blake2b(key.encode(), digest_size=12).digest())


def _from_bytes(entropy: bytes) -> Rng:
    number = int.from_bytes(entropy, "big")
    return _warmed(number & _MASK, (number >> 32) & _MASK, number >> 64)


def _warmed(a: i64, b: i64, c: i64) -> Rng:
    rng = Rng(a, b, c, 1)
    for _ in range(_WARM_UP):
        rng.word()
    return rng
