"""Teaches a policy to beat `easy` at Carcassonne from its moves' features, with NumPy alone.

python train_carcassonne.py --games 2000 --save policy.npy
tablee arena carcassonne "train_carcassonne:Agent(path=policy.npy)" easy
"""

import argparse

import numpy as np

import tablee

AT_ONCE, DISCOUNT, RATE, DAMPING = 32, 0.99, 0.3, 100.0


def inputs_of(features: np.ndarray) -> np.ndarray:
    """Each feature counts by itself, by the tiles left, and by the followers in hand."""
    rows = features.astype(np.float32)
    return np.hstack([rows, rows * (rows[:, :1] / 36 - 1), rows * (rows[:, 1:2] / 3.5 - 1)])


class Agent:
    def __init__(self, path: str) -> None:
        self.weights = np.load(path)

    def choose(self, game: tablee.Game, seat: int) -> tablee.Move:
        merits = inputs_of(tablee.envs.features(game, seat)) @ self.weights
        return game.moves(seat)[merits.argmax()]


def act(weights: np.ndarray, seen: dict, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """An action for each game, drawn by softmax, and the gradient of its log-probability."""
    games, actions = np.nonzero(seen["action_mask"])
    firsts = np.searchsorted(games, np.arange(AT_ONCE))
    inputs = inputs_of(seen["features"][games, actions])
    merits = inputs @ weights
    odds = np.exp(merits - np.maximum.reduceat(merits, firsts)[games])
    chances = odds / np.add.reduceat(odds, firsts)[games]
    chosen = np.lexsort((-merits - rng.gumbel(size=len(games)), games))[firsts]
    return actions[chosen], inputs[chosen] - np.add.reduceat(chances[:, None] * inputs, firsts)


def train(games: int) -> np.ndarray:
    """A natural policy gradient on the lead in points: features of any scale learn alike."""
    settings = {"reward": "score", "features": True, "autoreset_mode": "SameStep"}
    env = tablee.envs.vector("carcassonne", AT_ONCE, opponents="easy", **settings)
    rng, size = np.random.default_rng(0), 3 * len(tablee.envs.feature_names("carcassonne"))
    weights, fisher = np.zeros(size), np.zeros((size, size))
    for played in range(0, games, AT_ONCE):
        seen, _ = env.reset(seed=played)
        playing, steps = np.ones(AT_ONCE, bool), []
        while playing.any():
            actions, gradients = act(weights, seen, rng)
            seen, rewards, over, _, _ = env.step(actions)
            steps.append((gradients * playing[:, None], rewards * playing))
            playing &= ~over
        returns, slope, fisher = np.zeros(AT_ONCE), np.zeros(size), fisher / 2
        for gradients, rewards in reversed(steps):
            returns = rewards + DISCOUNT * returns
            slope += (returns - returns.mean()) @ gradients
            fisher += gradients.T @ gradients
        weights += RATE * np.linalg.solve(fisher + DAMPING * np.eye(size), slope)
        leads = sum(rewards for _, rewards in steps)
        print(f"{played + AT_ONCE} games: lead {leads.mean():+.0f}, won {(leads > 0).mean():.0%}")
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--save", default="policy.npy")
    given = parser.parse_args()
    np.save(given.save, train(given.games))
