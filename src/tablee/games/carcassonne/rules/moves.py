"""The moves and their notation."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.move import Move
from tablee.games.carcassonne.rules.components import FIGURES, LETTERS, PLAIN, TILE_KINDS
from tablee.games.carcassonne.rules.faces import FACES, NO_SEGMENT
from tablee.games.carcassonne.rules.geometry import WRAPPED_SQUARES, wrapped, x_of, y_of

# In the plain game a placement names no tile, since there is only one.
DRAWN_TILE: Final = -1
_SPOTS: Final = [[segment.names()[0] for segment in face.segments] for face in FACES]
_EVERY_SPOT: Final = sorted({spot for spots in _SPOTS for spot in spots})


@final
@mypyc_attr(acyclic=True)
class Draw(Move):
    def __init__(self, tile: int) -> None:
        super().__init__(f"draw {LETTERS[tile]}")
        self.tile: Final[i64] = tile


@final
@mypyc_attr(acyclic=True)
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


@final
@mypyc_attr(acyclic=True)
class Follow(Move):
    def __init__(self, figure: int, spot: str) -> None:
        super().__init__(
            f"follower {spot}" if figure == PLAIN else f"follower {FIGURES[figure]} {spot}"
        )
        self.figure: Final[i64] = figure
        # For each face, where that spot stands among its segments.
        self.places: Final = vec[i64](
            [each.index(spot) if spot in each else NO_SEGMENT for each in _SPOTS]
        )


def _follows(figure: int) -> list[list[Follow]]:
    moves = {spot: Follow(figure, spot) for spot in _EVERY_SPOT}
    return [[moves[spot] for spot in spots] for spots in _SPOTS]


DRAWS: Final = [Draw(tile) for tile in range(TILE_KINDS)]
NO_FOLLOWER: Final = Follow(PLAIN, "none")
RECALL: Final = Follow(PLAIN, "recall")
# For each figure and face, the move that puts the figure on each of its segments.
FOLLOWS: Final = [_follows(figure) for figure in range(len(FIGURES))]

# By tile, square and rotation. Each is made on first use: few squares are ever reached.
_PLACEMENTS: Final[dict[tuple[int, int, int], Place]] = {}
# The latest asked for, by tile, on a map that wraps around: a game's stay in the processor's cache.
_AT_HAND: Final = vec[vec[Place | None]]([vec[Place | None]() for _ in range(1 + TILE_KINDS)])


def placement(square: i64, turns: i64, tile: i64) -> Place:
    return _fetched(_at_hand(tile), square, turns, tile)


def placements_at(poses: vec[i64], tile: i64) -> list[Move]:
    """A pose is 4 times a square, plus the turns."""
    at_hand = _at_hand(tile)
    return [_fetched(at_hand, pose >> 2, pose & 3, tile) for pose in poses]


def _at_hand(tile: i64) -> vec[Place | None]:
    at_hand = _AT_HAND[tile - DRAWN_TILE]
    if len(at_hand) == 0:
        at_hand = _AT_HAND[tile - DRAWN_TILE] = vec[Place | None]([None] * (4 * WRAPPED_SQUARES))
    return at_hand


def _fetched(at_hand: vec[Place | None], square: i64, turns: i64, tile: i64) -> Place:
    index = wrapped(square) * 4 + turns
    move = at_hand[index]
    if move is None or move.square != square:
        move = at_hand[index] = _made(square, turns, tile)
    return move


def _made(square: i64, turns: i64, tile: i64) -> Place:
    key = (int(tile), int(square), int(turns))
    return _PLACEMENTS.get(key) or _PLACEMENTS.setdefault(key, Place(square, turns, tile))
