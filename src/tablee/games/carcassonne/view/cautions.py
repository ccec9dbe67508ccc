"""What a seat gives up by going without a follower."""

from tablee.core.data import Data
from tablee.games.carcassonne.rules.faces import FEATURES
from tablee.games.carcassonne.rules.following import follower_bar
from tablee.games.carcassonne.rules.moves import NO_FOLLOWER
from tablee.games.carcassonne.rules.position import FOLLOWER, Position
from tablee.games.carcassonne.rules.scoring import points_of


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
        if follower_bar(position, node) is None and (complete or last_turn):
            points = int(points_of(position, root))
            if points > best["points"]:
                best = {
                    "type": "free_points" if complete else "last_turn",
                    "feature": FEATURES[board.segment(root).feature],
                    "points": points,
                }
    return {NO_FOLLOWER.text: best} if best["points"] else {}
