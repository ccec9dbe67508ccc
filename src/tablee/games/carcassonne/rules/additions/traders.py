"""Traders and builders: goods, the builder's extra turn, and the pig."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import BUILDER, GOODS, PIG
from tablee.games.carcassonne.rules.events import Bar, Goods
from tablee.games.carcassonne.rules.faces import CITY
from tablee.games.carcassonne.rules.position import Position

GOODS_POINTS: Final = 10


def companion_bar(position: Position, root: i64) -> Bar | None:
    """The rule that keeps the seat's builder or pig out of a region, if any."""
    board = position.board
    if not board.regions.occupied(root) or (
        position.followers.count_in(root, board.regions)[position.seat] == 0
    ):
        return "needs_own_follower"
    return "builder_too_late" if board.complete(root) else None


def earns_extra_turn(position: Position) -> bool:
    """Whether the tile just laid extends the feature of the seat's builder."""
    board = position.board
    builder = position.followers.node_of(position.seat, BUILDER)
    if builder < 0 or position.in_extra_turn:
        return False
    root = board.regions.find(builder)
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        if board.regions.find(node) == root:
            return True
    return False


def has_pig(position: Position, seat: i64, field: i64) -> bool:
    return position.followers.stands_in(seat, PIG, field, position.board.regions)


def goods_in(board: Board, city: i64) -> list[Goods]:
    found = [board.segment(node).goods for node in board.nodes_in(city)]
    return sorted([goods for goods in found if goods is not None])


def goods_won(position: Position) -> list[Goods]:
    """Those of the cities that the tile just laid completes, whoever holds them."""
    board = position.board
    won: list[Goods] = []
    cities = vec[i64]()
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        if board.feature(node) == CITY:
            city = board.regions.find(node)
            if board.complete(city) and city not in cities:
                cities = append(cities, city)
                won += goods_in(board, city)
    return sorted(won)


def _completes_a_city(board: Board) -> bool:
    node = board.first_nodes[board.last()]
    # A tile's cities are its first segments.
    while node < board.regions.size() and board.feature(node) == CITY:
        if board.regions.openings(board.regions.find(node)) == 0:
            return True
        node += 1
    return False


def take_goods(position: Position) -> None:
    if not _completes_a_city(position.board):
        return
    won = goods_won(position)
    for goods in won:
        position.goods[position.seat * len(GOODS) + GOODS.index(goods)] += 1
    if won and position.narrating:
        position.tell({"type": "goods", "seat": position.seat, "goods": won})


def tokens_of(position: Position, kind: i64) -> vec[i64]:
    """By seat."""
    return vec[i64]([position.goods[seat * len(GOODS) + kind] for seat in range(position.players)])
