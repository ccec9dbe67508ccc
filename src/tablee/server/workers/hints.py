"""The strong bot's advice. It runs in a worker process, on a sample."""

from tablee.core.state import State
from tablee.server.workers.thinking import choose

_MOST_STEPS = 12
# The first step is the hardest, and someone is waiting for them all.
_LATER_STEP_SHARE = 0.25


def whole_turn(sample: State, seat: int, seconds: float) -> list[str]:
    """The bot's steps until its turn ends, or until what comes next is not the seat's to know."""
    turn, disclosures = sample.turn, sample.disclosures
    steps: list[str] = []
    chosen = 1
    while len(steps) < _MOST_STEPS:
        move = sample.forced(seat)
        if move is None:
            share = seconds * _LATER_STEP_SHARE if steps else seconds
            move = sample.check(seat, choose("strong", sample, seat, share))
            chosen = len(steps) + 1
        steps.append(move.text)
        sample.apply(seat, move)
        if (sample.turn, sample.disclosures) != (turn, disclosures) or seat not in sample.to_act():
            break
    # The table plays the forced steps that end it.
    return steps[:chosen]
