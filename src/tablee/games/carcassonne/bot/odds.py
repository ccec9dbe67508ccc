"""Which of the tiles still to come would fill a gap, end a feature there, or join two.

A set of shapes is a number, with a bit for each.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.faces import FIELD, FREE, GAPS, Face, face_of, need_of
from tablee.games.carcassonne.rules.shapes import MODELS, by_shape

# A port is where a region meets an empty square: a side (0 to 3), or a half-side for a field.
FIRST_FIELD_PORT: Final = 4
PORTS: Final = 12
# A set of sides has a bit for each too.
SETS_OF_SIDES: Final = 16

_ENDING: Final = filled(0, GAPS * SETS_OF_SIDES)
_JOINING: Final = filled(0, GAPS * PORTS * PORTS)

# Copies are summed seven shapes at a time, from a table for each seven.
_CHUNK: Final = 7
_SUBSETS: Final = 128
_LAST: Final = 127
_NO_SUMS: Final = filled(0, _SUBSETS * (len(MODELS) // _CHUNK + 1))
# More than there are tiles in the whole box.
_NO_CHANCES: Final = vec[float]([0.0] * 256)

# A tile that fits but leaves a new opening is worth this share of one that ends the feature.
_DETOUR: Final = 0.4
# Above 0, so that one square's speed can be divided out of a region's.
_LEAST_SPEED: Final = 0.02


def _note(shape: int, face: Face, gap: i64) -> None:
    bit: i64 = 1 << shape
    ended = 0
    for segment in face.segments:
        ports = segment.sides
        if segment.feature == FIELD:
            ports = [FIRST_FIELD_PORT + half_side for half_side in segment.sides]
        elif all(need_of(gap, side) != FREE for side in ports):
            ended += sum(1 << side for side in ports)
        for one in ports:
            for other in ports:
                _JOINING[(gap * PORTS + one) * PORTS + other] |= bit
    for sides in range(SETS_OF_SIDES):
        if sides & ended == sides:
            _ENDING[gap * SETS_OF_SIDES + sides] |= bit


for _shape, _tile in enumerate(MODELS):
    for _turns in range(4):
        for _gap in face_of(_tile, _turns).gaps():
            _note(_shape, face_of(_tile, _turns), _gap)


def ending_shapes(gap: i64, sides: i64) -> i64:
    """Those that fit, and leave the cities or roads on these sides with no new opening."""
    return _ENDING[gap * SETS_OF_SIDES + sides]


def joining_shapes(gap: i64, one: i64, other: i64) -> i64:
    """Those that fit, and connect these two ports."""
    return _JOINING[(gap * PORTS + one) * PORTS + other]


def port_at(side: i64, feature: i64) -> i64:
    return FIRST_FIELD_PORT + 2 * side if feature == FIELD else side


@final
@mypyc_attr(acyclic=True)
class Odds:
    def __init__(self, tiles: vec[i64], players: i64) -> None:
        copies = by_shape(tiles)
        sums = _NO_SUMS[:]
        self._chunks: Final[i64] = (len(copies) + _CHUNK - 1) // _CHUNK
        for shape in range(self._chunks * _CHUNK):
            table = shape // _CHUNK * _SUBSETS
            bit: i64 = 1 << (shape % _CHUNK)
            own: i64 = copies[shape] if shape < len(copies) else 0
            for subset in range(bit):
                sums[table + bit + subset] = sums[table + subset] + own
        self._sums: Final = sums
        self._players: Final = float(players)
        left: i64 = 0
        for count in tiles:
            left += count
        self._each_tile: Final = 1.0 / float(max(left, i64(1)))
        # Every tile is drawn in the end, so each goes to a given seat once in `players`.
        self._ever: Final = _NO_CHANCES[: left + 1]
        missed = 1.0
        for count in range(left + 1):
            self._ever[count] = 1.0 - missed
            missed *= 1.0 - 1.0 / self._players

    def copies(self, shapes: i64) -> i64:
        sums = self._sums
        total = sums[shapes & _LAST] + sums[_SUBSETS + (shapes >> _CHUNK & _LAST)]
        total += sums[2 * _SUBSETS + (shapes >> 2 * _CHUNK & _LAST)]
        for chunk in range(i64(3), self._chunks):
            total += sums[chunk * _SUBSETS + (shapes >> chunk * _CHUNK & _LAST)]
        return total

    def next(self, shapes: i64) -> float:
        """The chance that the next tile is one of these."""
        return float(self.copies(shapes)) * self._each_tile

    def ever(self, copies: i64) -> float:
        """The chance that a given seat draws one of so many tiles."""
        return self._ever[copies]

    def pace(self, copies: float) -> float:
        """The share of the game that is left, on average, when it draws the first of them."""
        return copies / (copies + self._players + 1.0)

    def chance(self, fitting: i64, ending: i64) -> float:
        """That a square is filled, to the end of the feature that needs it."""
        return (1.0 - _DETOUR) * self.ever(ending) + _DETOUR * self.ever(fitting)

    def speed(self, gap: i64, sides: i64) -> float:
        """How soon, for a feature on those sides. A monastery is on none."""
        fitting = float(self.copies(ending_shapes(gap, 0)))
        ending = float(self.copies(ending_shapes(gap, sides)))
        return max(_LEAST_SPEED, self.pace(ending + _DETOUR * (fitting - ending)))
