"""Fits a game's evaluation by self-play, and rewrites its `weights.toml`. Equal runs fit alike.

The first round is played by `medium`; each later one by the rollout policy, with the weights of
the round before. The evaluation predicts how far each seat will finish above the table's mean.
Targets are lambda-returns, which are far less noisy than final scores alone.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tablee.core.rng import Rng, keyed
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State
from tablee.core.tactics import Tactics
from tablee.core.weights import write_weights
from tablee.games import NAMES, rules_of

GAMES = Path(__file__).parents[1] / "src" / "tablee" / "games"
SWEEPS = 12

Array = NDArray[np.float64]
# Features by stage, seat and feature; and the final scores. Both are centred over the seats.
Trace = tuple[Array, Array]


def self_play(state: State, tactics: Tactics, rng: Rng, fitted: bool, explore: float) -> Trace:
    policy = tactics.quick if fitted else tactics.medium
    stages = []
    stage = tactics.stage(state)
    while (actor := state.actor()) != NOBODY:
        if tactics.stage(state) != stage:
            stage = tactics.stage(state)
            stages.append([tactics.features(state, seat) for seat in range(state.players)])
        if actor == CHANCE:
            move = state.draw(rng)
        elif rng.fraction() < explore:
            move = tactics.easy(state.sample(actor, rng), actor, rng)
        else:
            move = policy(state.sample(actor, rng), actor, rng)
        state.apply(actor, move)
    features, scores = np.array(stages), np.array(state.scores(), dtype=float)
    return features - features.mean(axis=1, keepdims=True), scores - scores.mean()


def lambda_returns(trace: Trace, weights: Array, decay: float) -> Array:
    features, scores = trace
    values = features @ weights
    returns = np.empty_like(values)
    returns[-1] = scores
    for stage in range(len(values) - 2, -1, -1):
        returns[stage] = decay * returns[stage + 1] + (1 - decay) * values[stage + 1]
    return returns


def fit(traces: list[Trace], decay: float, ridge: float) -> Array:
    rows = np.concatenate([features.reshape(-1, features.shape[2]) for features, _ in traces])
    gram = rows.T @ rows + ridge * np.eye(rows.shape[1])
    weights = np.zeros(rows.shape[1])
    for sweep in range(SWEEPS):
        # With no weights yet, the first sweep can only aim at the final scores.
        returns = [lambda_returns(trace, weights, decay if sweep else 1.0) for trace in traces]
        targets = np.concatenate([each.ravel() for each in returns])
        weights = np.linalg.solve(gram, rows.T @ targets)
    print(f"{len(rows)} rows, error {np.std(rows @ weights - targets):.2f} points", file=sys.stderr)
    return weights.round(3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--players", type=int, nargs="+", required=True, help="used in turn")
    parser.add_argument("--options", type=json.loads, nargs="+", default=[{}], help="used in turn")
    parser.add_argument("--games", type=int, default=1000, help="per round")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--decay", type=float, default=0.7, help="lambda")
    parser.add_argument("--ridge", type=float, default=10.0)
    parser.add_argument("--explore", type=float, default=0.03, help="share of moves left to easy")
    given = parser.parse_args()

    rules = rules_of(given.game)
    setups = [rules.setup(players, each) for each in given.options for players in given.players]
    earlier: list[Trace] = []
    for number in range(given.rounds):
        rng = keyed(f"fit {number}")
        starts = (rules.start(setups[game % len(setups)]) for game in range(given.games))
        traces = [self_play(s, rules.tactics, rng, number > 0, given.explore) for s in starts]
        # The round before steadies the fit, which would otherwise swing between styles of play.
        rules.tactics.weights = fit(earlier + traces, given.decay, given.ridge).tolist()
        earlier = traces

    command = " ".join(f"'{word}'" if "{" in word else word for word in sys.argv[1:])
    weights = dict(zip(rules.tactics.feature_names, rules.tactics.weights, strict=True))
    text = f"# python bench/fit_weights.py {command}\n{write_weights(weights)}"
    (GAMES / given.game / "bot" / "weights.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
