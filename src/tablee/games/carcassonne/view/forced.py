"""Why a seat must go without a follower."""

from tablee.core.data import Data
from tablee.games.carcassonne.rules.position import FOLLOWER, Position


def why_no_follower(position: Position) -> Data | None:
    """The puzzling case: a follower comes home on this very turn. The log tells the others."""
    if position.step != FOLLOWER or position.followers.supply[position.seat] > 0:
        return None
    board, regions = position.board, position.board.regions
    for root in position.followers.occupied(regions):
        if board.complete(root) and position.followers.count_in(root, regions)[position.seat] > 0:
            return {"type": "home_too_late"}
    return None
