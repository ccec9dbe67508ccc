"""Laying a tile."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.games.carcassonne.rules.additions.river import flow_on, river_placements
from tablee.games.carcassonne.rules.additions.traders import earns_extra_turn
from tablee.games.carcassonne.rules.faces import face_of, fitting_turns
from tablee.games.carcassonne.rules.frontier import Frontier
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, Place, placement, placements_at
from tablee.games.carcassonne.rules.narration import laid_tile
from tablee.games.carcassonne.rules.position import FOLLOWER, NO_TILE, Position

_SLOTS_AT_ONCE: Final = 15
# No two powers of 2 in a word leave the same remainder by 67.
_BIT_BY_REMAINDER: Final = bytes.maketrans(bytes([2**n % 67 for n in range(64)]), bytes(range(64)))


def can_place(position: Position) -> bool:
    if position.river_flows():
        return len(river_placements(position)) > 0
    return any(position.board.has_room_for(tile) for tile in position.hands[position.seat])


def placements(position: Position) -> list[Move]:
    if position.river_flows():
        return river_placements(position)
    frontier, hand = position.board.frontier, position.hands[position.seat]
    if position.hand_size == 1 and hand:
        return placements_at(_poses(frontier, hand[0]), DRAWN_TILE)
    moves: list[Move] = []
    previous = NO_TILE
    for tile in hand:
        if tile != previous:
            moves += placements_at(_poses(frontier, tile), tile)
        previous = tile
    return moves


def _poses(frontier: Frontier, tile: i64) -> vec[i64]:
    """With a bit for each slot and rotation: testing each in turn costs mispredicted branches."""
    poses = vec[i64](capacity=frontier.size)
    for first in range(i64(0), frontier.size, _SLOTS_AT_ONCE):
        fits: i64 = 0
        for later in range(min(frontier.size - first, i64(_SLOTS_AT_ONCE))):
            fits |= fitting_turns(tile, frontier.gap(first + later)) << 4 * later
        while fits:
            bit: i64 = _BIT_BY_REMAINDER[(fits & -fits) % 67]
            poses = append(poses, 4 * frontier.square(first + (bit >> 2)) + (bit & 3))
            fits &= fits - 1
    return poses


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
