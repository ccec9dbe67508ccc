"""Giving out points: for what a turn completes, for a recalled abbot, and at the end."""

from mypy_extensions import i64

from tablee.games.carcassonne.rules.additions.traders import (
    GOODS_POINTS,
    has_pig,
    take_goods,
    tokens_of,
)
from tablee.games.carcassonne.rules.components import ABBOT, GOODS
from tablee.games.carcassonne.rules.narration import laid_segment, region_of
from tablee.games.carcassonne.rules.position import FROM_GOODS, Position
from tablee.games.carcassonne.rules.scoring import majority, points_of


def score_completed(position: Position) -> None:
    board = position.board
    if position.variant.traders:
        take_goods(position)
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        _score_if_complete(position, board.regions.find(node))
    for monastery in board.monasteries:
        _score_if_complete(position, monastery)


def recall_abbot(position: Position) -> None:
    board, seat = position.board, position.seat
    node = position.followers.node_of(seat, ABBOT)
    if position.narrating:
        position.tell({"type": "recalled", "seat": seat, **laid_segment(board, node)})
    _award(position, node)
    position.followers.take_back(node, board.regions)


def score_the_rest(position: Position) -> None:
    for root in position.followers.occupied(position.board.regions):
        _award(position, root)
    if position.variant.traders:
        for kind in range(len(GOODS)):
            _award_goods(position, kind)


def _score_if_complete(position: Position, root: i64) -> None:
    board = position.board
    if board.complete(root) and board.regions.occupied(root):
        _award(position, root)
        position.followers.take_back(root, board.regions)


def _award(position: Position, root: i64) -> None:
    board = position.board
    scorers = majority(position.followers.count_in(root, board.regions))
    for seat in scorers:
        pig = has_pig(position, seat, root)
        position.earn(seat, board.feature(root), points_of(position, root, pig))
        if position.narrating:
            region = region_of(position, root, pig)
            position.tell({"type": "scored", "seat": seat, "shared": len(scorers) > 1, **region})


def _award_goods(position: Position, kind: int) -> None:
    tokens = tokens_of(position, kind)
    scorers = majority(tokens)
    for seat in scorers:
        position.earn(seat, FROM_GOODS, GOODS_POINTS)
        if position.narrating:
            position.tell(
                {
                    "type": "goods_scored",
                    "seat": seat,
                    "goods": GOODS[kind],
                    "tokens": tokens[seat],
                    "points": GOODS_POINTS,
                    "shared": len(scorers) > 1,
                }
            )
