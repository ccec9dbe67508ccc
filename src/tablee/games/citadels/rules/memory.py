"""What a seat remembers of the hidden cards.

Every hidden card lies in a place, which is one bit: a hand, the cards being drawn, the pool, or a
slot that holds a single card under the deck or the Museum. A clue says that one copy of a district
is in one of some places. Clues follow from what the seat saw and from nothing else, so a card that
may have been discarded unseen gains a place, whether or not it really moved.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.seats import MOST_SEATS
from tablee.games.citadels.rules.components import District

DRAWN: Final[int] = 1 << MOST_SEATS
POOL: Final[int] = DRAWN << 1
FIRST_SLOT: Final[int] = POOL << 1
# A place that the seat can look at whenever it likes, and so needs no clue.
IN_SIGHT: Final = 0


def hand_of(seat: int) -> int:
    return 1 << seat


@final
@mypyc_attr(acyclic=True)
class Clue:
    def __init__(self, district: District, places: int) -> None:
        self.district: Final = district
        self.places: Final = places

    def __reduce__(self) -> tuple[object, ...]:
        return (Clue, (self.district, self.places))


@final
@mypyc_attr(acyclic=True)
class Memory:
    """A seat's clues. It never changes, so copies of a game share it."""

    def __init__(self, clues: list[Clue], watched: int = 0) -> None:
        """`watched` is all the clues' places together, which saves time if it is known."""
        if watched == 0:
            for clue in clues:
                watched |= clue.places
        self.clues: Final = clues
        self._watched: Final = watched

    def __reduce__(self) -> tuple[object, ...]:
        return (Memory, (self.clues,))

    def surely_in(self, place: int) -> list[District]:
        return [clue.district for clue in self.clues if clue.places == place]

    def saw_move(self, card: District, source: int, target: int, emptied: bool) -> "Memory":
        """After seeing which card went from one place to another."""
        if not self._watched & source:
            return self if target == IN_SIGHT else self._with(Clue(card, target))
        clues = self.clues.copy()
        _account_for(clues, card, source)
        if emptied:
            clues = _redirected(clues, source, 0)
        if target != IN_SIGHT:
            clues.append(Clue(card, target))
        return Memory(clues)

    def missed_move(self, source: int, target: int, emptied: bool) -> "Memory":
        """After seeing only the back of a card that moved."""
        if not self._watched & source:
            return self
        targets = target if emptied else source | target
        return Memory(_redirected(self.clues, source, targets), self._watched & ~source | targets)

    def saw_all(self, place: int, found: list[District], left: list[District]) -> "Memory":
        """After seeing every card of a place, which now holds `left`."""
        clues = self.clues.copy()
        for card in found:
            _account_for(clues, card, place)
        return Memory(_redirected(clues, place, 0) + [Clue(card, place) for card in left])

    def missed_swap(self, one: int, other: int) -> "Memory":
        """After two places exchanged their cards, face down."""
        both = one | other
        return Memory(
            [
                Clue(clue.district, clue.places ^ both)
                if clue.places & both in (one, other)
                else clue
                for clue in self.clues
            ]
        )

    def deduced(self, cards: list[District], places: int) -> "Memory":
        """After working out that these cards, and no others, fill those places."""
        unexplained = cards.copy()
        for clue in self.clues:
            if clue.places & places and clue.district in unexplained:
                unexplained.remove(clue.district)
        return Memory(self.clues + [Clue(card, places) for card in unexplained])

    def without(self, places: int) -> "Memory":
        if not self._watched & places:
            return self
        return Memory([clue for clue in self.clues if not clue.places & places])

    def _with(self, clue: Clue) -> "Memory":
        return Memory(self.clues + [clue], self._watched | clue.places)  # noqa: RUF005


def _redirected(clues: list[Clue], source: int, targets: int) -> list[Clue]:
    """What might have been in `source` may now be in any of `targets` instead."""
    redirected = clues.copy()
    for at in range(len(clues) - 1, -1, -1):
        was = clues[at].places
        places = was & ~source | targets if was & source else was
        if places == 0:
            redirected.pop(at)
        elif places != was:
            redirected[at] = Clue(clues[at].district, places)
    return redirected


def _account_for(clues: list[Clue], card: District, source: int) -> None:
    """Drops the clue that a card found in `source` may explain."""
    found = -1
    for at, clue in enumerate(clues):
        if clue.district is card and clue.places & source and (found < 0 or clue.places == source):
            found = at
    if found < 0:
        return
    dropped = clues.pop(found)
    if dropped.places != source:
        # The card may have been the copy that another clue follows, which then follows this one.
        for at, clue in enumerate(clues):
            if clue.district is card and clue.places & source:
                clues[at] = Clue(card, clue.places | dropped.places)
