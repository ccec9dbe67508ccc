"""Ratings, for any number of seats and for ties."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10


class Rating(NamedTuple):
    """OpenSkill's usual scale times 60, so that newcomers stand at 1500 as in chess."""

    mu: float = 1500.0
    sigma: float = 500.0
    games: int = 0

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


_MODEL = PlackettLuce(beta=250.0, tau=5.0)


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Rating(team[0].mu, team[0].sigma, rating.games + 1)
        for team, rating in zip(rated, before, strict=True)
    ]
