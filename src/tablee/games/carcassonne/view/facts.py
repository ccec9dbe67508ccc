"""What a viewer sees. `docs/engines/carcassonne.md` lists the keys."""

from typing import Final, cast

from mypy_extensions import i64

from tablee.games.carcassonne.rules.additions.river import inflow
from tablee.games.carcassonne.rules.components import (
    FIGURES,
    FIRST_RIVER_TILE,
    FOLLOWERS_EACH,
    GOODS,
    LETTERS,
    PLAIN,
)
from tablee.games.carcassonne.rules.events import Figure, Follower, Goods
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
    facts: Facts = {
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
        "figures": _figures(position) if position.variant.figures else [],
        "goods": _goods(position) if position.variant.traders else [],
        "extra_turn": position.in_extra_turn,
        "river_left": 0,
    }
    if position.river_flows():
        needs = ["W" if side == inflow(position) else "-" for side in range(4)]
        facts["frontier"][frontier.slot_of(position.mouth)][2] = "".join(needs)
        facts["river_left"] = sum(
            [int(copies) for copies in position.bag.copies[FIRST_RIVER_TILE:]]
        )
    return facts


def _figures(position: Position) -> list[list[Figure]]:
    figures, followers = position.variant.figures, position.followers
    return [
        [FIGURES[figure] for figure in figures if followers.node_of(seat, figure) == IN_SUPPLY]
        for seat in range(position.players)
    ]


def _goods(position: Position) -> list[dict[Goods, int]]:
    return [
        {name: position.goods[seat * len(GOODS) + kind] for kind, name in enumerate(GOODS)}
        for seat in range(position.players)
    ]


def _hand(position: Position, viewer: int, seat: int) -> list[str | None]:
    seen = position.sees_hand(viewer, seat)
    return [LETTERS[tile] if seen else None for tile in position.hands[seat]]


def _followers(position: Position) -> list[Follower]:
    followers: list[Follower] = []
    nodes = position.followers.nodes
    for follower in range(i64(len(nodes))):
        if nodes[follower] != IN_SUPPLY:
            followers.append(
                _standing(position, follower // FOLLOWERS_EACH, PLAIN, nodes[follower])
            )
    for figure in position.variant.figures:
        for seat in range(position.players):
            if (node := position.followers.node_of(seat, figure)) != IN_SUPPLY:
                followers.append(_standing(position, seat, figure, node))
    return followers


def _standing(position: Position, seat: int, figure: int, node: i64) -> Follower:
    # Adding the keys in place spares a copy, in every observation.
    standing = cast(Follower, laid_segment(position.board, node))
    standing["seat"], standing["figure"] = seat, FIGURES[figure]
    return standing
