"""Steps a second of each game and of `connect_four_v3`, bare and under its usual wrappers.

Connect Four needs pygame: `pip install "pettingzoo[classic]"`.
"""

import random
from typing import Any

import numpy as np
from pettingzoo.classic import connect_four_v3
from pettingzoo.utils import wrappers

import tablee
from tablee.cli.speed import work_per_second
from tablee.games import NAMES

SECONDS = 2.0


def wrapped(env: Any) -> Any:
    env = wrappers.TerminateIllegalWrapper(env, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(env))


def steps_per_second(env: Any) -> float:
    rng = random.Random(0)

    def episode() -> int:
        env.reset(seed=rng.getrandbits(30))
        steps = 0
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else int(rng.choice(np.flatnonzero(seen["action_mask"]))))
            steps += 1
        return steps

    return work_per_second(episode, SECONDS)


def report(name: str, env: Any) -> None:
    bare, usual = steps_per_second(env), steps_per_second(wrapped(env))
    wrappers_cost = 1e6 / usual - 1e6 / bare
    print(f"{name}: {bare:,.0f} bare, {usual:,.0f} wrapped (+{wrappers_cost:.0f} µs a step)")


if __name__ == "__main__":
    report("connect_four_v3", connect_four_v3.raw_env())
    for game in NAMES:
        report(game, tablee.envs.aec(game, players=2 if game == "carcassonne" else 4))
