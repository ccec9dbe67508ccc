"""What a game teaches the bots."""

from typing import Final

from tablee.core.arithmetic import exp
from tablee.core.evaluator import Evaluator
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State


class Plan:
    """A move, with the steps that should follow it if the game plans a whole turn at once."""

    def __init__(
        self, moves: list[Move], promise: float, *, serious: bool = True, binding: bool = False
    ) -> None:
        self.moves: Final = moves
        # At first sight, the points that it gives up to the best plan: 0 or less.
        self.promise: Final = promise
        # Whether a bot should spend time on it. An analysis looks at the others too.
        self.serious: Final = serious
        # Whether its later steps are kept even if the solver knows better ones.
        self.binding: Final = binding


class Player:
    """Plays every seat in the trials of one search, and may remember what it has worked out."""

    def __init__(self, tactics: "Tactics", state: State, seat: int) -> None:
        self.tactics: Final = tactics
        # Where the trials start, and who searches, if anyone.
        self.state: Final = state
        self.seat: Final = seat

    def imagine(self, rng: Rng) -> State:
        """A world that the seat thinks likely, for trials that share their luck."""
        return self.state.sample(self.seat, rng)

    def draw(self, state: State, luck: Rng) -> Move:
        return state.draw(luck)

    def play(self, state: State, seat: int, rng: Rng) -> int:
        """Plays one step or more, in place, and returns how many positions it looked at."""
        state.apply(seat, self.tactics.quick(state, seat, rng))
        return 1


class Tactics:
    """A game's own know-how. Every `state` is a sample, and every method leaves it unchanged."""

    def __init__(
        self,
        evaluator: Evaluator | None = None,
        *,
        effort: int = 10_000,
        spread: float = 10.0,
        trust: float = 0.0,
    ) -> None:
        self.evaluator = evaluator or Evaluator()
        # The positions that a search looks at unless told otherwise: under a second, compiled.
        self.effort = effort
        # The evaluator's usual spread, with which the search weighs points against chances.
        self.spread = spread
        # How many trials a plan's promise is worth.
        self.trust = trust

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        """A beginner's move: sensible, but short-sighted."""
        return state.random_move(seat, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        """A good player's move, found within a few milliseconds."""
        return self.easy(state, seat, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        """The move played in a trial, where speed counts as much as sense."""
        return self.medium(state, seat, rng)

    def player(self, state: State, seat: int) -> Player:
        return Player(self, state, seat)

    def plans(self, state: State, seat: int, rng: Rng) -> list[Plan]:
        """One or more for each legal move, the most promising first. That one is serious."""
        return [Plan([move], 0.0) for move in state.moves(seat)]

    def stage(self, state: State) -> int:
        """A count that rises at the moments when the evaluator can judge a position."""
        return state.turn

    def horizon(self, state: State, worlds: int) -> int:
        """The stage at which trials from here stop, once so many worlds have been tried."""
        return self.stage(state) + 1

    def glance(self, state: State) -> int:
        """How many trials give a fair idea of who leads; none if the evaluator can tell at once."""
        return 32

    def solvable(self, state: State) -> bool:
        """Whether nothing is hidden, and so little is left that all of it might be searched."""
        return False

    def tempered(self, chance: float, players: int) -> float:
        """The chance to state, given an estimate from trials that is neither 0 nor 1."""
        return chance

    def temperature(self, state: State, seat: int) -> float:
        """Where a choice must stay mixed, a move so many points worse is played e times less."""
        return 0.0


def soft_best(values: list[float], spread: float, rng: Rng) -> int:
    """An index, drawn e times less often for each `spread` that its value is below the best."""
    best = values[0]
    for value in values:
        best = max(best, value)
    return rng.weighted([exp((value - best) / spread) for value in values])
