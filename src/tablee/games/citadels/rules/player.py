"""A seat's purse, hand and city."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.games.citadels.rules.components import Building, District

STARTING_GOLD: Final = 2


@final
@mypyc_attr(serializable=True, acyclic=True)
class Player:
    """The hand and the city are kept in table order, which tells nothing of their history."""

    def __init__(self) -> None:
        self.gold = STARTING_GOLD
        self.hand: list[District] = []
        self.city: list[Building] = []
        # The bits of the districts in the city.
        self.names = 0
        # How many districts of each colour, a byte each.
        self._colours = 0
        # The sum of the city's values.
        self.worth = 0
        # Which of the game's builds completed the city; 0 while it is short.
        self.completed_at = 0

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.gold = self.gold
        twin.hand = self.hand.copy()
        twin.city = self.city.copy()
        twin.names = self.names
        twin._colours = self._colours
        twin.worth = self.worth
        twin.completed_at = self.completed_at
        return twin

    def owns(self, district: District) -> bool:
        return self.names & district.bit != 0

    def copies_of(self, district: District) -> int:
        return sum(1 for building in self.city if building.district is district)

    def count(self, colour: int) -> int:
        return self._colours >> 8 * colour & 255

    def is_complete(self) -> bool:
        return self.completed_at != 0

    def distinct_buildings(self) -> list[Building]:
        city = self.city
        return [city[at] for at in range(len(city)) if at == 0 or city[at] is not city[at - 1]]

    def add(self, building: Building) -> None:
        at = len(self.city)
        while at > 0 and self.city[at - 1].index > building.index:
            at -= 1
        self.city.insert(at, building)
        self.names |= building.district.bit
        self._colours += 1 << 8 * building.district.colour
        self.worth += building.value

    def remove(self, building: Building) -> None:
        self.city.remove(building)
        self._colours -= 1 << 8 * building.district.colour
        self.worth -= building.value
        if self.copies_of(building.district) == 0:
            self.names &= ~building.district.bit


def sort_in(cards: list[District], card: District) -> None:
    at = len(cards)
    while at > 0 and cards[at - 1].index > card.index:
        at -= 1
    cards.insert(at, card)


def in_table_order(cards: list[District]) -> list[District]:
    ordered: list[District] = []
    for card in cards:
        sort_in(ordered, card)
    return ordered


def take_out(cards: list[District], card: District) -> None:
    """Like `list.remove`, but by identity, which is several times faster when compiled."""
    at = 0
    while cards[at] is not card:
        at += 1
    cards.pop(at)
