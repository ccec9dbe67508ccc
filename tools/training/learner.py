"""One network being trained: `tablee.core.network` in NumPy, with its gradients and Adam."""

import numpy as np

from tablee.core.data import Data
from tablee.core.network import Network
from tools.training.experience import Array

# A feature that hardly varies is not blown up into noise.
_LEAST_SCALE = 0.3
# What is played is a running mean of the weights, over about this share of their training.
_AVERAGING = 0.04
_DIGITS = 4


class Learner:
    """Its weights apply to features that are centred and scaled as the first ones seen were."""

    def __init__(self, network: Network, first: Array, bias: float = 0.0) -> None:
        self.features, self.outputs = network.features, network.outputs
        if first.shape[1] != len(self.features):
            raise ValueError(f"{network.name} is given {first.shape[1]} features, not those named")
        self._mean, self._scale = first.mean(0), np.maximum(first.std(0), _LEAST_SCALE)
        random, units = np.random.default_rng(0), int(network.units)
        inward = random.normal(size=(len(self.features), units)) / len(self.features) ** 0.5
        outward = np.zeros((units, len(self.outputs)))
        # An output that multiplies a stake is scaled down by its size, to learn at the same pace.
        self._stakes = int(network.stakes)
        self._sizes = np.ones(len(self.outputs), np.float32)
        self._sizes[1 : 1 + self._stakes] = np.hypot(self._mean, self._scale)[: self._stakes]
        self._is_value = self.outputs[0] == "value"
        if self._is_value:
            inward[:, 0], outward[0, 0] = 0.0, 1.0
        weights = inward, np.zeros(units), outward, np.full(len(self.outputs), bias)
        self._weights = [each.astype(np.float32) for each in weights]
        self._averaged = [each.copy() for each in self._weights]
        self._drift = [np.zeros_like(each) for each in self._weights]
        self._power = [np.zeros_like(each) for each in self._weights]
        self._floor = np.array([-np.inf] + [0.0] * (units - 1), np.float32)
        self._steps = 0

    def _unscaled(self, weights: list[Array]) -> list[Array]:
        inward = weights[0] / self._scale[:, None]
        outward, last = weights[2] / self._sizes, weights[3] / self._sizes
        return [inward, weights[1] - self._mean @ inward, outward, last]

    def forward(self, features: Array, *, averaged: bool = False) -> tuple[Array, Array]:
        """The outputs, or the one value that they make with the stakes; and the units."""
        inward, bias, outward, last = self._unscaled(self._averaged if averaged else self._weights)
        units = features @ inward
        units += bias
        np.maximum(units, self._floor, out=units)
        outputs = units @ outward + last
        for stake in range(self._stakes):
            outputs[:, 0] += features[:, stake] * outputs[:, 1 + stake]
        return (outputs[:, :1] if self._stakes else outputs), units

    def step(self, features: Array, units: Array, slopes: Array, rate: float, ridge: float) -> None:
        """Goes down the loss, given its slope for each row and output."""
        outward = self._weights[2]
        if self._stakes:
            slopes = np.hstack([slopes, slopes * features[:, : self._stakes]]) / self._sizes
        back = slopes * outward.T if len(self.outputs) == 1 else slopes @ outward.T
        back *= units > self._floor
        summed = np.ones(len(back), np.float32) @ back
        gradients = [
            (features.T @ back - np.outer(self._mean, summed)) / self._scale[:, None]
            + ridge * self._weights[0],
            summed,
            units.T @ slopes + ridge * outward,
            slopes.sum(0) + (0.0 if self._is_value else ridge * self._weights[3]),
        ]
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        averaging = min(1.0, 1 / (_AVERAGING * self._steps))
        for at, gradient in enumerate(gradients):
            self._drift[at] += 0.1 * (gradient - self._drift[at])
            self._power[at] += 0.001 * (gradient * gradient - self._power[at])
            # Weights that no data holds up would shrink to numbers on which processors crawl.
            self._drift[at][np.abs(self._drift[at]) < 1e-12] = 0.0
            self._weights[at] -= rate * self._drift[at] / (np.sqrt(self._power[at]) + 1e-6)
            self._weights[at][np.abs(self._weights[at]) < 1e-9] = 0.0
            self._averaged[at] += averaging * (self._weights[at] - self._averaged[at])
            self._averaged[at][np.abs(self._averaged[at]) < 1e-12] = 0.0

    def weights(self) -> Data:
        """As a model file holds them."""
        inward, bias, outward, last = self._unscaled(self._averaged)
        return {
            "features": _named([*self.features, "bias"], np.vstack([inward, bias])),
            "outputs": _named(self.outputs, np.vstack([outward, last]).T),
        }


def _named(names: list[str], rows: Array) -> dict[str, list[float]]:
    if len(set(names)) < len(names):
        raise ValueError(f"a name is used twice among {names}")
    rounded = rows.astype(float).round(_DIGITS) + 0.0
    return {name: row.tolist() for name, row in zip(names, rounded, strict=True) if row.any()}
