"""Whether the tiles that are left can still complete a city, a road or a monastery."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.carcassonne.board import Board
from tablee.games.carcassonne.faces import FEATURES, MONASTERY, face_of, fitting_turns
from tablee.games.carcassonne.frontier import NO_SLOT
from tablee.games.carcassonne.geometry import beside
from tablee.games.carcassonne.tiles import TILE_KINDS

# Enough to decide over 99 features in 100, and to keep a view quick.
_MOST_TRIES: Final = 150


def _closing_first(feature: int) -> list[int]:
    openings: list[int] = []
    for tile in range(TILE_KINDS):
        own = [len(each.sides) for each in face_of(tile, 0).segments if each.feature == feature]
        openings.append(max(own) if own else 0)
    return sorted(range(TILE_KINDS), key=openings.__getitem__)


_TILES_TO_TRY: Final = [_closing_first(feature) for feature in range(len(FEATURES))]


def can_be_completed(board: Board, root: i64, copies: vec[i64]) -> bool | None:
    """None if it is too hard to tell. `copies` counts each kind of tile still to be laid."""
    search = _Search(copies)
    if search.completes(board, root):
        return True
    return False if search.tries < _MOST_TRIES else None


class _Search:
    """Fills the squares that a feature needs, and those that they make it need, in every way."""

    def __init__(self, copies: vec[i64]) -> None:
        self.copies = copies[:]
        self.left: i64 = 0
        for count in copies:
            self.left += count
        self.tries: i64 = 0

    def completes(self, board: Board, node: i64) -> bool:
        root = board.regions.find(node)
        if board.complete(root):
            return True
        feature = board.segment(root).feature
        slots = _slots_around(board, root) if feature == MONASTERY else _slots_ahead(board, root)
        needed: i64 = board.regions.openings(root) if feature == MONASTERY else len(slots)
        if needed > self.left:
            return False
        slot = self._hardest(board, slots)
        square, gap = board.frontier.square(slot), board.frontier.gap(slot)
        for tile in _TILES_TO_TRY[feature]:
            if self.copies[tile] == 0 or self.tries >= _MOST_TRIES:
                continue
            rotations = fitting_turns(tile, gap)
            for turns in range(i64(4)):
                if rotations >> turns & 1 and self._lays(board, root, tile, turns, square):
                    return True
        return False

    def _lays(self, board: Board, root: i64, tile: i64, turns: i64, square: i64) -> bool:
        """Whether the feature can be completed with that tile on that square."""
        after = board.copy()
        after.lay(tile, turns, square)
        self.tries += 1
        self.copies[tile] -= 1
        self.left -= 1
        completed = self.completes(after, root)
        self.copies[tile] += 1
        self.left += 1
        return completed

    def _hardest(self, board: Board, slots: list[int]) -> i64:
        """The slot that the fewest kinds of tile fit, where a dead end shows soonest."""
        if len(slots) == 1:
            return slots[0]
        kinds = [self._kinds_fitting(board.frontier.gap(slot)) for slot in slots]
        return slots[kinds.index(min(kinds))]

    def _kinds_fitting(self, gap: i64) -> int:
        kinds = 0
        for tile in range(i64(TILE_KINDS)):
            if self.copies[tile] > 0 and fitting_turns(tile, gap):
                kinds += 1
        return kinds


def _slots_ahead(board: Board, root: i64) -> list[int]:
    """The frontier's slots that a city or a road runs into."""
    squares: list[int] = []
    for node in board.nodes_in(root):
        square = board.squares[board.laid_of(node)]
        squares += [int(beside(square, side)) for side in board.segment(node).sides]
    return _slots_of(board, squares)


def _slots_around(board: Board, monastery: i64) -> list[int]:
    middle = board.squares[board.laid_of(monastery)]
    squares: list[int] = []
    for side in range(4):
        neighbour = beside(middle, side)
        squares += [int(neighbour), int(beside(neighbour, (side + 1) % 4))]
    return _slots_of(board, squares)


def _slots_of(board: Board, squares: list[int]) -> list[int]:
    return sorted({int(board.frontier.slot_of(square)) for square in squares} - {NO_SLOT})
