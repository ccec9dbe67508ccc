"""The moves and their notation."""

from typing import Final

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.faces import NO_SEGMENT, face_of
from tablee.games.carcassonne.geometry import SQUARES, x_of, y_of
from tablee.games.carcassonne.tiles import LETTERS, TILE_KINDS

# In the plain game a placement names no tile, since there is only one.
DRAWN_TILE: Final = -1


class Draw(Move):
    def __init__(self, tile: int) -> None:
        super().__init__(f"draw {LETTERS[tile]}")
        self.tile: Final = tile


class Place(Move):
    def __init__(self, square: i64, turns: i64, tile: i64) -> None:
        named = "" if tile == DRAWN_TILE else f" {LETTERS[tile]}"
        super().__init__(f"place {x_of(square)},{y_of(square)} {90 * turns}{named}")
        self.square: Final = square
        self.turns: Final = turns
        self.tile: Final = tile

    def __reduce__(self) -> tuple[object, ...]:
        # Another process may not have made it yet.
        return (placement, (self.square, self.turns, self.tile))


class Follow(Move):
    def __init__(self, spot: str) -> None:
        super().__init__(f"follower {spot}")
        # For each face, where that spot stands among its segments.
        self.places: Final = [_place_of(spot, number) for number in range(4 * TILE_KINDS)]


def _spots_of(face_number: int) -> list[str]:
    return [segment.names()[0] for segment in face_of(face_number // 4, face_number % 4).segments]


_SPOTS: Final = [_spots_of(number) for number in range(4 * TILE_KINDS)]


def _place_of(spot: str, face_number: int) -> int:
    spots = _SPOTS[face_number]
    return spots.index(spot) if spot in spots else NO_SEGMENT


DRAWS: Final = [Draw(tile) for tile in range(TILE_KINDS)]
NO_FOLLOWER: Final = Follow("none")
_FOLLOWS: Final = {
    "none": NO_FOLLOWER,
    **{spot: Follow(spot) for spot in sorted({spot for spots in _SPOTS for spot in spots})},
}
# For each face, the move that puts a follower on each of its segments.
FOLLOWS_BY_FACE: Final = [[_FOLLOWS[spot] for spot in spots] for spots in _SPOTS]

# By square, then by tile and rotation.
_PLACEMENTS: Final[list[list[Place | None] | None]] = [None] * SQUARES
_NONE_YET: Final[list[Place | None]] = [None] * (4 * (1 + TILE_KINDS))


def placement(square: i64, turns: i64, tile: i64) -> Place:
    """Made on first use: few of the possible squares are ever reached."""
    moves = _PLACEMENTS[square]
    if moves is None:
        moves = _PLACEMENTS[square] = _NONE_YET.copy()
    index = (tile - DRAWN_TILE) * 4 + turns
    move = moves[index]
    if move is None:
        move = moves[index] = Place(square, turns, tile)
    return move
