"""Steps a second of each game under PettingZoo's usual wrappers, beside its `connect_four_v3`.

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


if __name__ == "__main__":
    peer = steps_per_second(connect_four_v3.env())
    print(f"connect_four_v3: {peer:,.0f} steps/s")
    for name in NAMES:
        env = tablee.envs.aec(name, players=2 if name == "carcassonne" else 4)
        rate = steps_per_second(wrapped(env))
        print(f"{name}: {rate:,.0f} steps/s, {rate / peer:.1f} times as many")
