"""What a seat should know as it goes without a follower: what that costs, or why it must."""

from tablee.core.data import Data
from tablee.games.carcassonne.faces import FEATURES
from tablee.games.carcassonne.moves import NO_FOLLOWER
from tablee.games.carcassonne.position import FOLLOWER, Position
from tablee.games.carcassonne.scoring import points_of


def cautions_for(position: Position) -> dict[str, Data]:
    """Points that a follower would take at no cost: it comes straight home, or has no other use."""
    if position.step != FOLLOWER:
        return {}
    board = position.board
    last_turn = not position.hands[position.seat] and position.bag.size < position.players
    best: Data = {"points": 0}
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        root = board.regions.find(node)
        complete = board.complete(root)
        if position.follower_bar(node) is None and (complete or last_turn):
            points = int(points_of(board, root, position.two_tile_city))
            if points > best["points"]:
                best = {
                    "type": "free_points" if complete else "last_turn",
                    "feature": FEATURES[board.segment(root).feature],
                    "points": points,
                }
    return {NO_FOLLOWER.text: best} if best["points"] else {}


def why_no_follower(position: Position) -> Data | None:
    """The puzzling case: a follower comes home on this very turn. The log tells the others."""
    if position.step != FOLLOWER or position.followers.supply[position.seat] > 0:
        return None
    board, regions = position.board, position.board.regions
    for root in position.followers.occupied(regions):
        if board.complete(root) and position.followers.count_in(root, regions)[position.seat] > 0:
            return {"type": "home_too_late"}
    return None
