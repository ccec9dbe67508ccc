"""How each bot of a match fared."""

from dataclasses import dataclass
from statistics import NormalDist

from tablee.bots.arena import Match, Outcome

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


def standings(match: Match, outcomes: list[Outcome]) -> list[Standing]:
    table = []
    games = len(outcomes)
    for entrant, name in enumerate(match.entrants):
        wins = sum(outcome.wins[entrant] for outcome in outcomes)
        points = sum(outcome.scores[entrant] for outcome in outcomes)
        forfeits = sum(o.forfeit is not None and o.forfeit.entrant == entrant for o in outcomes)
        low, high = wilson_interval(wins, games)
        table.append(Standing(name, games, wins, wins / games, low, high, points / games, forfeits))
    return table


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    middle = wins + _Z_95**2 / 2
    half = _Z_95 * (wins * (games - wins) / games + _Z_95**2 / 4) ** 0.5
    total = games + _Z_95**2
    return max(0.0, (middle - half) / total), min(1.0, (middle + half) / total)
