"""Tables of three or more: their sizes, and who sits together.

No library solves this (it is the social golfer problem), so a tabu search swaps people.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from tablee.core.rng import keyed
from tablee.server.tournaments.model import Plan

_SWAPS = 400
_TABU_SWAPS = 4


def table_sizes(plan: Plan, count: int) -> list[int]:
    """Sizes that differ by one at most. Those who are left over, if any must be, have a bye.

    A table has one more seat than planned only where smaller ones could not be played.
    """
    for seated in range(count, 0, -1):
        for tables in (-(-seated // plan.size), max(seated // plan.size, 1)):
            small, larger = divmod(seated, tables)
            sizes = [small + 1] * larger + [small] * (tables - larger)
            if set(sizes) <= set(plan.sizes):
                return sizes
    return []


def group(sizes: Sequence[int], met: Sequence[Counter[int]]) -> list[list[int]]:
    """Tables of places in the ranking: as few meetings again as can be found, then neighbours."""
    room = _Room(sizes, met)
    room.part_those_who_met()
    room.gather_neighbours()
    return sorted(sorted(table) for table in room.tables)


class _Room:
    def __init__(self, sizes: Sequence[int], met: Sequence[Counter[int]]) -> None:
        self._places = range(sum(sizes))
        # Squared, so that two second meetings come before a third one.
        self._met = [[met[one][other] ** 2 for other in self._places] for one in self._places]
        self._seat_all([table for table, size in enumerate(sizes) for _ in range(size)])

    def part_those_who_met(self) -> None:
        rng = keyed("grouping")
        repeats = sum(self._repeats_at(one, self._at[one]) for one in self._places) // 2
        fewest, best = repeats, self._at.copy()
        moved_at = [-_TABU_SWAPS] * len(self._places)
        for step in range(_SWAPS):
            unhappy = [one for one in self._places if self._repeats_at(one, self._at[one])]
            if not unhappy:
                break
            one = rng.pick(unhappy)
            swaps = [
                (self._added_repeats(one, other), abs(one - other), other)
                for other in self._places
                if self._at[other] != self._at[one] and step - moved_at[other] >= _TABU_SWAPS
            ]
            if swaps:
                added, _, other = min(swaps)
                self._swap(one, other)
                moved_at[one] = moved_at[other] = step
                repeats += added
            if repeats < fewest:
                fewest, best = repeats, self._at.copy()
        self._seat_all(best)

    def gather_neighbours(self) -> None:
        improved = True
        while improved:
            improved = False
            for one, other in combinations(self._places, 2):
                if self._at[one] != self._at[other] and self._gains(one, other):
                    self._swap(one, other)
                    improved = True

    def _gains(self, one: int, other: int) -> bool:
        added = self._added_repeats(one, other)
        return added < 0 or (added == 0 and self._added_spread(one, other) < 0)

    def _seat_all(self, at: list[int]) -> None:
        self._at = at
        self.tables: list[list[int]] = [[] for _ in range(max(at) + 1)]
        for place, table in enumerate(at):
            self.tables[table].append(place)

    def _swap(self, one: int, other: int) -> None:
        for leaving, coming in ((one, other), (other, one)):
            table = self.tables[self._at[leaving]]
            table[table.index(leaving)] = coming
        self._at[one], self._at[other] = self._at[other], self._at[one]

    def _repeats_at(self, place: int, table: int) -> int:
        return sum(map(self._met[place].__getitem__, self.tables[table]))

    def _added_repeats(self, one: int, other: int) -> int:
        here, there = self._at[one], self._at[other]
        after = self._repeats_at(one, there) + self._repeats_at(other, here)
        before = self._repeats_at(one, here) + self._repeats_at(other, there)
        return after - 2 * self._met[one][other] - before

    def _added_spread(self, one: int, other: int) -> int:
        return sum(
            (coming - mate) ** 2 - (leaving - mate) ** 2
            for leaving, coming in ((one, other), (other, one))
            for mate in self.tables[self._at[leaving]]
            if mate != leaving
        )
