"""What a region is worth, and to whom. Awards, advice and bots all ask here."""

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.carcassonne.rules.additions.inns import mark_of, marked_points
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.faces import AROUND_A_MONASTERY, CITY, FIELD, MONASTERY
from tablee.games.carcassonne.rules.position import Position


def city_points(tiles: i64, pennants: i64, complete: bool, two_tile_city: i64) -> i64:
    """A city still open at the end of the game is worth half."""
    if not complete:
        return tiles + pennants
    return two_tile_city if tiles == 2 else 2 * (tiles + pennants)


def field_points(cities: i64, pig: bool = False) -> i64:
    return (4 if pig else 3) * cities


def completed_cities(board: Board, field: i64) -> list[int]:
    return [int(city) for city in board.cities_beside(field) if board.complete(city)]


def tiles_counted(board: Board, root: i64) -> i64:
    """A monastery counts the tiles around it too."""
    if board.feature(root) >= MONASTERY:
        return 1 + AROUND_A_MONASTERY - board.regions.openings(root)
    return board.tiles_in(root)


def points_if(position: Position, root: i64, tiles: i64, complete: bool) -> i64:
    """What a city, road or monastery would pay with that many tiles, complete or not."""
    board = position.board
    feature = board.feature(root)
    if mark_of(position, root) is not None:
        return marked_points(feature, tiles, board.pennants_in(root), complete)
    if feature == CITY:
        return city_points(tiles, board.pennants_in(root), complete, position.two_tile_city)
    return tiles


def points_of(position: Position, root: i64, pig: bool = False) -> i64:
    """What a region pays now if it is complete, or else at the end of the game."""
    board = position.board
    if board.feature(root) == FIELD:
        return field_points(len(completed_cities(board, root)), pig)
    return points_if(position, root, tiles_counted(board, root), board.complete(root))


def most_of(followers: vec[i64]) -> i64:
    most: i64 = 0
    for count in followers:
        most = max(most, count)
    return most


def has_majority(own: i64, most: i64) -> bool:
    """Whether a seat with that many followers scores. Tied seats each score in full."""
    return own == most and most > 0


def majority(followers: vec[i64]) -> list[int]:
    most = most_of(followers)
    return [seat for seat in range(len(followers)) if has_majority(followers[seat], most)]
