"""Everything on the table. The modules of each phase move it on; `rounds` ties them together."""

from mypy_extensions import mypyc_attr

from tablee.core.events import Event as Logged
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games.pillars.rules import names, steps
from tablee.games.pillars.rules.components import (
    MOST_CRAFTSMEN,
    STARTING_GOLD,
    Craftsman,
    figures_of,
)
from tablee.games.pillars.rules.events import Event
from tablee.games.pillars.rules.player import Player


@mypyc_attr(serializable=True)
class Town:
    """The board as phase III found it. It never changes, so copies of a position share it."""

    def __init__(self, position: "Position") -> None:
        self.round = position.round
        self.event = position.event
        self.kingsbridge = position.kingsbridge.copy()
        self.shiring = position.shiring.copy()
        self.workers = [player.workers for player in position.seats]
        # The next round replaces these lists, and nothing changes them until then.
        self.resource_cards = [player.resource_cards for player in position.seats]
        self.spaces = position.spaces


@mypyc_attr(serializable=True)
class Position(State[Event]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.figures = figures_of(setup.version)
        self.dm: bool = setup.options["dm"]
        self.seats = [
            Player(STARTING_GOLD + seat, self.figures.craftsmen_of(0))
            for seat in range(setup.players)
        ]
        self.round = 0
        self.step = steps.DEAL_ADVANTAGE
        # Who decides, or CHANCE. While all build at once, the lowest seat that has yet to finish.
        self.active: int = CHANCE
        self.first = 0
        self.dealt_advantages: list[int] = []
        self.past_events: list[int] = []
        # The latest phase III, which a screen may still be showing in the next round.
        self.town: Town | None = None
        self.past_tax = 0

        # The rest is laid out anew each round.
        self.resource_offer: list[int] = []
        self.craftsman_offer: list[int] = []
        self.kingsbridge: list[int] = []
        self.shiring: list[int] = []
        self.stock: list[int] = []
        self.spaces: list[list[int]] = [[] for _ in names.SPACES]
        self.price = 0
        self.drawn: int = NOBODY
        self.rejected = False
        # Each builder on the dial, as its seat and its price.
        self.parked: list[tuple[int, int]] = []
        self.first_placed: list[int] = []
        self.thirds: list[int] = []
        self.traders: list[int] = []
        # A secret until it is shown: ask `known_event` on a viewer's behalf.
        self.event: int = names.NONE
        self.event_shown = False
        self.tax = 0

        # While narrating: each seat's holdings, as the log last told them.
        self.told: list[Player] | None = None

    def copy_from(self, source: "Position") -> None:
        """Fills a blank copy."""
        self.inherit(source)
        self.figures = source.figures
        self.dm = source.dm
        self.seats = [player.copy() for player in source.seats]
        self.round = source.round
        self.step = source.step
        self.active = source.active
        self.first = source.first
        self.dealt_advantages = source.dealt_advantages.copy()
        self.past_events = source.past_events.copy()
        self.town = source.town
        self.past_tax = source.past_tax
        self.resource_offer = source.resource_offer.copy()
        self.craftsman_offer = source.craftsman_offer.copy()
        self.kingsbridge = source.kingsbridge.copy()
        self.shiring = source.shiring.copy()
        self.stock = source.stock.copy()
        self.spaces = [builders.copy() for builders in source.spaces]
        self.price = source.price
        self.drawn = source.drawn
        self.rejected = source.rejected
        self.parked = source.parked.copy()
        self.first_placed = source.first_placed.copy()
        self.thirds = source.thirds.copy()
        self.traders = source.traders.copy()
        self.event = source.event
        self.event_shown = source.event_shown
        self.tax = source.tax
        self.told = None

    def narrate(self) -> list[Logged]:
        self.told = [player.copy() for player in self.seats]
        return super().narrate()

    def ask(self, step: int, seat: int) -> None:
        """Starts a seat's turn."""
        self.step = step
        self.active = seat
        self.turn += 1

    def await_draw(self, step: int) -> None:
        self.step = step
        self.active = CHANCE

    def after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def turn_order(self) -> list[int]:
        return [(self.first + offset) % self.players for offset in range(self.players)]

    def occupant(self, space: int) -> int:
        """The first seat on a space, or NOBODY."""
        builders = self.spaces[space]
        return builders[0] if builders else NOBODY

    def stands_on(self, seat: int, space: int) -> bool:
        return seat in self.spaces[space]

    def room(self, space: int) -> int:
        return self.figures.spaces[space] - len(self.spaces[space])

    def holder(self, advantage: int) -> int:
        """The seat that holds an advantage card, or NOBODY."""
        for seat, player in enumerate(self.seats):
            if player.owns(advantage):
                return seat
        return NOBODY

    def craftsman_limit(self, seat: int) -> int:
        with_jack = self.seats[seat].owns(names.JACK)
        return self.figures.advantages[names.JACK] if with_jack else MOST_CRAFTSMEN

    def over_limit(self, seat: int) -> bool:
        return len(self.seats[seat].craftsmen) > self.craftsman_limit(seat)

    def awaited(self, seat: int) -> list[Craftsman]:
        """Those whom the seat's builders at Shiring have yet to hire."""
        return [
            self.figures.craftsmen[index]
            for slot, index in enumerate(self.shiring)
            if index != names.NONE and self.occupant(names.SHIRING1 + slot) == seat
        ]

    def foreseer(self) -> int:
        """The seat that sees the event while it is face down, or NOBODY."""
        return NOBODY if self.event_shown else self.holder(names.ELLEN)

    def known_event(self, viewer: int) -> int:
        """This round's event if the viewer has seen it, else NONE."""
        if self.event == names.NONE or self.event_shown:
            return self.event
        return self.event if viewer >= 0 and viewer == self.foreseer() else names.NONE

    def hammer_out(self) -> bool:
        return self.event_shown and self.event == names.HAMMER
