"""Swiss pairing at two seats: the cheapest matching, by networkx."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from tablee.core.rng import Rng, keyed

# Two places in the ranking, the better first. The place after the last stands for the bye.
Pair = tuple[int, int]

# Each kind of cost outweighs any sum of the next.
_TIER = 10**11
_FIRST_REACH = 4
_SCHEDULES_TRIED = 40


class Field:
    """The entrants, by their place in the ranking."""

    def __init__(
        self,
        half_points: Sequence[int],
        met: Sequence[Counter[int]],
        byes: Sequence[int],
        bye_order: Sequence[int],
    ) -> None:
        """`byes` counts those that each has had, and `bye_order` says whose turn it is."""
        self._half_points = half_points
        self._met = met
        self._byes = byes
        self._bye_turn = {place: turn for turn, place in enumerate(bye_order)}
        self.bye = len(half_points)
        self.nodes = self.bye + self.bye % 2

    def repeats(self, pair: Pair) -> int:
        one, other = pair
        return self._byes[one] if other == self.bye else self._met[one][other]

    def is_ideal(self, pair: Pair) -> bool:
        return self._bye_turn[pair[0]] == 0 if pair[1] == self.bye else not self.repeats(pair)

    def cost(self, pair: Pair) -> int:
        """Worst first: a second bye, a repeat, a bye out of turn, unequal points, distance."""
        one, other = pair
        if other == self.bye:
            return self._byes[one] * _TIER**4 + self._bye_turn[one] * _TIER**2
        gap = self._half_points[one] - self._half_points[other]
        # Where neighbours have met, those below them give way rather than those above.
        distance = (other - one) ** 2 * (4 * self.nodes - one)
        return self._met[one][other] * _TIER**3 + gap**2 * _TIER + distance


def pair_up(field: Field, rounds_after: int) -> list[Pair]:
    """The best pairs that still let the later rounds be paired without a repeat."""
    pairs = _nearest(field)
    unplayed = {pair for pair in combinations(range(field.nodes), 2) if not field.repeats(pair)}
    if _has_room(field.nodes, unplayed - set(pairs), rounds_after):
        return pairs
    rng = keyed("schedule")
    if _schedule(field.nodes, unplayed - set(pairs), rounds_after, rng):
        return pairs
    rounds = _schedule(field.nodes, unplayed, rounds_after + 1, rng) or [pairs]
    return min(rounds, key=lambda some: sum(map(field.cost, some)))


def _nearest(field: Field) -> list[Pair]:
    """Matching takes cubic time, so it looks further down the ranking only when it must."""
    reach = _FIRST_REACH
    while True:
        near = (
            (one, other)
            for one, other in combinations(range(field.nodes), 2)
            if other - one <= reach or other == field.bye
        )
        pairs = _cheapest({pair: field.cost(pair) for pair in near})
        if reach >= field.nodes or all(map(field.is_ideal, pairs)):
            return pairs
        reach *= 2


def _has_room(nodes: int, unplayed: Iterable[Pair], rounds: int) -> bool:
    """By Dirac's theorem, all can be paired while each may still meet half of the field."""
    choices = Counter(node for pair in unplayed for node in pair)
    fewest = min(choices[node] for node in range(nodes))
    return rounds == 0 or fewest - (rounds - 1) >= nodes // 2


def _schedule(nodes: int, unplayed: set[Pair], rounds: int, rng: Rng) -> list[list[Pair]] | None:
    """Some way to play that many rounds of those pairs, if a few tries find one."""
    for _ in range(_SCHEDULES_TRIED):
        left, found = set(unplayed), list[list[Pair]]()
        while len(found) < rounds:
            pairs = _cheapest({pair: rng.below(nodes) for pair in sorted(left)})
            if 2 * len(pairs) < nodes:
                break
            found.append(pairs)
            left -= set(pairs)
        if len(found) == rounds:
            return found
        if not found:
            break
    return None


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """The cheapest of the largest matchings."""
    import networkx  # It is slow to load, and most servers never pair anyone.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))
