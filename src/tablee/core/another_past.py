"""A past that one seat cannot tell from the real one.

A sample has no history, and so no record. Here each step that the seat did not see is drawn again,
and kept if the rest of the game can still be played and looks the same to it.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from tablee.core.data import Data
from tablee.core.events import log_of
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE
from tablee.core.state import State

Step = tuple[int, Move]

_TRIES: Final = 12
# Whole games are far shorter. The latest steps come first, and older secrets seldom last.
_MOST_STEPS: Final = 3000
_MOST_WORK: Final = 400_000


def another_past(origin: State, steps: Sequence[Step], seat: int, rng: Rng) -> list[Step]:
    old, recent = list(steps[:-_MOST_STEPS]), list(steps[-_MOST_STEPS:])
    state = origin.copy()
    for mover, move in old:
        state.apply(mover, move)
    return old + _Past(state, recent, seat, rng).redrawn()


class _Past:
    def __init__(self, origin: State, steps: list[Step], seat: int, rng: Rng) -> None:
        self._steps = steps
        self._seat = seat
        self._rng = rng
        self._work = 0
        # The position before each step, and what the seat saw of it.
        self._states = [origin]
        self._seen: list[list[Data]] = []
        for mover, move in steps:
            after, seen = self._played(self._states[-1], mover, move)
            self._states.append(after)
            self._seen.append(seen)
        self._view = self._states[-1].lean_view(seat)

    def redrawn(self) -> list[Step]:
        """From the last step back, so that the positions before each one stay true."""
        if self._states[-1].has_no_secrets():
            return self._steps
        for index in reversed(range(len(self._steps))):
            mover, move = self._steps[index]
            if mover == self._seat or self._work > _MOST_WORK:
                continue
            for other, after in self._look_alikes(self._states[index], index):
                if other is move:
                    break
                rest = self._rest(after, index + 1, _exchange(move, other))
                if rest is not None:
                    self._steps[index:] = [(mover, other), *rest]
                    break
        return self._steps

    def _look_alikes(self, state: State, index: int) -> Iterator[tuple[Move, State]]:
        """Some moves that show the seat what that step did; a draw's come by their weights."""
        mover = self._steps[index][0]
        options = state.chances() if mover == CHANCE else [(move, 1) for move in state.moves(mover)]
        weights = [weight for _, weight in options]
        for _ in range(min(_TRIES, len(options))):
            drawn = self._rng.by_count(weights)
            weights[drawn] = 0
            after, seen = self._played(state, mover, options[drawn][0])
            if seen == self._seen[index]:
                yield options[drawn][0], after

    def _rest(self, state: State, start: int, exchange: dict[str, str]) -> list[Step] | None:
        """The later steps, mended where they named the card that has changed."""
        rest: list[Step] = []
        for index in range(start, len(self._steps)):
            mover, move = self._steps[index]
            legal = state.moves_open_to(mover)
            if move in legal:
                state, seen = self._played(state, mover, move)
            else:
                text = " ".join(exchange.get(word, word) for word in move.text.split(" "))
                mended = next((each for each in legal if each.text == text), None)
                if mended is None or mover == self._seat:
                    return None
                move = mended
                state, seen = self._played(state, mover, move)
            if seen != self._seen[index]:
                return None
            rest.append((mover, move))
        return rest if state.lean_view(self._seat) == self._view else None

    def _played(self, state: State, mover: int, move: Move) -> tuple[State, list[Data]]:
        self._work += 1
        after = state.copy()
        events = after.narrate()
        after.apply(mover, move)
        return after, log_of(events, self._seat)


def _exchange(one: Move, other: Move) -> dict[str, str]:
    """The words in which two notations differ, each for the other."""
    pairs = list(zip(one.text.split(" "), other.text.split(" "), strict=False))
    return {old: new for old, new in pairs + [pair[::-1] for pair in pairs] if old != new}
