"""How each bot of a match fared."""

from dataclasses import dataclass
from statistics import NormalDist

from tablee.bots.arena import Outcome
from tablee.bots.match import Match
from tablee.bots.ratings import ratings

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Standing:
    bot: str
    games: int
    wins: float
    win_rate: float
    low: float
    high: float
    mean_score: float
    forfeits: int


@dataclass(frozen=True)
class RatedStanding(Standing):
    rating: float
    rating_low: float
    rating_high: float


def standings(match: Match, outcomes: list[Outcome]) -> list[Standing]:
    """In the order of the entrants. Those of a round robin are rated."""
    table = [_standing(name, entrant, outcomes) for entrant, name in enumerate(match.entrants)]
    if not match.round_robin:
        return table
    return [
        RatedStanding(**vars(standing), rating=middle, rating_low=low, rating_high=high)
        for standing, (middle, low, high) in zip(table, ratings(match, outcomes), strict=True)
    ]


def _standing(name: str, entrant: int, outcomes: list[Outcome]) -> Standing:
    played = [(each, each.entrants.index(entrant)) for each in outcomes if entrant in each.entrants]
    if not played:  # The match was interrupted.
        return Standing(name, 0, 0.0, 0.0, 0.0, 1.0, 0.0, 0)
    games = len(played)
    wins = sum(outcome.wins[at] for outcome, at in played)
    points = sum(outcome.scores[at] for outcome, at in played)
    forfeits = sum(o.forfeit is not None and o.forfeit.entrant == entrant for o in outcomes)
    low, high = wilson_interval(wins, games)
    return Standing(name, games, wins, wins / games, low, high, points / games, forfeits)


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    middle = wins + _Z_95**2 / 2
    half = _Z_95 * (wins * (games - wins) / games + _Z_95**2 / 4) ** 0.5
    total = games + _Z_95**2
    return max(0.0, (middle - half) / total), min(1.0, (middle + half) / total)
