"""A game as numbers, for learning agents."""

from typing import Final

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.state import State


class Encoding:
    """Fixed-size actions and observations for one set-up, as functions of the JSON view alone.

    They read only the keys of the lean view, which is much cheaper to build.
    """

    def __init__(self, *, actions: int, size: int, outcomes: list[str], longest: int) -> None:
        self.actions: Final = actions
        # The length of an observation.
        self.size: Final = size
        # The notation of every chance move that may ever come up.
        self.outcomes: Final = outcomes
        # No game has more decisions than this.
        self.longest: Final = longest

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        """A distinct index under `actions` for each of the viewer's legal moves."""
        raise NotImplementedError

    def observe(self, view: Data) -> bytearray:
        """`size` counts from 0 to 255, with the seats in order from the viewer's own."""
        raise NotImplementedError

    # A game may answer these two straight from the position, which is several times faster.

    def indices_in(self, state: State, seat: int, moves: list[Move]) -> list[int]:
        return self.indices(state.lean_view(seat), [move.text for move in moves])

    def observe_in(self, state: State, seat: int) -> bytearray:
        return self.observe(state.lean_view(seat))

    # A game whose indices say little of their moves may describe each move.

    def feature_names(self) -> list[str]:
        return []

    def features(self, state: State, seat: int, moves: list[Move]) -> list[bytearray]:
        """For each of the seat's legal moves, a signed byte for each of `feature_names`."""
        raise NotImplementedError


def seat_starts(view: Data, first: int, size: int) -> list[int]:
    """By seat, where its `size` cells start in an observation. The viewer's start at `first`."""
    players: int = view["players"]
    viewer: int = view["seat"] or 0
    return [first + (seat - viewer) % players * size for seat in range(players)]
