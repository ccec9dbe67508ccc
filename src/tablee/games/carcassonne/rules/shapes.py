"""Tiles whose sides connect alike have one shape. There are few enough for a set to be one number.

The river's tiles have none, since they fill no gap.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.components import FIRST_RIVER_TILE
from tablee.games.carcassonne.rules.faces import GAPS, face_of, fitting_turns

_OUTLINES: Final = [
    min([face_of(tile, turns).outline() for turns in range(4)]) for tile in range(FIRST_RIVER_TILE)
]
_SHAPES: Final = list(dict.fromkeys(_OUTLINES))
_SHAPE_OF: Final = vec[i64]([_SHAPES.index(outline) for outline in _OUTLINES])
# The first tile of each shape, which stands for it.
MODELS: Final = vec[i64]([_OUTLINES.index(shape) for shape in _SHAPES])
_FITTING: Final = vec[i64](
    [
        sum([1 << shape for shape, tile in enumerate(MODELS) if fitting_turns(tile, gap)])
        for gap in range(GAPS)
    ]
)


def fitting_shapes(gap: i64) -> i64:
    """A bit for each shape that fits the gap."""
    return _FITTING[gap]


def by_shape(copies: vec[i64]) -> vec[i64]:
    """From the copies of each kind of tile to those of each shape, up to the last in play."""
    shapes = filled(0, len(MODELS))
    last: i64 = 0
    for tile in range(i64(min(len(copies), len(_SHAPE_OF)))):
        shapes[_SHAPE_OF[tile]] += copies[tile]
        last = max(last, _SHAPE_OF[tile])
    return shapes[: last + 1]
