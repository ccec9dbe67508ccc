"""Where a position is heading: each seat's final score, and its chance of winning."""

from typing import Final, final

from tablee.core.arithmetic import exp, log
from tablee.core.seats import NOBODY
from tablee.core.state import State


@final
class Forecast:
    """Final scores, each unsure by about `spread`. Only their differences mean anything."""

    def __init__(self, points: list[float], spread: float, winners: list[int]) -> None:
        self.points: Final = points
        # The lead at which a seat beats a rival about three times in four.
        self.spread: Final = spread
        # None yet, unless the game is over.
        self.winners: Final = winners

    def chance(self, seat: int) -> float:
        """The seat's expected share of the win."""
        if self.winners:
            return 1.0 / len(self.winners) if seat in self.winners else 0.0
        return 1.0 / (1.0 + exp(-self.margin(seat) / self.spread))

    def margin(self, seat: int) -> float:
        """Its expected lead over whichever rival finishes best."""
        best = -1e18
        for rival, points in enumerate(self.points):
            if rival != seat:
                best = max(best, points)
        if self.winners or len(self.points) == 2:
            return self.points[seat] - best
        threats = 0.0
        for rival, points in enumerate(self.points):
            if rival != seat:
                threats += exp((points - best) / self.spread)
        return self.points[seat] - best - self.spread * log(threats)


class Evaluator:
    """All that the search knows of a position's worth. This one trusts the scores as they stand."""

    def foresee(self, state: State) -> Forecast:
        """Of a game that is not over."""
        return Forecast([float(score) for score in state.scores()], 10.0, [])

    def forecast(self, state: State) -> Forecast:
        return result_of(state) if state.actor() == NOBODY else self.foresee(state)


def result_of(state: State) -> Forecast:
    """Of a finished game."""
    scores = state.scores()
    best = max(scores)
    winners = [scores.index(best)] if scores.count(best) == 1 else state.winners()
    return Forecast([float(score) for score in scores], 0.0, winners)
