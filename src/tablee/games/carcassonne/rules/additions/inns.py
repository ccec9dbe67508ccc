"""Inns and cathedrals: more for a completed road or city, and nothing for an unfinished one."""

from mypy_extensions import i64

from tablee.games.carcassonne.rules.events import Mark
from tablee.games.carcassonne.rules.faces import CITY
from tablee.games.carcassonne.rules.position import Position


def mark_of(position: Position, root: i64) -> Mark | None:
    """The inn on a road, or the cathedral in a city. A second adds nothing."""
    if not position.variant.inns:
        return None
    board, node = position.board, root
    while (mark := board.segment(node).mark) is None:
        node = board.regions.after(node)
        if node == root:
            return None
    return mark


def marked_points(feature: i64, tiles: i64, pennants: i64, complete: bool) -> i64:
    if not complete:
        return 0
    return 3 * (tiles + pennants) if feature == CITY else 2 * tiles
