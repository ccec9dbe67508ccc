"""What a seat knows. Only hands of two or three tiles are secret."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.data import Data
from tablee.core.rng import Rng
from tablee.games.carcassonne.faces import GAPS, need_of
from tablee.games.carcassonne.followers import FOLLOWERS_EACH, IN_SUPPLY
from tablee.games.carcassonne.geometry import x_of, y_of
from tablee.games.carcassonne.position import NO_TILE, PLACE, STEPS, Position
from tablee.games.carcassonne.tiles import LETTERS

# What a square's sides face, from north to west: city, road, field, or no tile.
_NEED_LETTERS: Final = "CRF-"
NEEDS: Final = [
    "".join([_NEED_LETTERS[need_of(gap, side)] for side in range(4)]) for gap in range(GAPS)
]


def sees_hand(position: Position, viewer: int, seat: int) -> bool:
    return seat == viewer or position.hand_size == 1


def unseen_tiles(position: Position, viewer: int) -> vec[i64]:
    """The copies of each tile that are in the bag or in a hidden hand."""
    copies = position.bag.copies[:]
    for seat, hand in enumerate(position.hands):
        if not sees_hand(position, viewer, seat):
            for tile in hand:
                copies[tile] += 1
    return copies


def facts_for(position: Position, viewer: int) -> Data:
    board, frontier = position.board, position.board.frontier
    return {
        "step": STEPS[position.step],
        "current": position.seat,
        "bag": position.bag.size,
        "hands": [_hand(position, viewer, seat) for seat in range(position.players)],
        "supply": [int(count) for count in position.followers.supply],
        "last_tiles": [None if laid == NO_TILE else int(laid) for laid in position.last_laid],
        "discarded": [LETTERS[tile] for tile in position.discarded],
        "tiles": [position.laid_tile(laid) for laid in range(board.last() + 1)],
        "followers": _followers(position),
        "frontier": [
            [x_of(frontier.square(slot)), y_of(frontier.square(slot)), NEEDS[frontier.gap(slot)]]
            for slot in range(frontier.size)
        ],
    }


def _hand(position: Position, viewer: int, seat: int) -> list[str | None]:
    seen = sees_hand(position, viewer, seat)
    return [LETTERS[tile] if seen else None for tile in position.hands[seat]]


def _followers(position: Position) -> list[Data]:
    followers: list[Data] = []
    nodes = position.followers.nodes
    for follower in range(i64(len(nodes))):
        if nodes[follower] != IN_SUPPLY:
            spot = position.spot(nodes[follower])
            spot["seat"] = follower // FOLLOWERS_EACH
            followers.append(spot)
    return followers


def redraw_hands(position: Position, viewer: int, rng: Rng) -> None:
    hidden = [
        hand for seat, hand in enumerate(position.hands) if not sees_hand(position, viewer, seat)
    ]
    while hidden:
        for hand in hidden:
            for tile in hand:
                position.bag.put_back(tile)
        for hand in hidden:
            for place in range(len(hand)):
                hand[place] = position.bag.pick(rng)
                position.bag.take(hand[place])
            hand.sort()
        # Everyone knows that a seat which is asked to place a tile holds one that fits.
        if position.step != PLACE or position.can_place(position.seat):
            return
