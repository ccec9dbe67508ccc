"""What one player holds, and the standing rules on gold, points and craftsmen."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import (
    GOLD_PER_POINT_OF_DEBT,
    MOST_GOLD,
    STARTING_POINTS,
    Craftsman,
    lacks_metal,
    lacks_mixer,
    uses_covered,
)
from tablee.games.pillars.rules.events import Stage

# How far a player is with the building step.
BUILDING_STAGES: Final[list[Stage | None]] = [None, "working", "storing", "finished"]
WAITING: Final = 0
WORKING: Final = 1
STORING: Final = 2
FINISHED: Final = 3


def capped(gold: int) -> int:
    return min(gold, MOST_GOLD)


@final
@mypyc_attr(serializable=True)
class Player:
    def __init__(self, gold: int, craftsmen: list[Craftsman]) -> None:
        self.gold = gold
        # All that the cap has taken so far.
        self.gold_lost = 0
        self.points = 0
        self.points_from = [0] * len(names.ORIGINS)
        self.cubes = [0] * len(names.RESOURCES)
        self.craftsmen = craftsmen
        # How often each of them has worked this round.
        self.uses = [0] * len(craftsmen)
        # Sets, as bits: the advantage cards held, and the resources bought this round.
        self.advantages = 0
        self.bought = 0
        self.resource_cards: list[int] = []
        self.workforce = 0
        # Those that no card ties up, who go to the wool mill.
        self.workers = 0
        self.bag = 0
        self.passed = False
        self.protected = False
        self.walled = False
        self.building = WAITING
        self.score(STARTING_POINTS, names.FROM_START)

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.gold = self.gold
        twin.gold_lost = self.gold_lost
        twin.points = self.points
        twin.points_from = self.points_from.copy()
        twin.cubes = self.cubes.copy()
        twin.craftsmen = self.craftsmen.copy()
        twin.uses = self.uses.copy()
        twin.advantages = self.advantages
        twin.bought = self.bought
        twin.resource_cards = self.resource_cards.copy()
        twin.workforce = self.workforce
        twin.workers = self.workers
        twin.bag = self.bag
        twin.passed = self.passed
        twin.protected = self.protected
        twin.walled = self.walled
        twin.building = self.building
        return twin

    def start_round(self, workforce: int, builders: int) -> None:
        self.uses = [0] * len(self.craftsmen)
        self.bought = 0
        self.resource_cards = []
        self.workforce = self.workers = workforce
        self.bag = builders
        self.passed = False
        self.protected = False
        self.building = WAITING

    def gain_gold(self, gold: int) -> None:
        total = self.gold + gold
        self.gold = capped(total)
        self.gold_lost += total - self.gold

    def points_at_risk(self, loss: int) -> int:
        """Points stop at 0."""
        return min(loss, self.points)

    def score(self, points: int, origin: int) -> None:
        change = -self.points_at_risk(-points) if points < 0 else points
        self.points += change
        self.points_from[origin] += change

    def charge(self, bill: int) -> None:
        """Pays a tax or a levy, with points where gold falls short. No debt remains."""
        self.score(-(max(0, bill - self.gold) // GOLD_PER_POINT_OF_DEBT), names.FROM_DEBTS)
        self.gold = max(0, self.gold - bill)

    def cube_count(self) -> int:
        cubes = self.cubes
        return cubes[names.SAND] + cubes[names.WOOD] + cubes[names.STONE] + cubes[names.METAL]

    def has_bought(self, resource: int) -> bool:
        return self.bought >> resource & 1 == 1

    def owns(self, advantage: int) -> bool:
        return self.advantages >> advantage & 1 == 1

    def keep_advantage(self, advantage: int) -> None:
        self.advantages |= 1 << advantage

    def spend_advantage(self, advantage: int) -> None:
        self.advantages &= ~(1 << advantage)

    def hire(self, craftsman: Craftsman) -> None:
        self.craftsmen.append(craftsman)
        self.uses.append(0)

    def fire(self, slot: int) -> None:
        self.craftsmen.pop(slot)
        self.uses.pop(slot)

    def slot_of(self, index: int) -> int:
        """Where the craftsman with this index stands among the player's, or NONE."""
        for slot, craftsman in enumerate(self.craftsmen):
            if craftsman.index == index:
                return slot
        return names.NONE

    def slot_of_trade(self, trade: int) -> int:
        for slot, craftsman in enumerate(self.craftsmen):
            if craftsman.trade == trade:
                return slot
        return names.NONE

    def employs(self, trade: int) -> bool:
        return self.slot_of_trade(trade) != names.NONE

    def hammer_spent(self) -> bool:
        for slot, craftsman in enumerate(self.craftsmen):
            if self.uses[slot] > craftsman.capacity:
                return True
        return False

    def uses_left(self, slot: int, hammer: bool) -> int:
        """The craftsman's remaining capacity; `hammer` tells whether that event is out."""
        craftsman = self.craftsmen[slot]
        if lacks_mixer(craftsman, self.craftsmen):
            return 0
        left = max(0, craftsman.capacity - self.uses[slot])
        return left + 1 if hammer and craftsman.takes_hammer and not self.hammer_spent() else left

    def uses_supplied(self, craftsman: Craftsman, wanted: int) -> int:
        """How many of the `wanted` uses the player has the goods for."""
        cubes = self.cubes
        if lacks_metal(craftsman, cubes[names.METAL]):
            return 0
        if craftsman.cost.gold:
            wanted = min(wanted, self.gold // craftsman.cost.gold)
        return uses_covered(craftsman, wanted, cubes[0], cubes[1], cubes[2], cubes[3])

    def most_uses(self, slot: int, hammer: bool) -> int:
        return self.uses_supplied(self.craftsmen[slot], self.uses_left(slot, hammer))
