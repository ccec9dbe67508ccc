"""Every tile in every rotation, and the gaps that each fits, worked out once."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.geometry import HALF_SIDES, SIDES
from tablee.games.carcassonne.tiles import TILE_KINDS, TILES, Tile

CITY: Final = 0
ROAD: Final = 1
FIELD: Final = 2
MONASTERY: Final = 3
FEATURES: Final = ["city", "road", "field", "monastery"]

# What a side of an empty square faces: a CITY, a ROAD, a FIELD, or no tile.
FREE: Final = 3
# The four together are the square's gap, two bits a side.
OPEN_GAP: Final = 255
GAPS: Final = 256

NO_SEGMENT: Final = -1
AROUND_A_MONASTERY: Final = 8


class Segment:
    """One piece of city, road, field or monastery on a rotated tile."""

    def __init__(self, feature: int, index: int, sides: list[int], pennants: int = 0) -> None:
        self.feature: Final[i64] = feature
        # Its place among the tile's segments of that feature at rotation 0, as the art has them.
        self.index: Final = index
        # Sides, or half-sides for a field.
        self.sides: Final = sorted(sides)
        self.pennants: Final[i64] = pennants
        self.openings: Final[i64] = AROUND_A_MONASTERY if feature == MONASTERY else len(sides)
        # For a field, where the cities that it touches stand among the face's segments.
        self.cities = vec[i64]()

    def names(self) -> list[str]:
        """Its names in the notation; moves are listed under the first."""
        if self.feature == MONASTERY:
            return [FEATURES[MONASTERY]]
        names = HALF_SIDES if self.feature == FIELD else SIDES
        return [f"{FEATURES[self.feature]} {names[side]}" for side in self.sides]


class Face:
    """A tile turned clockwise by `turns` quarters."""

    def __init__(self, tile: int, turns: int) -> None:
        self.tile: Final[i64] = tile
        self.turns: Final[i64] = turns
        # In the order in which follower moves are listed.
        self.segments: Final = _segments(TILES[tile], turns)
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

    def looks_like(self, other: "Face") -> bool:
        return [each.names() for each in self.segments] == [each.names() for each in other.segments]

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


def _segments(tile: Tile, turns: int) -> list[Segment]:
    def sides(text: str) -> list[int]:
        return [(SIDES.index(name) + turns) % 4 for name in text.split()]

    def half_sides(text: str) -> list[int]:
        return [(HALF_SIDES.index(name) + 2 * turns) % 8 for name in text.split()]

    pennants = int(tile.pennant)
    cities = [Segment(CITY, i, sides(text), pennants) for i, text in enumerate(tile.cities)]
    roads = [Segment(ROAD, i, sides(text)) for i, text in enumerate(tile.roads)]
    fields = [Segment(FIELD, i, half_sides(text)) for i, text in enumerate(tile.fields)]
    monasteries = [Segment(MONASTERY, 0, [])] if tile.monastery else []
    segments = sorted(cities + roads + fields + monasteries, key=lambda s: (s.feature, s.sides))
    for field, touched in zip(fields, tile.fields.values(), strict=True):
        field.cities = vec[i64]([segments.index(cities[city]) for city in touched])
    return segments


_FACES: Final = [Face(tile, turns) for tile in range(TILE_KINDS) for turns in range(4)]


def face_number(tile: i64, turns: i64) -> i64:
    return tile * 4 + turns


def numbered_face(number: i64) -> Face:
    return _FACES[number]


def face_of(tile: i64, turns: i64) -> Face:
    return _FACES[face_number(tile, turns)]


def listed_turns(tile: int, turns: int) -> int:
    """The smallest rotation that looks the same, under which a placement is listed."""
    face = face_of(tile, turns)
    return min(other for other in range(4) if face_of(tile, other).looks_like(face))


def _fit_table() -> vec[i64]:
    table = filled(0, TILE_KINDS * GAPS)
    for face in _FACES:
        if listed_turns(face.tile, face.turns) == face.turns:
            for gap in face.gaps():
                table[face.tile * GAPS + gap] |= 1 << face.turns
    return table


_FITS: Final = _fit_table()


def fitting_turns(tile: i64, gap: i64) -> i64:
    """A bit for each rotation that fits the gap, and is the one listed among its look-alikes."""
    return _FITS[tile * GAPS + gap]


def fits(tile: i64, gap: i64) -> bool:
    return fitting_turns(tile, gap) != 0
