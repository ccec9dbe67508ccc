"""Whether the tiles that are left can still complete a city, a road or a monastery."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import TILE_KINDS
from tablee.games.carcassonne.rules.faces import (
    FEATURES,
    MONASTERY,
    OPEN_GAP,
    Face,
    face_of,
    fitting_tiles,
    fitting_turns,
    with_need,
)
from tablee.games.carcassonne.rules.geometry import around, beside, opposite

# Enough to decide over 99 features in 100, and to keep a view quick.
_MOST_TRIES: Final = 150


def _closing_first(feature: int) -> list[int]:
    openings: list[int] = []
    for tile in range(TILE_KINDS):
        own = [len(each.sides) for each in face_of(tile, 0).segments if each.feature == feature]
        openings.append(max(own) if own else 0)
    return sorted(range(TILE_KINDS), key=openings.__getitem__)


_TILES_TO_TRY: Final = [_closing_first(feature) for feature in range(len(FEATURES))]


class Completion:
    """Fills the squares that a feature needs, and those that they make it need, in every way.

    Tiles are tried on a plain map, since laying them on a board would join every field too.
    An end is where the feature enters a square: four times the square, plus the side.
    """

    def __init__(self, board: Board, copies: vec[i64]) -> None:
        self._board: Final = board
        self._faces: Final = {int(at): board.face(laid) for laid, at in enumerate(board.squares)}
        self._copies: Final = copies[:]
        self._left: i64 = 0
        self.kinds_left: i64 = 0
        for tile in range(i64(TILE_KINDS)):
            self._left += copies[tile]
            self.kinds_left |= min(copies[tile], 1) << tile
        self._tries: i64 = 0

    def is_possible(self, root: i64) -> bool | None:
        """None if it is too hard to tell."""
        segment, square = self._board.segment(root), self._board.square_of(root)
        if segment.feature == MONASTERY:
            ends = [4 * each for each in around(square)]
        else:
            ends = [int(4 * square + segment.sides[0])]
        self._tries = 0
        if self._completes(segment.feature, ends, set()):
            return True
        return False if self._tries < _MOST_TRIES else None

    def _completes(self, feature: i64, ends: list[int], passed: set[int]) -> bool:
        ends = self._open_ends(feature, ends, passed)
        squares = sorted({end // 4 for end in ends})
        if not squares or len(squares) > self._left:
            return not squares
        square, gap = self._hardest(squares)
        kinds = fitting_tiles(gap) & self.kinds_left
        for each in _TILES_TO_TRY[feature]:
            tile: i64 = each
            if kinds >> tile & 1 and self._tries < _MOST_TRIES:
                for turns in range(i64(4)):
                    if fitting_turns(tile, gap) >> turns & 1:
                        self._lay(square, face_of(tile, turns))
                        completed = self._completes(feature, ends, passed.copy())
                        self._lift(square)
                        if completed:
                            return True
        return False

    def _open_ends(self, feature: i64, ends: list[int], passed: set[int]) -> list[int]:
        """Follows a city or a road through the tiles, to the empty squares that it runs into."""
        pending = ends.copy()
        found: list[int] = []
        while pending:
            end = pending.pop()
            square: i64 = end // 4
            face = self._faces.get(square)
            if face is None:
                found.append(end)
            elif feature != MONASTERY and end not in passed:
                for side in face.segments[face.segment_at_side[end % 4]].sides:
                    passed.add(4 * square + side)
                    pending.append(4 * beside(square, side) + opposite(side))
        return found

    def _hardest(self, squares: list[int]) -> tuple[i64, i64]:
        """The square that the fewest kinds of tile fit, where a dead end shows soonest; its gap."""
        fewest = TILE_KINDS + 1
        hardest: tuple[i64, i64] = (0, 0)
        for square in squares:
            gap = self._gap(square)
            kinds = int(fitting_tiles(gap) & self.kinds_left).bit_count()
            if kinds < fewest and gap != OPEN_GAP:
                fewest, hardest = kinds, (square, gap)
        return hardest

    def _gap(self, square: i64) -> i64:
        gap: i64 = OPEN_GAP
        for side in range(i64(4)):
            face = self._faces.get(beside(square, side))
            if face is not None:
                gap = with_need(gap, side, face.edges[opposite(side)])
        return gap

    def _lay(self, square: i64, face: Face) -> None:
        self._faces[square] = face
        self._tries += 1
        self._left -= 1
        self._copies[face.tile] -= 1
        if self._copies[face.tile] == 0:
            self.kinds_left ^= 1 << face.tile

    def _lift(self, square: i64) -> None:
        tile = self._faces.pop(square).tile
        self._left += 1
        self._copies[tile] += 1
        self.kinds_left |= 1 << tile
