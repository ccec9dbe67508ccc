"""A position's data, which the rules change and the views and bots read."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.bag import Bag
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.events import Event, Step
from tablee.games.carcassonne.rules.followers import Followers

DRAW: Final = 0
PLACE: Final = 1
FOLLOWER: Final = 2
OVER: Final = 3
STEPS: Final[list[Step]] = ["draw", "place", "follower", "over"]

NO_TILE: Final = -1
_FEATURE_KINDS: Final = 4


class Position(State[Event]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.farmers: bool = setup.options["farmers"]
        self.two_tile_city: i64 = setup.options["two_tile_city"]
        self.hand_size: int = setup.options["hand"]
        self.board = Board()
        self.bag = Bag()
        self.followers = Followers(setup.players)
        self.hands: list[list[int]] = [[] for _ in range(setup.players)]
        self.discarded: list[int] = []
        # Each seat's points from each kind of feature.
        self.earned = filled(0, setup.players * _FEATURE_KINDS)
        self.last_laid = filled(NO_TILE, setup.players)
        self.seat = 0
        self.step: i64 = DRAW

    def copy_from(self, source: "Position") -> None:
        """Fills a blank copy."""
        self.inherit(source)
        self.farmers = source.farmers
        self.two_tile_city = source.two_tile_city
        self.hand_size = source.hand_size
        self.board = source.board.copy()
        self.bag = source.bag.copy()
        self.followers = source.followers.copy()
        self.hands = [hand.copy() for hand in source.hands]
        self.discarded = source.discarded.copy()
        self.earned = source.earned[:]
        self.last_laid = source.last_laid[:]
        self.seat = source.seat
        self.step = source.step

    def actor(self) -> int:
        if self.step == OVER:
            return NOBODY
        return CHANCE if self.step == DRAW else self.seat

    def has_no_secrets(self) -> bool:
        return self.hand_size == 1

    def earn(self, seat: i64, feature: i64, points: i64) -> None:
        self.earned[seat * _FEATURE_KINDS + feature] += points

    def earned_from(self, seat: i64, feature: i64) -> i64:
        return self.earned[seat * _FEATURE_KINDS + feature]

    def score(self, seat: i64) -> i64:
        total: i64 = 0
        for feature in range(i64(_FEATURE_KINDS)):
            total += self.earned_from(seat, feature)
        return total

    def scores(self) -> list[int]:
        return [int(self.score(seat)) for seat in range(self.players)]

    def sees_hand(self, viewer: int, seat: int) -> bool:
        return seat == viewer or self.has_no_secrets()

    def unseen_tiles(self, viewer: int) -> vec[i64]:
        """The copies of each tile that are in the bag or in a hidden hand."""
        seats = [seat for seat in range(self.players) if not self.sees_hand(viewer, seat)]
        return self.bag.copies_with([self.hands[seat] for seat in seats])

    def tiles_to_lay(self) -> vec[i64]:
        """The copies of each tile in the bag or in any hand, which the board tells everyone."""
        return self.bag.copies_with(self.hands)
