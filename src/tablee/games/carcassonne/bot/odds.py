"""How many of the tiles still to come would fill a gap, end a feature there, or join two."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.components import TILE_KINDS
from tablee.games.carcassonne.rules.faces import (
    FACES,
    FIELD,
    FREE,
    GAPS,
    Face,
    fitting_tiles,
    need_of,
)

# A port is where a region meets an empty square: a side (0 to 3), or a half-side for a field.
FIRST_FIELD_PORT: Final = 4
PORTS: Final = 12

# Sets of tiles, a bit for each, by gap and side, and by gap and two ports.
_ENDING: Final = filled(0, GAPS * 4)
_JOINING: Final = filled(0, GAPS * PORTS * PORTS)

# Copies are summed six tiles at a time, from a table for each six.
_CHUNK: Final = 6
_SUBSETS: Final = 64


def _note(face: Face, gap: i64) -> None:
    tile = 1 << face.tile
    for segment in face.segments:
        ports = segment.sides
        if segment.feature == FIELD:
            ports = [FIRST_FIELD_PORT + half_side for half_side in segment.sides]
        elif all(need_of(gap, side) != FREE for side in ports):
            for side in ports:
                _ENDING[gap * 4 + side] |= tile
        for one in ports:
            for other in ports:
                _JOINING[(gap * PORTS + one) * PORTS + other] |= tile


for _face in FACES:
    for _gap in _face.gaps():
        _note(_face, _gap)


class Odds:
    def __init__(self, copies: vec[i64]) -> None:
        self._sums: Final = filled(0, TILE_KINDS // _CHUNK * _SUBSETS)
        for tile in range(i64(TILE_KINDS)):
            table = tile // _CHUNK * _SUBSETS
            bit: i64 = 1 << (tile % _CHUNK)
            for subset in range(bit):
                self._sums[table + bit + subset] = self._sums[table + subset] + copies[tile]

    def fitting(self, gap: i64) -> i64:
        return self._copies(fitting_tiles(gap))

    def ending(self, gap: i64, side: i64) -> i64:
        """Tiles that fit, and leave the city or road on that side with no new opening."""
        return self._copies(_ENDING[gap * 4 + side])

    def joining(self, gap: i64, one: i64, other: i64) -> i64:
        return self._copies(_JOINING[(gap * PORTS + one) * PORTS + other])

    def _copies(self, tiles: i64) -> i64:
        total: i64 = 0
        for chunk in range(i64(TILE_KINDS // _CHUNK)):
            total += self._sums[chunk * _SUBSETS + ((tiles >> (chunk * _CHUNK)) & (_SUBSETS - 1))]
        return total
