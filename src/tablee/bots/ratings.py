"""Ratings from a round robin: Bradley and Terry's model, on Elo's scale.

Each game counts as a duel between every two of its entrants. Neither those duels nor the games of
one deal are independent, so the intervals come from weighing whole deals at random: Rubin's
Bayesian bootstrap.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import combinations, permutations
from statistics import fmean, quantiles

from tablee.bots.arena import Outcome
from tablee.bots.match import Match

_AVERAGE = 1500
_POINTS_FOR_TENFOLD_ODDS = 400
_DRAWS = 400
_MOST_SWEEPS = 100
_SETTLED = 1e-4

# How often one entrant finished ahead of another in a deal's games. A tie counts half.
_Duels = frozenset[tuple[tuple[int, int], float]]


def ratings(match: Match, outcomes: list[Outcome]) -> list[tuple[float, float, float]]:
    """Each entrant's rating, and the ends of its 95% interval."""
    deals, count, rng = _deals(match, outcomes), len(match.entrants), random.Random(0)
    rated = _fit(_wins(deals, count, float))
    drawn = [
        _fit(_wins(deals, count, lambda weight: rng.gammavariate(weight, 1))) for _ in range(_DRAWS)
    ]
    cuts = [quantiles(each, n=40) for each in zip(*drawn, strict=True)]
    return [(rating, cut[0], cut[-1]) for rating, cut in zip(rated, cuts, strict=True)]


def _deals(match: Match, outcomes: list[Outcome]) -> Counter[_Duels]:
    """Deals that ended alike are counted together."""
    deals: dict[int, dict[tuple[int, int], float]] = defaultdict(lambda: defaultdict(float))
    for outcome in outcomes:
        placed = zip(outcome.entrants, outcome.places, strict=True)
        for (one, own), (other, theirs) in permutations(placed, 2):
            deals[match.deal_of(outcome.number)][one, other] += (own < theirs) + (own == theirs) / 2
    return Counter(frozenset(duels.items()) for duels in deals.values())


def _wins(deals: Counter[_Duels], count: int, weigh: Callable[[float], float]) -> list[list[float]]:
    """Every two entrants start with half a win each, which keeps an unbeaten one finite."""
    wins = [[0.0] * count for _ in range(count)]
    for one, other in combinations(range(count), 2):
        wins[one][other], wins[other][one] = weigh(0.5), weigh(0.5)
    for duels, times in deals.items():
        weight = weigh(times)
        for (one, other), ahead in duels:
            wins[one][other] += weight * ahead
    return wins


def _fit(wins: list[list[float]]) -> list[float]:
    """The likeliest ratings, by Newman's iteration (2023)."""
    strengths = [1.0] * len(wins)
    for _ in range(_MOST_SWEEPS):
        change = 0.0
        for one, own in enumerate(strengths):
            won = lost = 0.0
            for other, theirs in enumerate(strengths):
                won += wins[one][other] * theirs / (own + theirs)
                lost += wins[other][one] / (own + theirs)
            strengths[one] = won / lost
            change = max(change, abs(strengths[one] / own - 1))
        if change < _SETTLED:
            break
    points = [_POINTS_FOR_TENFOLD_ODDS * math.log10(strength) for strength in strengths]
    return [_AVERAGE + each - fmean(points) for each in points]
