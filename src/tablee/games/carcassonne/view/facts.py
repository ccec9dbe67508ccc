"""What a viewer sees. `docs/engines/carcassonne.md` lists the keys."""

from typing import Final, cast

from mypy_extensions import i64

from tablee.games.carcassonne.rules.components import FOLLOWERS_EACH, LETTERS
from tablee.games.carcassonne.rules.events import Follower
from tablee.games.carcassonne.rules.faces import GAPS, need_of
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.geometry import x_of, y_of
from tablee.games.carcassonne.rules.narration import laid_segment, laid_tile
from tablee.games.carcassonne.rules.position import NO_TILE, STEPS, Position
from tablee.games.carcassonne.view.types import Facts

# What a square's sides face, from north to west: city, road, field, or no tile.
_NEED_LETTERS: Final = "CRF-"
NEEDS: Final = [
    "".join([_NEED_LETTERS[need_of(gap, side)] for side in range(4)]) for gap in range(GAPS)
]


def facts_for(position: Position, viewer: int) -> Facts:
    board, frontier = position.board, position.board.frontier
    return {
        "step": STEPS[position.step],
        "current": position.seat,
        "bag": position.bag.size,
        "hands": [_hand(position, viewer, seat) for seat in range(position.players)],
        "supply": [int(count) for count in position.followers.supply],
        "last_tiles": [None if laid == NO_TILE else int(laid) for laid in position.last_laid],
        "discarded": [LETTERS[tile] for tile in position.discarded],
        "tiles": [laid_tile(board, laid) for laid in range(board.last() + 1)],
        "followers": _followers(position),
        "frontier": [
            [x_of(frontier.square(slot)), y_of(frontier.square(slot)), NEEDS[frontier.gap(slot)]]
            for slot in range(frontier.size)
        ],
    }


def _hand(position: Position, viewer: int, seat: int) -> list[str | None]:
    seen = position.sees_hand(viewer, seat)
    return [LETTERS[tile] if seen else None for tile in position.hands[seat]]


def _followers(position: Position) -> list[Follower]:
    followers: list[Follower] = []
    nodes = position.followers.nodes
    for follower in range(i64(len(nodes))):
        if nodes[follower] != IN_SUPPLY:
            # Adding the key in place spares a copy, in every observation.
            standing = cast(Follower, laid_segment(position.board, nodes[follower]))
            standing["seat"] = follower // FOLLOWERS_EACH
            followers.append(standing)
    return followers
