"""What a region is worth, and to whom."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.data import Data
from tablee.games.carcassonne.board import Board
from tablee.games.carcassonne.faces import (
    AROUND_A_MONASTERY,
    CITY,
    FEATURES,
    FIELD,
    MONASTERY,
    ROAD,
)
from tablee.games.carcassonne.geometry import x_of, y_of

POINTS_PER_CITY_IN_A_FIELD: Final = 3


def city_points(tiles: i64, pennants: i64, complete: bool, two_tile_city: i64) -> i64:
    """A city still open at the end of the game is worth half."""
    if not complete:
        return tiles + pennants
    return two_tile_city if tiles == 2 else 2 * (tiles + pennants)


def monastery_points(board: Board, root: i64) -> i64:
    return 1 + AROUND_A_MONASTERY - board.regions.openings(root)


def completed_cities(board: Board, field: i64) -> list[int]:
    return [int(city) for city in board.cities_beside(field) if board.complete(city)]


def points_of(board: Board, root: i64, two_tile_city: i64) -> i64:
    """What a region pays now if it is complete, or else at the end of the game."""
    feature = board.segment(root).feature
    if feature == CITY:
        tiles, pennants = board.tiles_in(root), board.pennants_in(root)
        return city_points(tiles, pennants, board.complete(root), two_tile_city)
    if feature == ROAD:
        return board.tiles_in(root)
    if feature == MONASTERY:
        return monastery_points(board, root)
    return POINTS_PER_CITY_IN_A_FIELD * len(completed_cities(board, root))


def most_of(followers: vec[i64]) -> i64:
    most: i64 = 0
    for count in followers:
        most = max(most, count)
    return most


def majority(followers: vec[i64]) -> list[int]:
    """The seats that score a region. Tied seats each score in full."""
    most = most_of(followers)
    return [seat for seat in range(len(followers)) if followers[seat] == most and most > 0]


def extent(board: Board, root: i64) -> list[list[int]]:
    """A region's segments, each as x, y and its index on the tile."""
    segments: list[list[int]] = []
    for node in board.nodes_in(root):
        square = board.squares[board.laid_of(node)]
        segments.append([x_of(square), y_of(square), board.segment(node).index])
    return segments


def arithmetic(board: Board, root: i64, two_tile_city: i64) -> Data:
    """A region's worth, with the figures that make it up: `count` things at `each` points."""
    feature = board.segment(root).feature
    points = points_of(board, root, two_tile_city)
    tiles = points if feature == MONASTERY else board.tiles_in(root)
    pennants = board.pennants_in(root)
    cities = completed_cities(board, root) if feature == FIELD else []
    count = len(cities) if feature == FIELD else int(tiles + pennants)
    return {
        "feature": FEATURES[feature],
        "complete": board.complete(root),
        "points": points,
        "tiles": tiles,
        "pennants": pennants,
        "count": count,
        "each": POINTS_PER_CITY_IN_A_FIELD if feature == FIELD else points // count,
        "segments": extent(board, root),
        "cities": [extent(board, city) for city in sorted(cities)],
    }
