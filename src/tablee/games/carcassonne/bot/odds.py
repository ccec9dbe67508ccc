"""How many of the tiles still to come would fill a gap, end a feature there, or join two."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.faces import (
    FIELD,
    FREE,
    GAPS,
    Face,
    face_of,
    need_of,
)
from tablee.games.carcassonne.rules.shapes import MODELS, by_shape, fitting_shapes

# A port is where a region meets an empty square: a side (0 to 3), or a half-side for a field.
FIRST_FIELD_PORT: Final = 4
PORTS: Final = 12

# Sets of shapes, a bit for each, by gap and side, and by gap and two ports.
_ENDING: Final = filled(0, GAPS * 4)
_JOINING: Final = filled(0, GAPS * PORTS * PORTS)

# Copies are summed six shapes at a time, from a table for each six.
_CHUNK: Final = 6
_SUBSETS: Final = 64
_UNCOUNTED: Final = filled(-1, GAPS)


def _note(shape: int, face: Face, gap: i64) -> None:
    bit: i64 = 1 << shape
    for segment in face.segments:
        ports = segment.sides
        if segment.feature == FIELD:
            ports = [FIRST_FIELD_PORT + half_side for half_side in segment.sides]
        elif all(need_of(gap, side) != FREE for side in ports):
            for side in ports:
                _ENDING[gap * 4 + side] |= bit
        for one in ports:
            for other in ports:
                _JOINING[(gap * PORTS + one) * PORTS + other] |= bit


for _shape, _tile in enumerate(MODELS):
    for _turns in range(4):
        for _gap in face_of(_tile, _turns).gaps():
            _note(_shape, face_of(_tile, _turns), _gap)


@final
class Odds:
    def __init__(self, tiles: vec[i64]) -> None:
        copies = by_shape(tiles)
        self._chunks: Final[i64] = (len(copies) + _CHUNK - 1) // _CHUNK
        self._sums: Final = filled(0, self._chunks * _SUBSETS)
        self._fitting: Final = _UNCOUNTED[:]
        for shape in range(self._chunks * _CHUNK):
            table = shape // _CHUNK * _SUBSETS
            bit: i64 = 1 << (shape % _CHUNK)
            own: i64 = copies[shape] if shape < len(copies) else 0
            for subset in range(bit):
                self._sums[table + bit + subset] = self._sums[table + subset] + own

    def fitting(self, gap: i64) -> i64:
        if self._fitting[gap] < 0:
            self._fitting[gap] = self._copies(fitting_shapes(gap))
        return self._fitting[gap]

    def ending(self, gap: i64, side: i64) -> i64:
        """Tiles that fit, and leave the city or road on that side with no new opening."""
        return self._copies(_ENDING[gap * 4 + side])

    def joining(self, gap: i64, one: i64, other: i64) -> i64:
        return self._copies(_JOINING[(gap * PORTS + one) * PORTS + other])

    def _copies(self, shapes: i64) -> i64:
        total: i64 = 0
        for chunk in range(self._chunks if shapes != 0 else 0):
            total += self._sums[chunk * _SUBSETS + ((shapes >> (chunk * _CHUNK)) & (_SUBSETS - 1))]
        return total
