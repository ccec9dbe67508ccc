"""A game's steps, as whole turns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablee.bots.analysis import goes_on
from tablee.core.move import Move
from tablee.core.seats import CHANCE
from tablee.core.state import State

Steps = Sequence[tuple[int, Move]]


class Turn(NamedTuple):
    """A seat's steps, from its first choice until it is done or has seen something new."""

    # How many decisions, forced ones included, came before it.
    frame: int
    seat: int
    moves: list[Move]
    # The position itself, with its secrets.
    before: State


class Moment(NamedTuple):
    """Where a turn begins, or the record ends."""

    frame: int
    state: State
    # The position at the first draw since the last moment, if there was one.
    undrawn: State | None
    turn: Turn | None


def turn_at(state: State, steps: Steps) -> list[Move]:
    """The moves with which `steps` begin, for as long as they make one turn."""
    after = state.copy()
    moves: list[Move] = []
    for seat, move in steps:
        if seat != steps[0][0] or seat == CHANCE:
            break
        moves.append(move)
        after.apply(seat, move)
        if not goes_on(state, after, seat):
            break
    return moves


def moments(origin: State, steps: Steps) -> Iterator[Moment]:
    """One for each turn that had a choice, and one for the end."""
    state, undrawn = origin.copy(), None
    frame = next_turn = 0
    for index, (seat, move) in enumerate(steps):
        if seat == CHANCE:
            undrawn = undrawn or state.copy()
        elif index >= next_turn and len(state.moves(seat)) > 1:
            before, moves = state.copy(), turn_at(state, steps[index:])
            yield Moment(frame, before, undrawn, Turn(frame, seat, moves, before))
            undrawn, next_turn = None, index + len(moves)
        frame += seat != CHANCE
        state.apply(seat, move)
    yield Moment(frame, state, undrawn, None)
