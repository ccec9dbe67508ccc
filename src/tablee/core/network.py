"""A small neural network, in arithmetic that every machine rounds alike."""

import math
from collections.abc import Sequence
from typing import Final, final
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i64

# Units are summed eight at a time, which compiled code keeps in registers.
BLOCK: Final = 8
_ROOM: Final = 128
_NO_PLACES: Final = vec[i64]([0] * _ROOM)
_NO_VALUES: Final = vec[float]([0.0] * _ROOM)
# No sum of whole multiples of these is 0, so two rows of features never have the same digest.
_ROOTS: Final = vec[float](
    [math.sqrt(n) for n in range(2, 2 * _ROOM) if all(n % (k * k) for k in range(2, 16))]
)
_SLOTS: Final = 2048
_EMPTY_SLOTS: Final = vec[float]([0.0] * _SLOTS)


@final
class _Eight:
    def __init__(self, weights: list[float]) -> None:
        a, b, c, d, e, f, g, h = weights
        self.weights: Final = (a, b, c, d, e, f, g, h)


@final
class Network:
    """Named features feed one layer of units, which feeds named outputs.

    A unit never falls below 0, except the first, which so carries a plain weighted sum.
    """

    def __init__(
        self, name: str, features: Sequence[str], units: int, outputs: Sequence[str] = ("value",)
    ) -> None:
        self.name: Final = name
        self.seal: Final = crc32(name.encode()) / 1e9
        self.features: Final = list(features)
        self.outputs: Final = list(outputs)
        self.units: Final[i64] = units
        # How many of the first features are stakes: see `staked`.
        self.stakes: i64 = 0
        # Block of units after block: each feature's weights, and then the biases.
        self._inward = vec[_Eight]()
        self._rows: Final[i64] = len(features) + 1
        # Output after output: each unit's weight, and then the bias.
        self._outward = vec[float]()
        self.load({}, {})

    def load(self, inward: dict[str, list[float]], outward: dict[str, list[float]]) -> None:
        """Weights by the name of a feature or `bias`, and of an output. Any other counts for 0."""
        nothing = [0.0] * (self.units + 1)
        rows = [inward.get(feature, nothing) for feature in [*self.features, "bias"]]
        blocks = range(0, int(self.units), BLOCK)
        self._inward = vec[_Eight]([_Eight(row[at : at + BLOCK]) for at in blocks for row in rows])
        self._outward = vec[float]([w for name in self.outputs for w in outward.get(name, nothing)])

    def activate(self, places: vec[i64], values: vec[float], count: i64, units: vec[float]) -> None:
        """Fills `units`, given the features that are not 0."""
        inward, rows = self._inward, self._rows
        first: i64 = 0
        block: i64 = 0
        while first < self.units:
            a, b, c, d, e, f, g, h = inward[block + rows - 1].weights
            for index in range(count):
                value, weights = values[index], inward[block + places[index]].weights
                a += value * weights[0]
                b += value * weights[1]
                c += value * weights[2]
                d += value * weights[3]
                e += value * weights[4]
                f += value * weights[5]
                g += value * weights[6]
                h += value * weights[7]
            # Adding the absolute value floors a sum, doubled, without a branch to mispredict.
            units[first] = a + (abs(a) if first > 0 else a)
            units[first + 1] = b + abs(b)
            units[first + 2] = c + abs(c)
            units[first + 3] = d + abs(d)
            units[first + 4] = e + abs(e)
            units[first + 5] = f + abs(f)
            units[first + 6] = g + abs(g)
            units[first + 7] = h + abs(h)
            first += BLOCK
            block += rows

    def output(self, output: i64, units: vec[float]) -> float:
        weights, first = self._outward, output * (self.units + 1)
        doubled = 0.0
        for unit in range(self.units):
            doubled += units[unit] * weights[first + unit]
        return 0.5 * doubled + weights[first + self.units]


def staked(name: str, stakes: str, features: str, units: int) -> Network:
    """One whose value adds each stake times an output of its own, as units multiply badly."""
    network = Network(name, f"{stakes} {features}".split(), units, f"value {stakes}".split())
    network.stakes = len(stakes.split())
    return network


@final
class Inputs:
    """A network's features, put one after another in the order of their names."""

    def __init__(self) -> None:
        self._places = _NO_PLACES[:]
        self._values = _NO_VALUES[:]
        self._units = _NO_VALUES[:]
        self._count: i64 = 0
        self._next: i64 = 0

    def put(self, value: float) -> None:
        count = self._count
        self._places[count] = self._next
        self._values[count] = value
        self._count = count + i64(value != 0.0)
        self._next += 1

    def put_four(self, a: float, b: float, c: float, d: float) -> None:
        """Twice as quick as one by one."""
        places, values, count, place = self._places, self._values, self._count, self._next
        places[count], values[count] = place, a
        count += i64(a != 0.0)
        places[count], values[count] = place + 1, b
        count += i64(b != 0.0)
        places[count], values[count] = place + 2, c
        count += i64(c != 0.0)
        places[count], values[count] = place + 3, d
        self._count, self._next = count + i64(d != 0.0), place + 4

    def put_flag(self, raised: bool) -> None:
        self.put(float(raised))

    def put_count(self, count: i64, most: i64) -> None:
        self.put(float(count if count < most else most))

    def put_one_of(self, index: i64, among: i64) -> None:
        """So many features, all 0 but one."""
        self._next += index
        self.put(1.0)
        self._next += among - index - 1

    def row(self) -> vec[float]:
        """All that was put, for training."""
        row = vec[float]([0.0] * self._next)
        for index in range(self._count):
            row[self._places[index]] = self._values[index]
        return row

    def digest(self) -> float:
        digest = 0.0
        for index in range(self._count):
            digest += self._values[index] * _ROOTS[self._places[index]]
        return digest

    def clear(self) -> None:
        self._count = self._next = 0

    def feed(self, network: Network) -> vec[float]:
        """Its units, good until the next time. The features then start again."""
        network.activate(self._places, self._values, self._count, self._units)
        self.clear()
        return self._units

    def value(self, network: Network) -> float:
        """Feeds an evaluation network."""
        count = self._count
        units = self.feed(network)
        value = network.output(0, units)
        index: i64 = 0
        while index < count and self._places[index] < network.stakes:
            value += self._values[index] * network.output(1 + self._places[index], units)
            index += 1
        return value


@final
class Memory:
    """The latest values that networks gave. A move leaves most rows of features as they were."""

    def __init__(self) -> None:
        self._digests: Final = _EMPTY_SLOTS[:]
        self._values: Final = _EMPTY_SLOTS[:]

    def value(self, network: Network, inputs: Inputs) -> float:
        digest = network.seal + inputs.digest()
        slot: i64 = int(digest * 1e6)
        slot &= _SLOTS - 1
        if self._digests[slot] == digest:
            inputs.clear()
        else:
            self._digests[slot] = digest
            self._values[slot] = inputs.value(network)
        return self._values[slot]
