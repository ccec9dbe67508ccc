"""The tiles still to be drawn. They have no order: each is drawn when it is needed."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.rng import Rng
from tablee.games.carcassonne.tiles import START_TILE, TILES

_COPIES: Final = vec[i64]([tile.copies for tile in TILES])
_TILES_IN_ALL: Final = sum(tile.copies for tile in TILES)


@mypyc_attr(serializable=True)
class Bag:
    def __init__(self) -> None:
        self.copies = _COPIES[:]
        self.size: i64 = _TILES_IN_ALL
        self.take(START_TILE)

    def copy(self) -> "Bag":
        twin = Bag.__new__(Bag)
        twin.copies = self.copies[:]
        twin.size = self.size
        return twin

    def pick(self, rng: Rng) -> i64:
        left = rng.below(self.size)
        tile: i64 = 0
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
