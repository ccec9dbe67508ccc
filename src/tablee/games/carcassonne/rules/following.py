"""Putting a follower, or another figure, on the tile just laid."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.rules.additions.abbot import recall_bar
from tablee.games.carcassonne.rules.additions.traders import companion_bar
from tablee.games.carcassonne.rules.components import ABBOT, BIG, BUILDER, FIGURES, PIG, PLAIN
from tablee.games.carcassonne.rules.events import Bar
from tablee.games.carcassonne.rules.faces import (
    FACES,
    FIELD,
    GARDEN,
    MONASTERY,
    ROAD,
    feature_of,
    first_segment,
)
from tablee.games.carcassonne.rules.followers import IN_SUPPLY, NOT_IN_PLAY
from tablee.games.carcassonne.rules.moves import FOLLOWS, NO_FOLLOWER, RECALL, Follow
from tablee.games.carcassonne.rules.narration import laid_segment
from tablee.games.carcassonne.rules.position import Position


def may_stand(figure: i64, feature: i64) -> bool:
    """Whether that figure ever goes on that kind of feature."""
    if figure == BUILDER:
        return feature <= ROAD
    if figure == PIG:
        return feature == FIELD
    return feature >= MONASTERY if figure == ABBOT else feature != GARDEN


def follower_bar(position: Position, node: i64) -> Bar | None:
    """The rule that keeps the seat's follower off a segment of the tile just laid, if any."""
    if position.followers.supply[position.seat] == 0:
        return "no_follower_left"
    if not may_stand(PLAIN, position.board.feature(node)):
        return "wrong_place"
    return _claim_bar(position, node)


def figure_bar(position: Position, figure: i64, node: i64) -> Bar | None:
    """The same for any figure."""
    if figure == PLAIN:
        return follower_bar(position, node)
    at = position.followers.node_of(position.seat, figure)
    if at != IN_SUPPLY:
        return "figure_not_in_play" if at == NOT_IN_PLAY else "figure_in_use"
    if not may_stand(figure, position.board.feature(node)):
        return "wrong_place"
    return _spot_bar(position, figure, node)


def _spot_bar(position: Position, figure: i64, node: i64) -> Bar | None:
    if figure in (BIG, ABBOT):
        return _claim_bar(position, node)
    return companion_bar(position, position.board.regions.find(node))


def _claim_bar(position: Position, node: i64) -> Bar | None:
    if not position.farmers and position.board.feature(node) == FIELD:
        return "no_farmers"
    regions = position.board.regions
    return "feature_occupied" if regions.occupied(regions.find(node)) else None


# By figure and face, the moves that put it on a segment where it may stand.
_SPOTS: Final = [
    [
        [
            move
            for move, at in zip(moves, face.segments, strict=True)
            if may_stand(figure, at.feature)
        ]
        for moves, face in zip(by_face, FACES, strict=True)
    ]
    for figure, by_face in enumerate(FOLLOWS)
]
# By segment.
_PLAIN_FOLLOWS: Final = vec[Follow]([move for moves in FOLLOWS[PLAIN] for move in moves])
_NO_CHOICE: Final[list[Move]] = [NO_FOLLOWER]


def follower_moves(position: Position) -> list[Move]:
    board, in_supply = position.board, position.followers.supply[position.seat]
    if in_supply == 0 and len(position.followers.others) == 0:
        return _NO_CHOICE
    moves: list[Move] = [NO_FOLLOWER]
    if in_supply > 0:
        segment = first_segment(board.face_numbers[board.last()])
        for node in range(board.first_nodes[board.last()], board.regions.size()):
            if _claim_bar(position, node) is None and may_stand(PLAIN, feature_of(segment)):
                moves.append(_PLAIN_FOLLOWS[segment])
            segment += 1
    if len(position.followers.others) > 0:
        _add_figures(position, moves)
    return moves


def _add_figures(position: Position, moves: list[Move]) -> None:
    board, seat = position.board, i64(position.seat)
    first, face = board.first_nodes[board.last()], board.face_numbers[board.last()]
    for figure in range(i64(BIG), i64(ABBOT + 1)):
        if position.followers.node_of(seat, figure) == IN_SUPPLY:
            for move in _SPOTS[figure][face]:
                if _spot_bar(position, figure, first + move.places[face]) is None:
                    moves.append(move)
    if recall_bar(position) is None:
        moves.append(RECALL)


def follow(position: Position, move: Follow) -> None:
    board, seat = position.board, position.seat
    if move is not NO_FOLLOWER:
        node = board.first_nodes[board.last()] + move.places[board.face_numbers[board.last()]]
        position.followers.put(seat, move.figure, node, board.regions)
        if position.narrating:
            figure, segment = FIGURES[move.figure], laid_segment(board, node)
            position.tell({"type": "follower", "seat": seat, **segment, "figure": figure})
    elif position.narrating and len(follower_moves(position)) == 1:
        followers = position.followers
        left = followers.supply[seat] > 0 or followers.node_of(seat, BIG) == IN_SUPPLY
        position.tell(
            {"type": "no_follower", "seat": seat, "reason": "no_room" if left else "no_supply"}
        )
