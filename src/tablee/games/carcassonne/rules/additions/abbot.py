"""The abbot, whom a seat may recall for the points that he has earned so far."""

from tablee.games.carcassonne.rules.components import ABBOT
from tablee.games.carcassonne.rules.position import Position


def recall_bar(position: Position) -> str | None:
    """The rule that keeps the seat from recalling its abbot, if any."""
    if not position.variant.abbot:
        return "figure_not_in_play"
    node = position.followers.node_of(position.seat, ABBOT)
    if node < 0:
        return "abbot_not_out"
    return "abbot_comes_home" if position.board.complete(node) else None
