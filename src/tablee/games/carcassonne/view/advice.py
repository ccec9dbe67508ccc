"""What the screen shows beyond the facts: follower spots, score origins, and the aids."""

from functools import cache

from mypy_extensions import i64

from tablee.games.carcassonne.rules.components import LETTERS
from tablee.games.carcassonne.rules.faces import (
    FEATURES,
    FIELD,
    face_of,
    fitting_tiles,
)
from tablee.games.carcassonne.rules.following import follower_bar
from tablee.games.carcassonne.rules.geometry import SIDES, x_of, y_of
from tablee.games.carcassonne.rules.moves import FOLLOWS_BY_FACE
from tablee.games.carcassonne.rules.narration import laid_segment, region_of
from tablee.games.carcassonne.rules.position import FOLLOWER, PLACE, Position
from tablee.games.carcassonne.rules.scoring import majority, points_if, tiles_counted
from tablee.games.carcassonne.rules.turns import final_scores
from tablee.games.carcassonne.view.completion import Completion
from tablee.games.carcassonne.view.types import Advice, Aids, Floor, HeldRegion, Spot, Squares


def advice_for(position: Position, viewer: int) -> Advice:
    placing = position.step == PLACE and position.sees_hand(viewer, position.seat)
    hand = position.hands[position.seat] if placing else []
    following = position.step == FOLLOWER
    board = position.board
    completion = Completion(board, position.tiles_to_lay())
    return {
        "squares": _squares(position, sum([1 << tile for tile in set(hand)]), fitting=True),
        "clashes": {LETTERS[tile]: _clashes(position, tile) for tile in hand},
        "edges": [FEATURES[edge] for edge in board.face(board.last()).edges] if following else [],
        "spots": _spots(position, completion) if following else [],
        "earned": [
            {name: position.earned_from(seat, feature) for feature, name in enumerate(FEATURES)}
            for seat in range(position.players)
        ],
        "aids": _aids(position, viewer, completion) if position.setup.options["aids"] else None,
    }


def _squares(position: Position, kinds: i64, fitting: bool) -> Squares:
    """The empty squares that one of these kinds of tile fits; or else, those that none fits."""
    frontier = position.board.frontier
    return [
        [x_of(frontier.square(slot)), y_of(frontier.square(slot))]
        for slot in range(frontier.size)
        if (fitting_tiles(frontier.gap(slot)) & kinds != 0) == fitting
    ]


def _clashes(position: Position, tile: i64) -> list[str]:
    """By frontier square, the side that clashes at each quarter turn."""
    frontier = position.board.frontier
    return [_clashing_sides(tile, frontier.gap(slot)) for slot in range(frontier.size)]


@cache
def _clashing_sides(tile: int, gap: int) -> str:
    sides = [face_of(tile, turns).clash(gap) for turns in range(4)]
    return "".join(["-" if side < 0 else SIDES[side] for side in sides])


def _spots(position: Position, completion: Completion) -> list[Spot]:
    """Every segment of the tile just laid, with what it is worth and why it may be refused."""
    board = position.board
    spots: list[Spot] = []
    for place, move in enumerate(FOLLOWS_BY_FACE[board.face_numbers[board.last()]]):
        node = board.first_nodes[board.last()] + place
        segment, bar = laid_segment(board, node), follower_bar(position, node)
        spot: Spot = {
            **segment,
            "move": move.text,
            "refusal": None if bar is None else {"reason": bar, "feature": segment["feature"]},
            "region": _held_region(position, board.regions.find(node), completion),
        }
        spots.append(spot)
    return spots


def _held_region(position: Position, root: i64, completion: Completion) -> HeldRegion:
    followers = position.followers.count_in(root, position.board.regions)
    region = region_of(position, root)
    is_open = region["feature"] != "field" and not region["complete"]
    completable = completion.is_possible(root) if is_open else None
    return {
        **region,
        "followers": [int(count) for count in followers],
        "leaders": majority(followers),
        "completable": completable,
        "once_complete": _once_complete(position, root) if completable else None,
    }


def _once_complete(position: Position, root: i64) -> Floor:
    """A floor to what an open city, road or monastery will pay once it is completed."""
    board = position.board
    tiles = tiles_counted(board, root)
    # A lone tile's openings face different squares. Later, one tile may close them all.
    tiles += board.regions.openings(root) if board.tiles_in(root) == 1 else 1
    points = points_if(position, root, tiles, complete=True)
    return {"tiles": tiles, "each": points // (tiles + board.pennants_in(root)), "points": points}


def _aids(position: Position, viewer: int, completion: Completion) -> Aids:
    board, regions = position.board, position.board.regions
    unseen = position.unseen_tiles(viewer)
    aids: Aids = {
        "projected": final_scores(position),
        "unseen": {letter: unseen[tile] for tile, letter in enumerate(LETTERS)},
        "dead": _squares(position, completion.kinds_left, fitting=False),
        "fields": [],
        "claimed": [],
        "unclaimed": [],
    }
    for root in range(regions.size()):
        if regions.find(root) != root:
            continue
        if board.segment(root).feature == FIELD:
            if position.farmers:
                aids["fields"].append(_held_region(position, root, completion))
        elif regions.occupied(root):
            aids["claimed"].append(_held_region(position, root, completion))
        else:
            aids["unclaimed"].append(region_of(position, root))  # Many, so their figures alone.
    return aids
