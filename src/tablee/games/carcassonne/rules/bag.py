"""The tiles still to be drawn. They have no order: each is drawn when it is needed."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.rng import Rng
from tablee.games.carcassonne.rules.options import Variant


@final
@mypyc_attr(serializable=True, acyclic=True)
class Bag:
    def __init__(self, variant: Variant) -> None:
        self.copies = variant.copies[:]
        self.size: i64 = variant.tiles
        self.take(variant.start)

    def copy(self) -> "Bag":
        twin = Bag.__new__(Bag)
        twin.copies = self.copies[:]
        twin.size = self.size
        return twin

    def copies_with(self, hands: list[list[int]]) -> vec[i64]:
        copies = self.copies[:]
        for hand in hands:
            for tile in hand:
                copies[tile] += 1
        return copies

    def pick(self, rng: Rng) -> i64:
        return self.pick_from(0, self.size, rng)

    def pick_from(self, tile: i64, count: i64, rng: Rng) -> i64:
        """One of the first `count` copies, from that kind of tile on."""
        left = rng.below(count)
        while left >= self.copies[tile]:
            left -= self.copies[tile]
            tile += 1
        return tile

    def take(self, tile: i64) -> None:
        self.copies[tile] -= 1
        self.size -= 1

    def put_back(self, tile: i64) -> None:
        self.copies[tile] += 1
        self.size += 1
