"""What the screen shows beyond the facts: follower spots, score origins, and the aids."""

from mypy_extensions import i64

from tablee.core.data import Data
from tablee.games.carcassonne.completion import can_be_completed
from tablee.games.carcassonne.faces import (
    AROUND_A_MONASTERY,
    CITY,
    FEATURES,
    FIELD,
    MONASTERY,
    face_of,
    fits,
)
from tablee.games.carcassonne.geometry import SIDES, x_of, y_of
from tablee.games.carcassonne.knowledge import sees_hand, tiles_to_lay, unseen_tiles
from tablee.games.carcassonne.moves import FOLLOWS_BY_FACE
from tablee.games.carcassonne.position import FOLLOWER, PLACE, Position
from tablee.games.carcassonne.scoring import arithmetic, city_points, majority
from tablee.games.carcassonne.tiles import LETTERS, TILE_KINDS


def advice_for(position: Position, viewer: int) -> Data:
    placing = position.step == PLACE and sees_hand(position, viewer, position.seat)
    following = position.step == FOLLOWER
    return {
        "squares": _squares_for(position, position.hands[position.seat]) if placing else [],
        "clashes": _clashes(position) if placing else {},
        "edges": _edges(position) if following else [],
        "spots": _spots(position) if following else [],
        "earned": [_earned(position, seat) for seat in range(position.players)],
        "aids": _aids(position, viewer) if position.setup.options["aids"] else None,
    }


def _earned(position: Position, seat: int) -> Data:
    return {name: position.earned_from(seat, feature) for feature, name in enumerate(FEATURES)}


def _squares_for(position: Position, tiles: list[int], fitting: bool = True) -> list[list[int]]:
    """The empty squares that one of the tiles fits; or else, those that none of them fits."""
    frontier = position.board.frontier
    squares: list[list[int]] = []
    for slot in range(frontier.size):
        gap = frontier.gap(slot)
        if any(fits(tile, gap) for tile in tiles) == fitting:
            squares.append([x_of(frontier.square(slot)), y_of(frontier.square(slot))])
    return squares


def _clashes(position: Position) -> Data:
    """By tile in hand and by frontier square, the side that clashes at each quarter turn."""
    frontier = position.board.frontier
    return {
        LETTERS[tile]: [_clashing_sides(tile, frontier.gap(slot)) for slot in range(frontier.size)]
        for tile in position.hands[position.seat]
    }


def _clashing_sides(tile: i64, gap: i64) -> str:
    sides = [face_of(tile, turns).clash(gap) for turns in range(4)]
    return "".join(["-" if side < 0 else SIDES[side] for side in sides])


def _edges(position: Position) -> list[str]:
    """What the tile just laid shows on each side, from north to west."""
    return [FEATURES[edge] for edge in position.board.face(position.board.last()).edges]


def _spots(position: Position) -> list[Data]:
    """Every segment of the tile just laid, with what it is worth and why it may be refused."""
    board = position.board
    laid = board.last()
    spots: list[Data] = []
    for place, move in enumerate(FOLLOWS_BY_FACE[board.face_numbers[laid]]):
        node = board.first_nodes[laid] + place
        spot = position.spot(node)
        bar = position.follower_bar(node)
        spot["move"] = move.text
        spot["refusal"] = None if bar is None else {"reason": bar, "feature": spot["feature"]}
        spot["region"] = _region(position, board.regions.find(node))
        spots.append(spot)
    return spots


def _region(position: Position, root: i64) -> Data:
    followers = position.followers.count_in(root, position.board.regions)
    region = arithmetic(position.board, root, position.two_tile_city)
    region["followers"] = [int(count) for count in followers]
    region["leaders"] = majority(followers)
    is_open = region["feature"] != FEATURES[FIELD] and not region["complete"]
    completable = (
        can_be_completed(position.board, root, tiles_to_lay(position)) if is_open else None
    )
    region["completable"] = completable
    region["once_complete"] = _once_complete(position, root) if completable else None
    return region


def _once_complete(position: Position, root: i64) -> Data:
    """A floor to what an open city, road or monastery will pay once it is completed."""
    board = position.board
    feature = board.segment(root).feature
    if feature == MONASTERY:
        around = 1 + AROUND_A_MONASTERY
        return {"tiles": around, "each": 1, "points": around}
    tiles, pennants = board.tiles_in(root), board.pennants_in(root)
    # A lone tile's openings face different squares. Later, one tile may close them all.
    tiles += board.regions.openings(root) if tiles == 1 else 1
    if feature != CITY:
        return {"tiles": tiles, "each": 1, "points": tiles}
    points = city_points(tiles, pennants, True, position.two_tile_city)
    return {"tiles": tiles, "each": points // (tiles + pennants), "points": points}


def _aids(position: Position, viewer: int) -> Data:
    unseen = unseen_tiles(position, viewer)
    return {
        "projected": position.final_scores(),
        "unseen": {letter: unseen[tile] for tile, letter in enumerate(LETTERS)},
        "dead": _dead_squares(position),
        "fields": _fields(position) if position.farmers else [],
        "claimed": _claimed(position),
        "unclaimed": _unclaimed(position),
    }


def _dead_squares(position: Position) -> list[list[int]]:
    """Squares that none of the tiles still to be laid fits."""
    copies = tiles_to_lay(position)
    left = [tile for tile in range(TILE_KINDS) if copies[tile] > 0]
    return _squares_for(position, left, fitting=False)


def _fields(position: Position) -> list[Data]:
    board = position.board
    return [
        _region(position, node)
        for node in range(board.regions.size())
        if board.regions.find(node) == node and board.segment(node).feature == FIELD
    ]


def _claimed(position: Position) -> list[Data]:
    """The cities, roads and monasteries that hold a follower."""
    board = position.board
    return [
        _region(position, root)
        for root in position.followers.occupied(board.regions)
        if board.segment(root).feature != FIELD
    ]


def _unclaimed(position: Position) -> list[Data]:
    """The other cities, roads and monasteries. They are many, so they have their figures alone."""
    board, regions = position.board, position.board.regions
    return [
        arithmetic(board, node, position.two_tile_city)
        for node in range(regions.size())
        if regions.find(node) == node
        and not regions.occupied(node)
        and board.segment(node).feature != FIELD
    ]
