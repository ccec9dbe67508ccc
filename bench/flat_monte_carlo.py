"""The yardstick for `strong`, in `tablee arena` as `bench.flat_monte_carlo:Flat`."""

import random
from itertools import cycle
from time import perf_counter

import tablee


class Flat:
    """Plays random games after each legal move in turn, and keeps the move that won most."""

    def __init__(self, seed: int = 0, seconds: float = 0.02) -> None:
        self._rng = random.Random(seed)
        self._seconds = seconds

    def choose(self, game: tablee.Game, seat: int) -> tablee.Move:
        deadline = perf_counter() + self._seconds
        moves = game.moves(seat)
        if len(moves) == 1:
            return moves[0]
        self._rng.shuffle(moves)
        wins: dict[tablee.Move, list[float]] = {}
        for move in cycle(moves):
            trial = game.sample(seat, seed=self._rng.getrandbits(32))
            trial.play(seat, move)
            trial.playout(seed=self._rng.getrandbits(32))
            winners = trial.winners
            wins.setdefault(move, []).append((seat in winners) / len(winners))
            if perf_counter() > deadline:
                break
        return max(wins, key=lambda move: sum(wins[move]) / len(wins[move]))
