"""The river: its tiles come first, and each goes on from its mouth without a U-turn."""

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import FIRST_RIVER_TILE, LAKE
from tablee.games.carcassonne.rules.faces import (
    Face,
    face_of,
    listed_turns,
)
from tablee.games.carcassonne.rules.geometry import NO_SQUARE, beside
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, placement
from tablee.games.carcassonne.rules.position import Position


def river_draws(position: Position) -> list[int]:
    """The tiles that may come, a copy at a time: the lake once no other is left."""
    copies = position.bag.copies
    middle = [tile for tile in range(FIRST_RIVER_TILE, LAKE) for _ in range(copies[tile])]
    return middle or [LAKE]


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
    return [
        placement(position.mouth, turns, DRAWN_TILE if position.hand_size == 1 else tile)
        for tile in position.hands[position.seat]
        for turns in range(4)
        if listed_turns(tile, turns) == turns and not river_fault(position, face_of(tile, turns))
    ]


def flow_on(position: Position, face: Face) -> None:
    """Moves the mouth past the face that is about to be laid there."""
    entry = inflow(position)
    exits = [side for side in face.river if side != entry]
    position.mouth = beside(position.mouth, exits[0]) if exits else NO_SQUARE


def _crowded(board: Board, square: i64, downstream: i64) -> bool:
    """Whether a tile lies on the square, to either side, or on the three squares ahead."""
    left, right = (downstream + 3) % 4, (downstream + 1) % 4
    for row in (square, beside(square, downstream)):
        for near in (row, beside(row, left), beside(row, right)):
            if near in board.squares:
                return True
    return False
