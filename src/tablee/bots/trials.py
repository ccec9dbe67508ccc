"""Trying plans out, in imagined worlds.

Every plan meets the same worlds and the same draws, so that luck cancels out. A trial follows the
game's quick policy up to a horizon, where its evaluator takes over.
"""

from typing import Final

from tablee.bots.budget import Budget
from tablee.core.evaluator import Forecast
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State
from tablee.core.tactics import Plan, Player, Tactics


class Candidate:
    """A plan, and how it fared in each world."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.chances: Final[list[float]] = []
        self.margins: Final[list[float]] = []
        # Whether every trial went to the end of the game, so that no guess entered them.
        self.played_out = True
        # What the search ranks it by, in points.
        self.merit = plan.promise

    def note(self, forecast: Forecast, seat: int) -> None:
        self.chances.append(forecast.chance(seat))
        self.margins.append(forecast.margin(seat))
        self.played_out = self.played_out and len(forecast.winners) > 0


class Trials:
    def __init__(self, tactics: Tactics, state: State, seat: int, rng: Rng, budget: Budget) -> None:
        self._tactics: Final = tactics
        self._seat: Final = seat
        self._rng: Final = rng
        self._budget: Final = budget
        self._worlds = 0
        self._player: Final = tactics.player(state, seat)

    def run(self, candidates: list[Candidate], until: float) -> None:
        """Tries every candidate in one world after another, until that share of the budget."""
        while self._budget.spent() < until:
            self.run_once(candidates, 0)

    def run_once(self, candidates: list[Candidate], at_least: int) -> None:
        """If the budget runs out in this world, only the first `at_least` have met it."""
        world = self._player.imagine(self._rng)
        luck, whims = self._rng.split(), self._rng.split()
        horizon = self._tactics.horizon(self._player.state, self._worlds)
        self._worlds += 1
        forecasts: list[Forecast] = []
        for candidate in candidates:
            if len(forecasts) >= at_least and self._budget.spent() >= 1.0:
                forecasts = forecasts[:at_least]
                break
            trial = world.copy()
            for move in candidate.plan.moves:
                trial.apply(self._seat, move)
            self._budget.positions += 1 + roll_out(
                self._tactics, self._player, trial, horizon, luck.copy(), whims.copy()
            )
            forecasts.append(self._tactics.evaluator.forecast(trial))
        for index, forecast in enumerate(forecasts):
            candidates[index].note(forecast, self._seat)


def roll_out(
    tactics: Tactics, player: Player, state: State, horizon: int, luck: Rng, whims: Rng
) -> int:
    """Plays on, in place, to that stage or to the end. Returns how many positions it looked at."""
    positions = 0
    actor = state.actor()
    while actor != NOBODY and tactics.stage(state) < horizon:
        if actor == CHANCE:
            state.apply(actor, player.draw(state, luck))
        else:
            positions += player.play(state, actor, whims)
        actor = state.actor()
    return positions
