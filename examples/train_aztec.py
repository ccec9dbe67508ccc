"""Teaches a masked softmax policy to beat `random` at Aztec, with REINFORCE and NumPy alone.

python train_aztec.py --games 20000 --save aztec_policy.npy
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import tablee

PLAYERS = 3
Array = NDArray[np.float64]


def inputs_of(observation: NDArray[np.uint8]) -> Array:
    return np.append(np.log1p(observation, dtype=float), 1.0)


def policy(weights: Array, inputs: Array, legal: NDArray[np.intp]) -> Array:
    """The probability of each legal action."""
    logits = weights[legal] @ inputs
    odds = np.exp(logits - logits.max())
    return odds / odds.sum()


def train(games: int, rate: float = 0.002) -> Array:
    env = tablee.envs.gym("aztec", players=PLAYERS, opponents="random")
    rng = np.random.default_rng(0)
    seen, _ = env.reset(seed=0)
    weights = np.zeros((len(seen["action_mask"]), len(seen["observation"]) + 1))
    baseline, recent = 0.0, []
    for game in range(1, games + 1):
        gradient = np.zeros_like(weights)
        over = False
        while not over:
            inputs, legal = inputs_of(seen["observation"]), np.flatnonzero(seen["action_mask"])
            chances = policy(weights, inputs, legal)
            action = rng.choice(legal, p=chances)
            gradient[legal] += np.outer((legal == action) - chances, inputs)
            seen, reward, over, _, _ = env.step(action)
        weights += rate * (reward - baseline) * gradient
        baseline += 0.02 * (reward - baseline)
        recent.append(reward > 0)
        seen, _ = env.reset()
        if game % 500 == 0:
            print(f"{game} games: won {np.mean(recent[-500:]):.0%} of the last 500")
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--save", default="aztec_policy.npy")
    given = parser.parse_args()
    print(f"A fair share is {1 / PLAYERS:.0%}.")
    np.save(given.save, train(given.games))
