"""The district cards that no seat holds."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.rng import Rng
from tablee.games.citadels.rules.components import DISTRICTS, District
from tablee.games.citadels.rules.memory import FIRST_SLOT


@final
@mypyc_attr(serializable=True, acyclic=True)
class Pile:
    """Face-down cards in order, each in a slot of its own by which seats remember it."""

    def __init__(self, cards: list[District], slots: list[int]) -> None:
        self.cards = cards
        self.slots = slots

    def copy(self) -> "Pile":
        return Pile(self.cards.copy(), self.slots.copy())

    def places(self) -> int:
        places = 0
        for slot in self.slots:
            places |= slot
        return places


@final
@mypyc_attr(serializable=True, acyclic=True)
class Deck:
    """An unordered pool above an ordered queue; and the cards under the Museum."""

    def __init__(self, pool: list[int]) -> None:
        # How many copies of each district.
        self.pool = vec[i64](pool)
        self.pool_size = sum(pool)
        self.queue = Pile([], [])
        self.museum = Pile([], [])
        self._taken_slots = 0

    def copy(self) -> "Deck":
        twin = Deck.__new__(Deck)
        twin.pool = self.pool[:]
        twin.pool_size = self.pool_size
        twin.queue = self.queue.copy()
        twin.museum = self.museum.copy()
        twin._taken_slots = self._taken_slots
        return twin

    def size(self) -> int:
        return self.pool_size + len(self.queue.cards)

    def drawable(self, count: int) -> int:
        """A draw takes what there is."""
        return min(count, self.size())

    def pool_cards(self) -> list[District]:
        return [card for card in DISTRICTS for _ in range(self.pool[card.index])]

    def random_card(self, rng: Rng) -> District:
        left = rng.below(self.pool_size)
        index: i64 = 0
        while left >= self.pool[index]:
            left -= self.pool[index]
            index += 1
        return DISTRICTS[index]

    def take_from_pool(self, card: District) -> None:
        self.pool[card.index] -= 1
        self.pool_size -= 1

    def take_from_queue(self) -> tuple[District, int]:
        """The front card, and the slot that it leaves."""
        slot = self.queue.slots.pop(0)
        self._taken_slots &= ~slot
        return self.queue.cards.pop(0), slot

    def put(self, card: District, pile: Pile) -> int:
        """Puts a card at the back of the queue or under the Museum, and returns its slot."""
        slot = FIRST_SLOT
        while self._taken_slots & slot:
            slot <<= 1
        self._taken_slots |= slot
        pile.cards.append(card)
        pile.slots.append(slot)
        return slot

    def empty_museum(self) -> None:
        self.queue.cards += self.museum.cards
        self.queue.slots += self.museum.slots
        self.museum = Pile([], [])

    def shuffle(self) -> None:
        """Pours the queue into the pool."""
        while self.queue.cards:
            card, _ = self.take_from_queue()
            self.pool[card.index] += 1
            self.pool_size += 1
