"""What self-play leaves to learn from."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
T = TypeVar("T", "Rows", "Probes")

# The most moves in a probe, and the most traits of a move.
MOVES = 4
TRAITS = 10


@dataclass
class Rows:
    features: Array
    # Whose each row is: an index into an array by position and seat, flattened.
    places: Array


@dataclass
class Probes:
    features: Array
    # By move: its outcome less the rule of thumb's guess. NaN where there is no move.
    surprises: Array
    traits: Array
    amounts: Array


@dataclass
class Experience:
    """Its arrays go by position, in the order of play, and then by seat."""

    seated: Array
    guessed: Array
    # How the game ended, and how many positions came after this one.
    scores: Array
    shares: Array
    to_come: Array
    doubts: Array
    # By network.
    rows: dict[str, Rows]
    probes: dict[str, Probes]


def joined(parts: list[Experience]) -> Experience:
    rows: dict[str, list[Rows]] = {}
    probes: dict[str, list[Probes]] = {}
    first = 0
    for part in parts:
        for name, each in part.rows.items():
            rows.setdefault(name, []).append(Rows(each.features, each.places + first))
        for name, probed in part.probes.items():
            probes.setdefault(name, []).append(probed)
        first += part.seated.size
    columns = [field.name for field in fields(Experience)][:-2]
    return Experience(
        **{name: np.concatenate([getattr(part, name) for part in parts]) for name in columns},
        rows={name: _end_to_end(each) for name, each in rows.items()},
        probes={name: _end_to_end(each) for name, each in probes.items()},
    )


def _end_to_end(parts: list[T]) -> T:
    names = [field.name for field in fields(parts[0])]
    return type(parts[0])(*[np.concatenate([getattr(p, name) for p in parts]) for name in names])
