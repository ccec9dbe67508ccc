"""Putting a follower on the tile just laid."""

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.rules.events import Bar
from tablee.games.carcassonne.rules.faces import FIELD, NO_SEGMENT
from tablee.games.carcassonne.rules.moves import FOLLOWS_BY_FACE, NO_FOLLOWER, Follow
from tablee.games.carcassonne.rules.narration import laid_segment
from tablee.games.carcassonne.rules.position import Position


def follower_bar(position: Position, node: i64) -> Bar | None:
    """The rule that keeps the seat's follower off a segment of the tile just laid, if any."""
    if position.followers.supply[position.seat] == 0:
        return "no_follower_left"
    if not position.farmers and position.board.segment(node).feature == FIELD:
        return "no_farmers"
    regions = position.board.regions
    return "feature_occupied" if regions.occupied(regions.find(node)) else None


def follower_moves(position: Position) -> list[Move]:
    board = position.board
    moves: list[Move] = [NO_FOLLOWER]
    node = board.first_nodes[board.last()]
    for move in FOLLOWS_BY_FACE[board.face_numbers[board.last()]]:
        if follower_bar(position, node) is None:
            moves.append(move)
        node += 1
    return moves


def follow(position: Position, move: Follow) -> None:
    board, seat = position.board, position.seat
    place = move.places[board.face_numbers[board.last()]]
    if place != NO_SEGMENT:
        node = board.first_nodes[board.last()] + place
        position.followers.put(seat, node, board.regions)
        if position.narrating:
            position.tell({"type": "follower", "seat": seat, **laid_segment(board, node)})
    elif position.narrating and len(follower_moves(position)) == 1:
        left = position.followers.supply[seat]
        position.tell(
            {"type": "no_follower", "seat": seat, "reason": "no_room" if left else "no_supply"}
        )
