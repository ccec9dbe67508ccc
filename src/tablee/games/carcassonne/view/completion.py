"""Whether the tiles that are left can still complete a city, a road or a monastery."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.faces import (
    FEATURES,
    MONASTERY,
    OPEN_GAP,
    Face,
    face_of,
    fitting_turns,
    with_need,
)
from tablee.games.carcassonne.rules.geometry import SQUARES, around, beside, opposite
from tablee.games.carcassonne.rules.shapes import MODELS, by_shape, fitting_shapes

# Enough to decide over 99 features in 100, and to keep a view quick.
_MOST_TRIES: Final = 150
_EMPTY_MAP: Final = vec[u8]([0] * SQUARES)


def _closing_first(feature: int) -> list[int]:
    openings: list[int] = []
    for tile in MODELS:
        own = [len(each.sides) for each in face_of(tile, 0).segments if each.feature == feature]
        openings.append(max(own) if own else 0)
    return sorted(range(len(MODELS)), key=openings.__getitem__)


_SHAPES_TO_TRY: Final = [_closing_first(feature) for feature in range(len(FEATURES))]


class Completion:
    """Fills the squares that a feature needs, and those that they make it need, in every way.

    Tiles are tried on a plain map, since laying them on a board would join every field too.
    An end is where the feature enters a square: four times the square, plus the side.
    """

    def __init__(self, board: Board, copies: vec[i64]) -> None:
        self._board: Final = board
        self._faces: Final = [board.face(laid) for laid in range(len(board.squares))]
        # By square, its tile's place in that list, from 1.
        self._map: Final = _EMPTY_MAP[:]
        for laid in range(len(self._faces)):
            self._map[board.squares[laid]] = laid + 1
        self._copies: Final = by_shape(copies)
        self._left: i64 = 0
        self.shapes_left: i64 = 0
        for shape in range(i64(len(self._copies))):
            self._left += self._copies[shape]
            self.shapes_left |= min(self._copies[shape], 1) << shape
        self._tries: i64 = 0

    def is_possible(self, root: i64) -> bool | None:
        """None if it is too hard to tell."""
        segment, square = self._board.segment(root), self._board.square_of(root)
        if segment.feature >= MONASTERY:
            ends = vec[i64]([4 * each for each in around(square)])
        else:
            ends = self._through(vec[i64]([4 * square + segment.sides[0]]), square)
        self._tries = 0
        if self._completes(segment.feature, ends):
            return True
        return False if self._tries < _MOST_TRIES else None

    def _completes(self, feature: i64, ends: vec[i64]) -> bool:
        squares = vec[i64]()
        for end in ends:
            if self._map[end // 4] == 0 and end // 4 not in squares:
                squares = append(squares, end // 4)
        if len(squares) == 0 or len(squares) > self._left:
            return len(squares) == 0
        square = self._hardest(squares)
        gap = self._gap(square)
        shapes = fitting_shapes(gap) & self.shapes_left
        for each in _SHAPES_TO_TRY[feature]:
            shape: i64 = each
            if shapes >> shape & 1 and self._tries < _MOST_TRIES:
                tile = MODELS[shape]
                for turns in range(i64(4)):
                    if fitting_turns(tile, gap) >> turns & 1:
                        self._lay(square, shape, face_of(tile, turns))
                        after = ends if feature >= MONASTERY else self._through(ends, square)
                        completed = self._completes(feature, after)
                        self._lift(square, shape)
                        if completed:
                            return True
        return False

    def _through(self, ends: vec[i64], square: i64) -> vec[i64]:
        """A city's or a road's ends, with all those that the tile on that square leads to."""
        found = ends[:]
        for end in ends:
            if end // 4 == square:
                found = self._follow(found, end)
        return found

    def _follow(self, found: vec[i64], end: i64) -> vec[i64]:
        square = end // 4
        if self._map[square] != 0:
            face = self._face_on(square)
            for side in face.segments[face.segment_at_side[end % 4]].sides:
                onward = 4 * beside(square, side) + opposite(side)
                if onward not in found:
                    found = self._follow(append(found, onward), onward)
        return found

    def _hardest(self, squares: vec[i64]) -> i64:
        """The first square that the fewest shapes fit, where a dead end shows soonest."""
        least: i64 = (len(MODELS) + 1) * SQUARES
        for square in squares:
            gap = self._gap(square)
            if gap != OPEN_GAP:
                shapes: i64 = int(fitting_shapes(gap) & self.shapes_left).bit_count()
                least = min(least, shapes * SQUARES + square)
        return least % SQUARES

    def _gap(self, square: i64) -> i64:
        gap: i64 = OPEN_GAP
        for side in range(i64(4)):
            neighbour = beside(square, side)
            if self._map[neighbour] != 0:
                gap = with_need(gap, side, self._face_on(neighbour).edges[opposite(side)])
        return gap

    def _face_on(self, square: i64) -> Face:
        return self._faces[i64(self._map[square]) - 1]

    def _lay(self, square: i64, shape: i64, face: Face) -> None:
        self._faces.append(face)
        self._map[square] = len(self._faces)
        self._tries += 1
        self._left -= 1
        self._copies[shape] -= 1
        if self._copies[shape] == 0:
            self.shapes_left ^= 1 << shape

    def _lift(self, square: i64, shape: i64) -> None:
        self._faces.pop()
        self._map[square] = 0
        self._left += 1
        self._copies[shape] += 1
        self.shapes_left |= 1 << shape
