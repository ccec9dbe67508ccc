"""Laying a tile."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.games.carcassonne.rules.additions.river import flow_on, river_placements
from tablee.games.carcassonne.rules.additions.traders import earns_extra_turn
from tablee.games.carcassonne.rules.faces import face_of, fitting_turns
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, Place, placement
from tablee.games.carcassonne.rules.narration import laid_tile
from tablee.games.carcassonne.rules.position import FOLLOWER, NO_TILE, Position

# The lowest of each set of rotations. Testing all four in turn costs mispredicted branches.
_FIRST_TURNS: Final = vec[i64]([(bits & -bits).bit_length() - 1 for bits in range(16)])


def can_place(position: Position) -> bool:
    if position.river_flows():
        return len(river_placements(position)) > 0
    return any(position.board.has_room_for(tile) for tile in position.hands[position.seat])


def placements(position: Position) -> list[Move]:
    if position.river_flows():
        return river_placements(position)
    frontier = position.board.frontier
    moves: list[Move] = []
    previous: i64 = NO_TILE
    for held in position.hands[position.seat]:
        tile: i64 = held
        if tile == previous:
            continue
        previous = tile
        named = tile if position.hand_size > 1 else DRAWN_TILE
        for slot in range(frontier.size):
            rotations = fitting_turns(tile, frontier.gap(slot))
            while rotations:
                moves.append(placement(frontier.square(slot), _FIRST_TURNS[rotations], named))
                rotations &= rotations - 1
    return moves


def random_placement(position: Position, rng: Rng) -> Move:
    if position.hand_size > 1 or position.river_flows():
        return rng.pick(placements(position))
    # Trying squares and rotations until one fits is as uniform as listing them, and quicker.
    frontier = position.board.frontier
    tile: i64 = position.hands[position.seat][0]
    while True:
        attempt = rng.below(4 * frontier.size)
        slot, turns = attempt // 4, attempt % 4
        if fitting_turns(tile, frontier.gap(slot)) >> turns & 1:
            return placement(frontier.square(slot), turns, DRAWN_TILE)


def place(position: Position, move: Place) -> None:
    board, seat = position.board, position.seat
    hand = position.hands[seat]
    tile = hand.pop() if move.tile == DRAWN_TILE else hand.pop(hand.index(move.tile))
    if position.river_flows():
        flow_on(position, face_of(tile, move.turns))
    board.lay(tile, move.turns, move.square)
    position.extra_turn_due = position.variant.traders and earns_extra_turn(position)
    position.last_laid[seat] = board.last()
    position.step = FOLLOWER
    if position.narrating:
        position.tell({"type": "placed", "seat": seat, **laid_tile(board, board.last())})
