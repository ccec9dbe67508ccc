"""The best building plan for this round: most points, then gold, then the dearest cubes kept."""

from typing import Final

from tablee.core.move import Move
from tablee.games.pillars.rules import moves, names
from tablee.games.pillars.rules.building import surplus
from tablee.games.pillars.rules.components import (
    MARKET_PRICES,
    MOST_STORED,
    ROUNDS,
    Craftsman,
    uses_covered,
)
from tablee.games.pillars.rules.player import STORING, Player, capped
from tablee.games.pillars.rules.position import Position


class Plan:
    def __init__(
        self, work: list[tuple[Craftsman, int]], points: int, gold: int, cubes: list[int]
    ) -> None:
        # Who works how often, in the order that wastes the least gold.
        self.work: Final = work
        # The points that it adds, with the architect's if he has yet to score.
        self.points: Final = points
        # What the player then holds, before the storage check.
        self.gold: Final = gold
        self.cubes: Final = cubes


def best_plan(player: Player, hammer: bool, goldsmiths: bool) -> Plan:
    """`hammer` tells whether that event is out, and `goldsmiths` whether they may work."""
    return _searched(player, hammer, goldsmiths).plan()


def most_points(player: Player, hammer: bool, goldsmiths: bool) -> int:
    """Those of the best plan."""
    return _searched(player, hammer, goldsmiths).points()


def _searched(player: Player, hammer: bool, goldsmiths: bool) -> "_Search":
    search = _Search(player, goldsmiths)
    search.explore(0, 0)
    for slot in range(len(player.craftsmen) if hammer else 0):
        if player.uses_left(slot, True) > player.uses_left(slot, False):
            search.limits[slot] += 1
            search.explore(0, 0)
            search.limits[slot] -= 1
    return search


def suggested_plan(position: Position, seat: int) -> Plan:
    """Gold is worth keeping until the last round, so goldsmiths work only then."""
    return best_plan(position.seats[seat], position.hammer_out(), position.round == ROUNDS)


def plan_moves(position: Position, seat: int, plan: Plan) -> list[Move]:
    """The plan's moves to the end of the seat's step. The cheapest cubes are the ones dropped."""
    played: list[Move] = []
    cubes = position.seats[seat].cubes
    if position.seats[seat].building != STORING:
        played = [moves.USE[craftsman.index][times - 1] for craftsman, times in plan.work]
        played.append(moves.DONE)
        cubes = plan.cubes
    drops = [moves.DROP[resource] for resource, count in enumerate(cubes) for _ in range(count)]
    return played + drops[: surplus(position, len(drops))]


def work_shifts(player: Player) -> list[tuple[list[Craftsman], int | None]]:
    """The order of work that wastes the least gold, for a plan that the player makes by hand."""
    return [
        ([player.craftsmen[slot] for slot in dict.fromkeys(slots)], uses)
        for slots, uses in _Search(player, True).shifts()
    ]


def stored_value(cubes: list[int]) -> int:
    """The market value of the best cubes that storage can hold."""
    value, room = 0, MOST_STORED
    for resource in range(names.METAL, -1, -1):
        kept = min(room, cubes[resource])
        value += kept * MARKET_PRICES[resource]
        room -= kept
    return value


class _Search:
    """Tries every count only for those who compete across resources, or who turn cubes into gold.

    The rest need no search. Of two craftsmen who make points from one resource, the one with the
    better rate never needs more cubes for a use, so he is served first; and goldsmiths work all
    they can.
    """

    def __init__(self, player: Player, goldsmiths: bool) -> None:
        self.craftsmen: Final = player.craftsmen
        self.limits: Final = [player.uses_left(slot, False) for slot in range(len(player.uses))]
        self.cubes: Final = player.cubes.copy()
        self.gold: Final = player.gold
        self.fixed_points = 0
        # Slots, by the part that they play.
        self.searched: Final[list[int]] = []
        self.served: Final[list[int]] = []
        self.earners: Final[list[int]] = []
        self.goldsmiths: Final[list[int]] = []
        # Uses by slot, in the plan being tried and in the best so far.
        self.counts: Final = [0] * len(player.uses)
        self.best_counts = self.counts
        self.best_points = -1
        self.best_gold = 0
        self.best_value = 0
        self.best_cubes = self.cubes
        for slot, craftsman in enumerate(player.craftsmen):
            if craftsman.trade == names.ARCHITECT:
                self.fixed_points += craftsman.points * self.limits[slot]
            elif craftsman.trade == names.TOOLMAKER:
                self.counts[slot] = player.most_uses(slot, False)
                self.earners.insert(0, slot)
            elif craftsman.trade == names.GOLDSMITH:
                if goldsmiths:
                    self.goldsmiths.append(slot)
            elif craftsman.gold > 0:
                self.searched.append(slot)
                self.earners.append(slot)
            elif len(craftsman.materials) > 1:
                self.searched.append(slot)
            else:
                self._queue(slot)

    def _queue(self, slot: int) -> None:
        rank = 0
        rate = self.craftsmen[slot].rate
        while rank < len(self.served) and self.craftsmen[self.served[rank]].rate >= rate:
            rank += 1
        self.served.insert(rank, slot)

    def explore(self, depth: int, points: int) -> None:
        if depth == len(self.searched):
            self._complete(points)
            return
        slot = self.searched[depth]
        for times in range(self._most(slot) + 1):
            self.counts[slot] = times
            self._spend(slot, times)
            self.explore(depth + 1, points + times * self.craftsmen[slot].points)
            self._spend(slot, -times)

    def _most(self, slot: int) -> int:
        craftsman, cubes = self.craftsmen[slot], self.cubes
        return uses_covered(craftsman, self.limits[slot], cubes[0], cubes[1], cubes[2], cubes[3])

    def _spend(self, slot: int, times: int) -> None:
        craftsman = self.craftsmen[slot]
        for resource in craftsman.materials:
            self.cubes[resource] -= craftsman.cost.cubes[resource] * times

    def _complete(self, points: int) -> None:
        for slot in self.served:
            self.counts[slot] = self._most(slot)
            self._spend(slot, self.counts[slot])
            points += self.counts[slot] * self.craftsmen[slot].points
        # Gold is lost to the cap only if the goldsmiths cannot spend it first.
        gold = self.gold
        for slot in self.earners:
            gold += self.counts[slot] * self.craftsmen[slot].gold
        for slot in self.goldsmiths:
            goldsmith = self.craftsmen[slot]
            self.counts[slot] = min(self.limits[slot], gold // goldsmith.cost.gold)
            gold -= self.counts[slot] * goldsmith.cost.gold
            points += self.counts[slot] * goldsmith.points
        self._compare(points, capped(gold), stored_value(self.cubes))
        for slot in self.served:
            self._spend(slot, -self.counts[slot])

    def _compare(self, points: int, gold: int, value: int) -> None:
        if points != self.best_points:
            better = points > self.best_points
        else:
            better = gold > self.best_gold or (gold == self.best_gold and value > self.best_value)
        if better:
            self.best_points, self.best_gold, self.best_value = points, gold, value
            self.best_counts = self.counts.copy()
            self.best_cubes = self.cubes.copy()

    def shifts(self) -> list[tuple[list[int], int | None]]:
        """Goldsmiths as far as present gold allows, the earners, goldsmiths again, the rest.

        A shift is its slots, and the most uses that they may make between them.
        """
        everyone = self.earners + self.goldsmiths + self.searched + self.served
        if not self.goldsmiths:
            return [(everyone, None)]
        price = max([self.craftsmen[slot].cost.gold for slot in self.goldsmiths])
        return [(self.goldsmiths, self.gold // price), (everyone, None)]

    def points(self) -> int:
        return self.best_points + self.fixed_points

    def plan(self) -> Plan:
        counts = self.best_counts
        work: list[tuple[Craftsman, int]] = []
        for slots, uses in self.shifts():
            room = sum(counts) if uses is None else uses
            for slot in slots:
                times = min(counts[slot], room)
                if times > 0:
                    work.append((self.craftsmen[slot], times))
                    counts[slot] -= times
                    room -= times
        return Plan(work, self.points(), self.best_gold, self.best_cubes)
