"""A position's data, which the rules change and the views and bots read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.bag import Bag
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import GOODS
from tablee.games.carcassonne.rules.events import Event, Step
from tablee.games.carcassonne.rules.followers import Followers
from tablee.games.carcassonne.rules.geometry import NO_SQUARE, square_at
from tablee.games.carcassonne.rules.options import variant_of

DRAW: Final = 0
PLACE: Final = 1
FOLLOWER: Final = 2
OVER: Final = 3
STEPS: Final[list[Step]] = ["draw", "place", "follower", "over"]

NO_TILE: Final = -1
# Points come from each kind of feature, and then from goods.
FROM_GOODS: Final = 5
_SOURCES: Final = 6


class Position(State[Event]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.farmers: bool = setup.options["farmers"]
        self.two_tile_city: i64 = setup.options["two_tile_city"]
        self.hand_size: int = setup.options["hand"]
        self.variant = variant_of(setup.options)
        self.board = Board(self.variant)
        self.bag = Bag(self.variant)
        self.followers = Followers(setup.players, self.variant.figures)
        self.hands: list[list[int]] = [[] for _ in range(setup.players)]
        self.discarded: list[int] = []
        # Each seat's points from each source.
        self.earned = filled(0, setup.players * _SOURCES)
        self.last_laid = filled(NO_TILE, setup.players)
        self.seat = 0
        self.step: i64 = DRAW
        # The square into which the river flows, until the lake is laid. The spring points east.
        self.mouth: i64 = square_at(1, 0) if self.variant.river else NO_SQUARE
        # Each seat's tokens of each kind; empty without traders.
        self.goods = filled(0, setup.players * len(GOODS) if self.variant.traders else 0)
        # Whether the builder has earned the turn to come, and whether it earned this one.
        self.extra_turn_due = False
        self.in_extra_turn = False

    def copy_from(self, source: "Position") -> None:
        """Fills a blank copy."""
        self.inherit(source)
        self.farmers = source.farmers
        self.two_tile_city = source.two_tile_city
        self.hand_size = source.hand_size
        self.variant = source.variant
        self.board = source.board.copy()
        self.bag = source.bag.copy()
        self.followers = source.followers.copy()
        self.hands = [hand.copy() for hand in source.hands]
        self.discarded = source.discarded.copy()
        self.earned = source.earned[:]
        self.last_laid = source.last_laid[:]
        self.seat = source.seat
        self.step = source.step
        self.mouth = source.mouth
        self.goods = source.goods[:] if self.variant.traders else source.goods
        self.extra_turn_due = source.extra_turn_due
        self.in_extra_turn = source.in_extra_turn

    def actor(self) -> int:
        if self.step == OVER:
            return NOBODY
        return CHANCE if self.step == DRAW else self.seat

    def has_no_secrets(self) -> bool:
        return self.tiles_to_hold() == 1

    @final
    def river_flows(self) -> bool:
        return self.mouth != NO_SQUARE

    @final
    def tiles_to_hold(self) -> int:
        """The river's tiles are drawn face up, one at a time."""
        return 1 if self.river_flows() else self.hand_size

    def earn(self, seat: i64, source: i64, points: i64) -> None:
        self.earned[seat * _SOURCES + source] += points

    @final
    def earned_from(self, seat: i64, source: i64) -> i64:
        return self.earned[seat * _SOURCES + source]

    def score(self, seat: i64) -> i64:
        total: i64 = 0
        for source in range(i64(_SOURCES)):
            total += self.earned_from(seat, source)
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
