"""What a game teaches the bots."""

import math

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State


class Tactics:
    """A game's own know-how. Every `state` is a sample, and every method leaves it unchanged."""

    def __init__(
        self,
        weights: dict[str, float],
        *,
        horizon: int = 1,
        spread: float = 10.0,
        rollouts: int = 1000,
        trust: float = 0.0,
    ) -> None:
        # One per feature, fitted by self-play.
        self.feature_names = list(weights)
        self.weights = list(weights.values())
        # How many stages a rollout plays before the position is evaluated.
        self.horizon = horizon
        # The lead, in points, at which a seat wins about three games in four.
        self.spread = spread
        # The search's budget when it is given no time: about a second, compiled.
        self.rollouts = rollouts
        # The head start of the first candidate, which fades as evidence comes in.
        self.trust = trust

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        """A beginner's move: sensible, but short-sighted."""
        return state.random_move(seat, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        """A good player's move, found within a few milliseconds."""
        return self.easy(state, seat, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        """The move played in a rollout, where speed counts as much as sense."""
        return self.medium(state, seat, rng)

    def candidates(self, state: State, seat: int, rng: Rng) -> list[Move]:
        """The moves worth searching, the likeliest first: at least one, however bad."""
        return state.moves(seat)

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        """A world that the seat thinks likely."""
        return state.sample(seat, rng)

    def stage(self, state: State) -> int:
        """A count that rises at the moments when positions are best evaluated."""
        return state.turn

    def temperature(self, state: State, seat: int) -> float:
        """Above 0 where a choice must stay mixed: a move that much worse is played e times less."""
        return 0.0

    def features(self, state: State, seat: int) -> list[float]:
        """Figures whose weighted sum predicts the seat's final score."""
        return [float(state.scores()[seat])]

    def evaluate(self, state: State, seat: int) -> float:
        features = self.features(state, seat)
        total = 0.0
        for index in range(len(features)):
            total += self.weights[index] * features[index]
        return total


def shortlist(moves: list[Move], values: list[float], most: int, floor: float) -> list[Move]:
    """The `most` best moves, best first: of those valued above `floor`, or of all if none is.

    Ties keep their order.
    """
    worthy = [index for index, value in enumerate(values) if value > floor]
    ranked = sorted([(-values[index], index) for index in worthy or list(range(len(moves)))])
    return [moves[index] for _, index in ranked[:most]]


def soft_best(values: list[float], spread: float, rng: Rng) -> int:
    """An index, drawn e times less often for each `spread` that its value is below the best."""
    best = values[0]
    for value in values:
        best = max(best, value)
    return rng.weighted([math.exp((value - best) / spread) for value in values])
