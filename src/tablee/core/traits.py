"""What a game provides to say why one turn is better than another."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from tablee.core.data import Data
from tablee.core.state import State


class Trait(NamedTuple):
    """Something true of a turn, by what its seat knew. `reason-<type>` words it."""

    # About how many points it is worth to the seat: below 0 for a drawback.
    worth: float
    # Shaped like an event.
    reason: Data


class Deed(NamedTuple):
    """A turn that has been played on a sample."""

    seat: int
    moves: tuple[str, ...]
    # The position before each step, and after the last.
    states: list[State]
    events: list[Data]


def trait(worth: float, kind: str, /, **facts: object) -> Trait:
    return Trait(worth, {"type": kind, **facts})


def traits_of(deed: Deed) -> Iterable[Trait]:
    """From `traits` in the game's `reasons` module. A game without one gives figures alone."""
    name = f"tablee.games.{deed.states[0].setup.game}.reasons"
    return import_module(name).traits(deed) if find_spec(name) else ()
