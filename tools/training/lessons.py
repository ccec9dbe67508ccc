"""Fitting a game's networks to its experience: final scores, their spread, and moves' worth."""

import math
from collections.abc import Iterator
from typing import cast

import numpy as np

from tablee.core.data import Data
from tablee.core.learned import LearnedEvaluator
from tablee.games import rules_of
from tools.training.experience import MOVES, TRAITS, Array, Experience, Probes
from tools.training.learner import Learner

_BATCH = 256
# Each lesson goes through so many positions or probes, and so many times at most through each.
_SAMPLES = 200_000
_PASSES = 3
# Weights are pulled towards 0 as hard as so many samples would.
_PRIOR = 80.0


class Pupil:
    """All that a game's networks have learned. It pickles, so that training can resume."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._learners: dict[str, Learner] = {}
        self._random = np.random.default_rng(0)
        self._prior = _PRIOR

    def weights(self) -> Data:
        return {name: learner.weights() for name, learner in sorted(self._learners.items())}

    def study(self, seen: Experience, decay: float, rate: float, share: float) -> None:
        """`share` is that of `seen` in all that it has studied."""
        self._prior = _PRIOR * share
        doubt = self._enrol(seen)
        points = self.points(seen)
        self._study_scores(seen, _lambda_returns(seen, points, decay), rate)
        self._study_doubt(self._learners[doubt], seen, points, rate)
        for name, probes in seen.probes.items():
            self._study_moves(self._learners[name], probes, rate)

    def report(self, fresh: Experience, decay: float) -> str:
        """How well it foresees games that it has yet to study, in points."""
        points = self.points(fresh)
        missed = _centred(points - _lambda_returns(fresh, points, decay), fresh.seated)
        said = [f"scores are off by {math.sqrt((missed**2).sum() / fresh.seated.sum()):.2f}"]
        for name, probes in fresh.probes.items():
            if name in self._learners:
                worths, _ = self._learners[name].forward(probes.features, averaged=True)
                after, before = (_move_errors(each, probes).std() for each in (worths, 0 * worths))
                said.append(f"{name} {after:.3f} ({before:.3f} by thumb)")
        return ", ".join(said)

    def points(self, seen: Experience) -> Array:
        points = seen.guessed.flatten()
        for name, rows in seen.rows.items():
            if name in self._learners:
                values, _ = self._learners[name].forward(rows.features, averaged=True)
                points += np.bincount(rows.places, values[:, 0], points.size)
        return _centred(points.reshape(seen.seated.shape), seen.seated)

    def _enrol(self, seen: Experience) -> str:
        """Gives a learner to each network that has none yet, and names the one for doubt."""
        tactics = rules_of(self._game).tactics
        evaluator = cast(LearnedEvaluator, tactics.evaluator)
        for network in evaluator.model.networks:
            if network.name in self._learners:
                continue
            if network is evaluator.doubt:
                self._learners[network.name] = Learner(
                    network, seen.doubts, math.log(tactics.spread)
                )
            elif first := seen.rows.get(network.name) or seen.probes.get(network.name):
                self._learners[network.name] = Learner(network, first.features)
        return evaluator.doubt.name

    def _batches(self, count: int, most: int = _SAMPLES) -> Iterator[Array]:
        for _ in range(max(1, min(most, _PASSES * count) // _BATCH)):
            yield self._random.integers(count, size=_BATCH)

    def _study_scores(self, seen: Experience, targets: Array, rate: float) -> None:
        count, width = seen.seated.shape
        bounds = np.arange(count + 1)
        starts = {n: np.searchsorted(r.places // width, bounds) for n, r in seen.rows.items()}
        for batch in self._batches(count):
            points, passes = seen.guessed[batch].flatten(), []
            for name, rows in seen.rows.items():
                first = starts[name][batch]
                lengths = starts[name][batch + 1] - first
                owners = np.repeat(np.arange(_BATCH), lengths)
                picked = np.arange(len(owners)) + (first - np.cumsum(lengths) + lengths)[owners]
                features = rows.features.take(picked, 0)
                places = owners * width + rows.places[picked] % width
                values, units = self._learners[name].forward(features)
                points += np.bincount(places, values[:, 0], points.size)
                passes.append((self._learners[name], features, units, places))
            slopes = _centred(points.reshape(-1, width) - targets[batch], seen.seated[batch])
            for learner, features, units, places in passes:
                own = slopes.ravel()[places, None] / _BATCH
                learner.step(features, units, own, rate, self._prior / count)

    def _study_doubt(self, learner: Learner, seen: Experience, points: Array, rate: float) -> None:
        """The spread under which these points best explain who won."""
        for batch in self._batches(len(points), _SAMPLES // 5):
            features = seen.doubts[batch]
            logarithms, units = learner.forward(features)
            leads = points[batch] * np.exp(-logarithms)
            odds = np.exp(leads - leads.max(1, keepdims=True)) * seen.seated[batch]
            errors = odds / odds.sum(1, keepdims=True) - seen.shares[batch]
            slopes = -(errors * leads).sum(1, keepdims=True) / _BATCH
            learner.step(features, units, slopes, rate / 2, self._prior / 4 / len(points))

    def _study_moves(self, learner: Learner, probes: Probes, rate: float) -> None:
        count = len(probes.features)
        for batch in self._batches(count):
            some = Probes(*[column.take(batch, 0) for column in vars(probes).values()])
            worths, units = learner.forward(some.features)
            pulls = np.repeat(_move_errors(worths, some), TRAITS, 1) * some.amounts / _BATCH
            places = some.traits + np.arange(_BATCH)[:, None] * worths.shape[1]
            slopes = np.bincount(places.ravel(), pulls.ravel(), worths.size).astype(np.float32)
            learner.step(
                some.features, units, slopes.reshape(worths.shape), rate / 2, self._prior / count
            )


def _move_errors(worths: Array, probes: Probes) -> Array:
    parts = np.take_along_axis(worths, probes.traits, 1) * probes.amounts
    values = parts.reshape(-1, MOVES, TRAITS).sum(2)
    return _centred(np.nan_to_num(values - probes.surprises), ~np.isnan(probes.surprises))


def _centred(values: Array, present: Array) -> Array:
    mean = (values * present).sum(1, keepdims=True) / present.sum(1, keepdims=True)
    return ((values - mean) * present).astype(np.float32)


def _lambda_returns(seen: Experience, points: Array, decay: float) -> Array:
    """A blend of what the next positions promise and how the game ended: far less noisy."""
    returns = _centred(seen.scores, seen.seated)
    for to_come in range(1, int(seen.to_come.max()) + 1):
        at = np.flatnonzero(seen.to_come == to_come)
        returns[at] = decay * returns[at + 1] + (1 - decay) * points[at + 1]
    return returns
