"""A learner's steps a second in `tablee.envs.vector` against `random`, beside bare Connect Four.

Only the environments' own calls are timed, in CPU time and in alternating slices. A step of ours
includes all the rivals' moves up to the learner's next. Connect Four needs pygame.
"""

from collections.abc import Iterator
from statistics import median
from time import process_time

import numpy as np
from pettingzoo.classic import connect_four_v3

import tablee
from tablee.games import NAMES

AT_ONCE, STEPS_A_SLICE, SLICES = 64, 100, 7


def connect_four_rates(rng: np.random.Generator) -> Iterator[float]:
    """Each game is played once to find legal moves, and timed as it is played again."""
    env = connect_four_v3.raw_env()
    games: list[list[int]] = [[] for _ in range(100)]
    for actions in games:
        env.reset()
        while not (last := env.last())[2]:
            actions.append(int(rng.choice(np.flatnonzero(last[0]["action_mask"]))))
            env.step(actions[-1])
    while True:
        start = process_time()
        for actions in games:
            env.reset()
            for action in actions:
                env.last()
                env.step(action)
        yield sum(map(len, games)) / (process_time() - start)


def vector_rates(game: str, players: int, rng: np.random.Generator) -> Iterator[float]:
    env = tablee.envs.vector(game, AT_ONCE, players, opponents="random", autoreset_mode="SameStep")
    seen, _ = env.reset(seed=0)
    while True:
        spent = 0.0
        for _ in range(STEPS_A_SLICE):
            masks = seen["action_mask"]
            actions = (masks * rng.uniform(1, 2, masks.shape)).argmax(axis=1)
            start = process_time()
            seen, *_ = env.step(actions)
            spent += process_time() - start
        yield AT_ONCE * STEPS_A_SLICE / spent


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    peer = connect_four_rates(generator)
    for name in NAMES:
        seats = 2 if name == "carcassonne" else 4
        rates = vector_rates(name, seats, generator)
        slices = [(next(rates), next(peer)) for _ in range(SLICES)]
        ratios = [ours / theirs for ours, theirs in slices]
        ours, theirs = map(median, zip(*slices, strict=True))
        print(
            f"{name}, {seats} players: {ours:,.0f} against {theirs:,.0f}:"
            f" {median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f})"
        )
