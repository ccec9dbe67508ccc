"""What a seat gives up by going without a follower."""

from tablee.core.data import Data
from tablee.games.carcassonne.rules.components import ABBOT, BIG, PLAIN
from tablee.games.carcassonne.rules.faces import FEATURES
from tablee.games.carcassonne.rules.following import figure_bar
from tablee.games.carcassonne.rules.moves import NO_FOLLOWER
from tablee.games.carcassonne.rules.position import FOLLOWER, Position
from tablee.games.carcassonne.rules.scoring import points_of


def cautions_for(position: Position) -> dict[str, Data]:
    """Points that a follower would take at no cost: it comes straight home, or has no other use."""
    if position.step != FOLLOWER:
        return {}
    board = position.board
    last_turn = not position.hands[position.seat] and position.bag.size < position.players
    last_turn = last_turn and not position.extra_turn_due
    best: Data = {"points": 0}
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        root = board.regions.find(node)
        complete = board.complete(root)
        free = any(figure_bar(position, figure, node) is None for figure in (PLAIN, BIG, ABBOT))
        if free and (complete or last_turn):
            points = int(points_of(position, root))
            if points > best["points"]:
                best = {
                    "type": "free_points" if complete else "last_turn",
                    "feature": FEATURES[board.segment(root).feature],
                    "points": points,
                }
    return {NO_FOLLOWER.text: best} if best["points"] else {}
