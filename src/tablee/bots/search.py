"""The strong bot's search, the same for every game.

Each candidate move is tried in the same imagined worlds, with the same draws, so that luck cancels
out. A rollout follows the game's quick policy up to a horizon, where its evaluation takes over.
Sequential halving spends the budget on the candidates that are still in the running.
"""

import math
from time import perf_counter
from typing import Final

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State
from tablee.core.tactics import Tactics, soft_best

# What winning is worth at the end, in points, beyond the lead itself: it settles tie-breaks.
_WIN_BONUS: Final = 0.5


class Budget:
    """So many seconds from now if given, else so many rollouts, which makes a search repeatable."""

    def __init__(self, rollouts: int, seconds: float | None) -> None:
        self._rollouts = rollouts
        self._seconds = seconds
        self._start = perf_counter()
        self.played = 0

    def spent(self) -> float:
        """The share used so far."""
        if self._seconds is None:
            return self.played / self._rollouts
        return (perf_counter() - self._start) / self._seconds

    def late(self) -> bool:
        return self._seconds is not None and self.spent() >= 1.0


class Candidate:
    def __init__(self, move: Move, head_start: float) -> None:
        self.move: Final = move
        self._head_start = head_start
        self.total = 0.0
        self.trials = 0

    def value(self) -> float:
        """The seat's estimated chance of winning after this move."""
        if self.trials == 0:
            return self._head_start
        return self.total / self.trials + self._head_start / math.sqrt(self.trials)


def best_move(tactics: Tactics, state: State, seat: int, rng: Rng, budget: Budget) -> Move:
    moves = tactics.candidates(state, seat, rng)
    running = [Candidate(move, tactics.trust if move is moves[0] else 0.0) for move in moves]
    search = _Search(tactics, state, seat, rng, budget)
    temperature = tactics.temperature(state, seat)
    if temperature > 0 and len(running) > 1:
        search.compare(running, 1.0)
        values = [candidate.value() for candidate in running]
        return running[soft_best(values, temperature, rng)].move
    rounds = (len(running) - 1).bit_length()
    for done in range(rounds):
        search.compare(running, (done + 1) / rounds)
        running.sort(key=_shortfall)
        running = running[: (len(running) + 1) // 2]
    return running[0].move


def appraise(
    tactics: Tactics, state: State, seat: int, moves: list[Move], rng: Rng, budget: Budget
) -> list[float]:
    """The seat's estimated chance of winning after each move, all tried equally often."""
    candidates = [Candidate(move, 0.0) for move in moves]
    # One world however short the time, or else every move would seem as good as the best.
    _Search(tactics, state, seat, rng, Budget(1, None)).compare(candidates, 1.0)
    _Search(tactics, state, seat, rng, budget).compare(candidates, 1.0)
    return [candidate.value() for candidate in candidates]


def _shortfall(candidate: Candidate) -> float:
    return -candidate.value()


class _Search:
    def __init__(self, tactics: Tactics, state: State, seat: int, rng: Rng, budget: Budget) -> None:
        self._tactics: Final = tactics
        self._state: Final = state
        self._seat: Final = seat
        self._rng: Final = rng
        self._budget: Final = budget
        self._horizon: Final = tactics.stage(state) + tactics.horizon

    def compare(self, candidates: list[Candidate], until: float) -> None:
        """Tries every candidate in one world after another, until that share of the budget."""
        while self._budget.spent() < until:
            world = self._tactics.imagine(self._state, self._seat, self._rng)
            luck, whims = self._rng.split(), self._rng.split()
            values: list[float] = []
            for candidate in candidates:
                trial = world.copy()
                trial.apply(self._seat, candidate.move)
                if not self._roll_out(trial, luck.copy(), whims.copy()):
                    return  # A world that only some candidates saw would be unfair to the others.
                values.append(self._chance_to_win(trial))
            for candidate, value in zip(candidates, values, strict=True):
                candidate.total += value
                candidate.trials += 1

    def _roll_out(self, state: State, luck: Rng, whims: Rng) -> bool:
        """Plays on to the horizon; False if time ran out first."""
        tactics = self._tactics
        self._budget.played += 1
        while not self._budget.late():
            actor = state.actor()
            if actor == NOBODY or tactics.stage(state) >= self._horizon:
                return True
            move = state.draw(luck) if actor == CHANCE else tactics.quick(state, actor, whims)
            state.apply(actor, move)
        return False

    def _chance_to_win(self, state: State) -> float:
        if state.actor() == NOBODY:
            points = [float(score) for score in state.scores()]
            for winner in state.winners():
                points[winner] += _WIN_BONUS
        else:
            points = [self._tactics.evaluate(state, seat) for seat in range(state.players)]
        best = max(points)
        odds = [math.exp((point - best) / self._tactics.spread) for point in points]
        return odds[self._seat] / sum(odds)
