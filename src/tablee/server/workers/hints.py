"""The analysis, as advice. It runs in a worker process, on a sample."""

from tablee.bots.analysis import choices, goes_on
from tablee.bots.budget import Budget
from tablee.core.rng import seeded
from tablee.core.state import State

_MOST_STEPS = 12
# The first step is the hardest, and someone is waiting for them all.
_LATER_STEP_SHARE = 0.25


def whole_turn(sample: State, seat: int, seconds: float) -> list[str]:
    """The best steps until the turn ends, or until what comes next is not the seat's to know."""
    start, rng = sample.copy(), seeded(None)
    steps: list[str] = []
    chosen = 1
    while len(steps) < _MOST_STEPS:
        move = sample.forced(seat)
        if move is None:
            share = seconds * _LATER_STEP_SHARE if steps else seconds
            move = choices(sample, seat, rng, Budget(None, share))[0].move
            chosen = len(steps) + 1
        steps.append(move.text)
        sample.apply(seat, move)
        if not goes_on(start, sample, seat):
            break
    # The table plays the forced steps that end it.
    return steps[:chosen]
