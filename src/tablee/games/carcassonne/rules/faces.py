"""Every tile in every rotation, and the gaps that each fits, worked out once."""

from itertools import accumulate
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.components import TILE_KINDS, TILES
from tablee.games.carcassonne.rules.events import Feature, Goods, Mark
from tablee.games.carcassonne.rules.geometry import HALF_SIDES, SIDES
from tablee.games.carcassonne.rules.tile import Tile

CITY: Final = 0
ROAD: Final = 1
FIELD: Final = 2
MONASTERY: Final = 3
# It is completed and scored as a monastery is, so rules ask for `>= MONASTERY`.
GARDEN: Final = 4
FEATURES: Final[list[Feature]] = ["city", "road", "field", "monastery", "garden"]

# What a side of an empty square faces: a CITY, a ROAD, a FIELD, or no tile.
# The river counts as a FIELD, as its banks are: only one square ever faces it.
FREE: Final = 3
# The four together are the square's gap, two bits a side.
OPEN_GAP: Final = 255
GAPS: Final = 256

NO_SEGMENT: Final = -1
AROUND_A_MONASTERY: Final = 8


@final
class Segment:
    """One piece of a feature on a rotated tile."""

    def __init__(self, feature: int, index: int, sides: list[int]) -> None:
        self.feature: Final[i64] = feature
        # Its place among the tile's segments of that feature at rotation 0, as the art has them.
        self.index: Final = index
        # Sides, or half-sides for a field.
        self.sides: Final = sorted(sides)
        self.pennants: i64 = 0
        self.mark: Mark | None = None
        self.goods: Goods | None = None
        self.openings: Final[i64] = AROUND_A_MONASTERY if feature >= MONASTERY else len(sides)
        # For a field, where the cities that it touches stand among the face's segments.
        self.cities = vec[i64]()

    def names(self) -> list[str]:
        """Its names in the notation; moves are listed under the first."""
        if self.feature >= MONASTERY:
            return [FEATURES[self.feature]]
        if not self.sides:
            return ["field inner"]
        names = HALF_SIDES if self.feature == FIELD else SIDES
        return [f"{FEATURES[self.feature]} {names[side]}" for side in self.sides]


@final
class Face:
    """A tile turned clockwise by `turns` quarters."""

    def __init__(self, tile: int, turns: int) -> None:
        self.tile: Final[i64] = tile
        self.turns: Final[i64] = turns
        # In the order in which follower moves are listed.
        self.segments: Final = _segments(TILES[tile], turns)
        self.river: Final = vec[i64](_sides(TILES[tile].river, turns))
        self.edges: Final = filled(FIELD, 4)
        self.segment_at_side: Final = filled(NO_SEGMENT, 4)
        self.field_at_half_side: Final = filled(NO_SEGMENT, 8)
        for place, segment in enumerate(self.segments):
            for side in segment.sides:
                if segment.feature == FIELD:
                    self.field_at_half_side[side] = place
                else:
                    self.segment_at_side[side] = place
                    self.edges[side] = segment.feature
        # Its edges, as a gap.
        self.shows: i64 = OPEN_GAP
        for side in range(4):
            self.shows = with_need(self.shows, side, self.edges[side])
        # A monastery or a garden is its last segment.
        self.has_monastery: Final = self.segments[-1].feature >= MONASTERY

    def look(self) -> str:
        """The same for rotations that no player could tell apart."""
        segments = [(each.sides, each.pennants, each.mark, each.goods) for each in self.segments]
        return repr((segments, [int(side) for side in self.river]))

    def outline(self) -> str:
        """The same for faces whose sides connect alike, whatever else is drawn on them."""
        return repr([(each.feature, each.sides) for each in self.segments if each.sides])

    def gaps(self) -> list[int]:
        """Every gap that it fits."""
        gaps = [OPEN_GAP]
        for side in range(4):
            gaps += [with_need(gap, side, self.edges[side]) for gap in gaps]
        return gaps

    def clash(self, gap: i64) -> i64:
        """The first side that does not match the gap, or -1."""
        for side in range(i64(4)):
            need = need_of(gap, side)
            if need != FREE and need != self.edges[side]:
                return side
        return -1


def need_of(gap: i64, side: i64) -> i64:
    return (gap >> (2 * side)) & 3


def with_need(gap: i64, side: i64, need: i64) -> i64:
    return gap & ~(3 << (2 * side)) | need << (2 * side)


def _sides(text: str, turns: int) -> list[int]:
    return sorted([(SIDES.index(name) + turns) % 4 for name in text.split()])


def _segments(tile: Tile, turns: int) -> list[Segment]:
    def half_sides(text: str) -> list[int]:
        return [(HALF_SIDES.index(name) + 2 * turns) % 8 for name in text.split()]

    cities = [Segment(CITY, i, _sides(text, turns)) for i, text in enumerate(tile.cities)]
    roads = [Segment(ROAD, i, _sides(text, turns)) for i, text in enumerate(tile.roads)]
    fields = [Segment(FIELD, i, half_sides(text)) for i, text in enumerate(tile.fields)]
    if cities:
        cities[0].pennants, cities[0].goods = int(tile.pennant), tile.goods
    if tile.mark is not None:
        (roads if tile.mark == "inn" else cities)[0].mark = tile.mark
    segments = sorted(cities + roads + fields, key=lambda s: (s.feature, not s.sides, s.sides))
    if tile.monastery or tile.garden_of:
        segments.append(Segment(MONASTERY if tile.monastery else GARDEN, 0, []))
    for field, touched in zip(fields, tile.fields.values(), strict=True):
        field.cities = vec[i64]([segments.index(cities[city]) for city in touched])
    return segments


# By face number.
FACES: Final = [Face(tile, turns) for tile in range(TILE_KINDS) for turns in range(4)]


def face_number(tile: i64, turns: i64) -> i64:
    return tile * 4 + turns


def face_of(tile: i64, turns: i64) -> Face:
    return FACES[face_number(tile, turns)]


_LOOKS: Final = [face.look() for face in FACES]


def listed_turns(tile: int, turns: int) -> int:
    """The smallest rotation that looks the same, under which a placement is listed."""
    return _LOOKS[4 * tile : 4 * tile + 4].index(_LOOKS[face_number(tile, turns)])


def _fitting_turns() -> bytes:
    fitting = bytearray(TILE_KINDS * GAPS)
    for face in FACES:
        if listed_turns(face.tile, face.turns) == face.turns:
            for gap in face.gaps():
                fitting[face.tile * GAPS + gap] |= 1 << face.turns
    return bytes(fitting)


# What is read at every turn is kept as bytes, which stay in the processor's cache.
_FITTING_TURNS: Final = _fitting_turns()
_SEGMENT_AT_SIDE: Final = bytes([at & 255 for face in FACES for at in face.segment_at_side])
_FIELD_AT_HALF_SIDE: Final = bytes([at & 255 for face in FACES for at in face.field_at_half_side])
_SHOWS: Final = bytes([int(face.shows) for face in FACES])

# Segments are numbered face after face.
SEGMENTS: Final = vec[Segment]([segment for face in FACES for segment in face.segments])
_FIRST_SEGMENTS: Final = vec[i64](accumulate([len(face.segments) for face in FACES], initial=0))
_FEATURE_OF: Final = bytes([int(segment.feature) for segment in SEGMENTS])
_OPENINGS_OF: Final = bytes([int(segment.openings) for segment in SEGMENTS])


def first_segment(face: i64) -> i64:
    return _FIRST_SEGMENTS[face]


def feature_of(segment: i64) -> i64:
    return _FEATURE_OF[segment]


def openings_of(segment: i64) -> i64:
    return _OPENINGS_OF[segment]


def edge_at_side(face: i64, side: i64) -> i64:
    return need_of(_SHOWS[face], side)


def segment_at_side(face: i64, side: i64) -> i64:
    """Where the city or road that reaches that side stands among the face's segments."""
    return _SEGMENT_AT_SIDE[4 * face + side]


def field_at_half_side(face: i64, half_side: i64) -> i64:
    return _FIELD_AT_HALF_SIDE[8 * face + half_side]


def fitting_turns(tile: i64, gap: i64) -> i64:
    """A bit for each rotation that fits the gap, and is the one listed among its look-alikes."""
    return _FITTING_TURNS[tile * GAPS + gap]
