"""The river: its tiles come first, and each goes on from its mouth without a U-turn."""

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import FIRST_RIVER_TILE, LAKE
from tablee.games.carcassonne.rules.faces import (
    OPEN_GAP,
    Face,
    face_of,
    fitting_turns,
)
from tablee.games.carcassonne.rules.geometry import NO_SQUARE, beside
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, placement
from tablee.games.carcassonne.rules.position import Position


def draw_river_tile(position: Position, rng: Rng) -> i64:
    bag = position.bag
    middle: i64 = 0
    for tile in range(i64(FIRST_RIVER_TILE), i64(LAKE)):
        middle += bag.copies[tile]
    return bag.pick_from(FIRST_RIVER_TILE, middle, rng) if middle > 0 else LAKE


def river_draws(position: Position) -> list[int]:
    """The kinds of tile that may come: the lake once no other is left."""
    copies = position.bag.copies
    return [tile for tile in range(FIRST_RIVER_TILE, LAKE) if copies[tile] > 0] or [LAKE]


def inflow(position: Position) -> i64:
    """The side of the mouth by which the river enters it."""
    board = position.board
    side: i64 = 0
    while beside(position.mouth, side) != board.squares[board.last()]:
        side += 1
    return side


def river_fault(position: Position, face: Face) -> str | None:
    """Why a face may not lie at the mouth, if it may not."""
    entry = inflow(position)
    if entry not in face.river:
        return "river_broken"
    for side in face.river:
        if side != entry and _crowded(position.board, beside(position.mouth, side), side):
            return "river_u_turn"
    return None


def river_placements(position: Position) -> list[Move]:
    moves: list[Move] = []
    for held in position.hands[position.seat]:
        tile: i64 = held
        named = DRAWN_TILE if position.hand_size == 1 else tile
        for turns in range(i64(4)):
            listed = fitting_turns(tile, OPEN_GAP) >> turns & 1
            if listed and river_fault(position, face_of(tile, turns)) is None:
                moves.append(placement(position.mouth, turns, named))
    return moves


def flow_on(position: Position, face: Face) -> None:
    """Moves the mouth past the face that is about to be laid there."""
    entry, mouth = inflow(position), position.mouth
    position.mouth = NO_SQUARE
    for side in face.river:
        if side != entry:
            position.mouth = beside(mouth, side)


def _crowded(board: Board, square: i64, downstream: i64) -> bool:
    """Whether a tile lies on the square, to either side, or on the three squares ahead."""
    return _row_taken(board, square, downstream) or _row_taken(
        board, beside(square, downstream), downstream
    )


def _row_taken(board: Board, square: i64, downstream: i64) -> bool:
    left, right = beside(square, (downstream + 3) & 3), beside(square, (downstream + 1) & 3)
    return square in board.squares or left in board.squares or right in board.squares
