"""A position's data, which the rules change and the views and bots read."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games.aztec.rules.components import (
    ARTEFACT,
    COLOURS,
    DUO,
    FACE_NAMED,
    MOST_PLAYERS,
    NO_FACE,
    OVER,
    TAKE,
    VOTE,
)
from tablee.games.aztec.rules.events import Event
from tablee.games.aztec.rules.options import Variant
from tablee.games.aztec.rules.player import Player
from tablee.games.aztec.rules.settling import Aftermath, Play

# The seats in each group, a group being a number with one bit per seat.
_GROUPS: Final[list[tuple[int, ...]]] = [
    tuple([seat for seat in range(MOST_PLAYERS) if group & (1 << seat)])
    for group in range(1 << MOST_PLAYERS)
]
_CHANCE_ALONE: Final[tuple[int, ...]] = tuple([CHANCE])


@mypyc_attr(serializable=True)
class Position(State[Event]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.variant = Variant(setup.options)
        self.seats = [Player() for _ in range(setup.players)]
        self.round = 1
        self.step = DUO
        # The group of seats yet to choose, or to be served by chance.
        self.waiting = (1 << setup.players) - 1
        # The copies of each face not yet dealt.
        self.deck = self.variant.deck.copy()
        # These three lists are replaced, never changed, so copies share them.
        self.curses = [1] * COLOURS
        self.reveals: list[list[Play]] = []
        self.aftermaths: list[Aftermath] = []

    def actor(self) -> int:
        if self.step == OVER:
            return NOBODY
        return CHANCE if self.is_drawing() else self.first_waiting()

    def to_act(self) -> tuple[int, ...]:
        return _CHANCE_ALONE if self.is_drawing() else _GROUPS[self.waiting]

    def simultaneous(self) -> bool:
        return self.step != OVER and not self.is_drawing()

    def respell(self, text: str) -> str:
        start, _, face = text.rpartition(" ")
        return f"{start} {face.upper()}" if face.upper() in FACE_NAMED else text

    @final
    def is_drawing(self) -> bool:
        return self.step < TAKE or self.step == ARTEFACT

    @final
    def first_waiting(self) -> int:
        return _GROUPS[self.waiting][0]

    def is_waiting(self, seat: int) -> bool:
        return self.waiting & (1 << seat) != 0

    def cards_are_secret(self) -> bool:
        return self.step <= VOTE

    def unseen_cards(self, viewer: int) -> list[int]:
        """The copies of each face that the viewer has not seen: undealt, or in a rival's hand."""
        unseen = self.deck.copy()
        if self.cards_are_secret():
            for seat in range(self.players):
                card = self.seats[seat].card
                if seat != viewer and card is not NO_FACE:
                    unseen[card.index] += 1
        return unseen
