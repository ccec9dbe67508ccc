"""How events and views name tiles, segments and regions."""

from mypy_extensions import i64

from tablee.games.carcassonne.rules.additions.inns import mark_of
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import LETTERS
from tablee.games.carcassonne.rules.events import Extent, LaidSegment, LaidTile, Region
from tablee.games.carcassonne.rules.faces import FEATURES, FIELD
from tablee.games.carcassonne.rules.geometry import x_of, y_of
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import (
    completed_cities,
    field_points,
    points_of,
    tiles_counted,
)


def laid_tile(board: Board, laid: i64) -> LaidTile:
    square, face = board.squares[laid], board.face(laid)
    x, y = x_of(square), y_of(square)
    return {"tile": LETTERS[face.tile], "x": x, "y": y, "rotation": 90 * face.turns}


def laid_segment(board: Board, node: i64) -> LaidSegment:
    square, segment = board.square_of(node), board.segment(node)
    x, y = x_of(square), y_of(square)
    return {"x": x, "y": y, "feature": FEATURES[segment.feature], "index": segment.index}


def region_of(position: Position, root: i64, pig: bool = False) -> Region:
    """With `pig`, a field as it is worth to a seat whose pig is there."""
    board = position.board
    feature = board.segment(root).feature
    is_field = feature == FIELD
    cities = sorted(completed_cities(board, root)) if is_field else []
    tiles, pennants = tiles_counted(board, root), 0 if is_field else board.pennants_in(root)
    count = len(cities) if is_field else int(tiles + pennants)
    points = field_points(count, pig) if is_field else points_of(position, root)
    return {
        "feature": FEATURES[feature],
        "complete": board.complete(root),
        "points": points,
        "tiles": tiles,
        "pennants": pennants,
        "mark": "pig" if pig else None if is_field else mark_of(position, root),
        "count": count,
        "each": field_points(1, pig) if is_field else points // count,
        "segments": _extent(board, root),
        "cities": [_extent(board, city) for city in cities],
    }


def _extent(board: Board, root: i64) -> Extent:
    segments: Extent = []
    for node in board.nodes_in(root):
        square = board.square_of(node)
        segments.append([x_of(square), y_of(square), board.segment(node).index])
    return segments
