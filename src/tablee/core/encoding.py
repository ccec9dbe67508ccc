"""A game as numbers, for learning agents."""

from typing import Final

from tablee.core.data import Data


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


def seat_starts(view: Data, first: int, size: int) -> list[int]:
    """By seat, where its `size` cells start in an observation. The viewer's start at `first`."""
    players: int = view["players"]
    viewer: int = view["seat"] or 0
    return [first + (seat - viewer) % players * size for seat in range(players)]
