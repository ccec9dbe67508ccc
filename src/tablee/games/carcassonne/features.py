"""What each legal move would do, as numbers that mean the same wherever it is played.

They are facts of the board, with no judgement and no secret. `docs/learning.md` explains them.
"""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.move import Move
from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.additions.traders import has_pig
from tablee.games.carcassonne.rules.awards import recall_abbot, score_completed
from tablee.games.carcassonne.rules.faces import CITY, FIELD, MONASTERY
from tablee.games.carcassonne.rules.following import follow, follower_bar
from tablee.games.carcassonne.rules.moves import RECALL, Follow, Place
from tablee.games.carcassonne.rules.placing import place
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import majority, points_of

# A city, a road, a field and a monastery, in the order of FEATURES: each has these three counts.
_REGIONS: Final = [
    *("cities", "city_points", "city_openings"),
    *("roads", "road_points", "road_openings"),
    *("fields", "field_points", "field_open_cities"),
    *("monasteries", "monastery_points", "monastery_openings"),
]
_HOLDINGS: Final = ["score", "supply", *_REGIONS]
FEATURE_NAMES: Final = [
    *("bag", "supply"),
    *[f"own_{name}" for name in _HOLDINGS],
    *[f"rival_{name}" for name in _HOLDINGS],
    *[f"free_{name}" for name in _REGIONS],
    "free_score",
]
_PER_REGION: Final = 3
_OWN: Final = 2
_RIVAL: Final = _OWN + len(_HOLDINGS)
_FREE: Final = _RIVAL + len(_HOLDINGS)
_FREE_SCORE: Final = _FREE + len(_REGIONS)


def features_of(position: Position, moves: list[Move]) -> list[bytearray]:
    before = filled(0, len(FEATURE_NAMES))
    _add_holdings(before, cast(Position, position.copy()))
    rows: list[bytearray] = []
    for move in moves:
        counts = _after(position, move)
        row = bytearray(len(counts))
        for index in range(i64(len(counts))):
            row[index] = max(-128, min(counts[index] - before[index], 127)) & 255
        rows.append(row)
    return rows


def _after(position: Position, move: Move) -> vec[i64]:
    """The turn is not ended, since what comes next may depend on a hidden hand."""
    counts, after = filled(0, len(FEATURE_NAMES)), cast(Position, position.copy())
    counts[0] = position.bag.size
    counts[1] = position.followers.supply[position.seat]
    if isinstance(move, Place):
        place(after, move)
        _add_free_regions(counts, after)
    elif move is RECALL:
        recall_abbot(after)
    else:
        follow(after, cast(Follow, move))
    _add_holdings(counts, after)
    return counts


def _add_holdings(counts: vec[i64], position: Position) -> None:
    """Once all that is complete has been scored, which changes the position."""
    score_completed(position)
    followers, regions = position.followers, position.board.regions
    for seat in range(position.players):
        at = _OWN if seat == position.seat else _RIVAL
        counts[at] += position.score(seat)
        counts[at + 1] += followers.supply[seat]
    for root in followers.occupied(regions):
        for seat in majority(followers.count_in(root, regions)):
            at = (_OWN if seat == position.seat else _RIVAL) + 2 + _start_of(position, root)
            counts[at] += 1
            counts[at + 1] += points_of(position, root, has_pig(position, seat, root))
            counts[at + 2] += _room_in(position, root)


def _add_free_regions(counts: vec[i64], position: Position) -> None:
    """Of each kind, the richest on the tile just laid that a follower could take."""
    board = position.board
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        if follower_bar(position, node) is not None:
            continue
        root = board.regions.find(node)
        points, at = points_of(position, root), _FREE + _start_of(position, root)
        if board.complete(root):
            counts[_FREE_SCORE] = max(counts[_FREE_SCORE], points)
        elif counts[at] == 0 or points > counts[at + 1]:
            counts[at] = 1
            counts[at + 1] = points
            counts[at + 2] = _room_in(position, root)


def _start_of(position: Position, root: i64) -> i64:
    """A garden counts as a monastery."""
    return _PER_REGION * (min(position.board.segment(root).feature, MONASTERY) - CITY)


def _room_in(position: Position, root: i64) -> i64:
    """What is left to close: its openings, or the open cities beside a field."""
    board = position.board
    if board.segment(root).feature != FIELD:
        return board.regions.openings(root)
    return len([city for city in board.cities_beside(root) if not board.complete(city)])
