"""Reviewing a game: which decisions cost each seat most, given only what it knew then."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tablee.bots.analysis import compared
from tablee.bots.budget import Budget
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.core.tactics import Plan
from tablee.games import rules_of

_MOST_ALTERNATIVES = 8
# A smaller loss in the chance of winning cannot be told from the search's own noise.
_SMALLEST_LOSS = 0.005


class Decision(NamedTuple):
    # How many decisions, forced ones included, came before it.
    number: int
    seat: int
    played: Move
    sample: State


class Verdict(NamedTuple):
    decision: Decision
    better: Move
    # In the seat's chance of winning.
    loss: float


def decisions(origin: State, steps: Sequence[tuple[int, Move]], rng: Rng) -> Iterator[Decision]:
    """Every decision at which there was a choice."""
    state = origin.copy()
    number = 0
    for seat, move in steps:
        if seat != CHANCE:
            if len(state.moves(seat)) > 1:
                yield Decision(number, seat, move, state.sample(seat, rng))
            number += 1
        state.apply(seat, move)


def judge(decision: Decision, rival: Move | None, rng: Rng, budget: Budget) -> tuple[Move, float]:
    """The best move and how much better it is, out of the bot's candidates or against `rival`."""
    _, seat, played, sample = decision
    tactics = rules_of(sample.setup.game).tactics
    plans = tactics.plans(sample, seat, rng) if rival is None else [Plan([rival], 0.0)]
    others = dict.fromkeys(plan.moves[0] for plan in plans if plan.serious)
    moves = [played, *[move for move in others if move is not played][:_MOST_ALTERNATIVES]]
    if len(moves) == 1:
        return played, 0.0
    found = compared(sample, seat, [[move] for move in moves], rng, budget)
    loss = found[0].chance - next(choice.chance for choice in found if choice.move is played)
    return found[0].move if loss > 0 else played, loss


def costliest(verdicts: Iterable[Verdict], per_seat: int) -> list[Verdict]:
    """Each seat's worst decisions, in the order of play."""
    kept: dict[int, list[Verdict]] = {}
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.loss):
        worst = kept.setdefault(verdict.decision.seat, [])
        if verdict.loss >= _SMALLEST_LOSS and len(worst) < per_seat:
            worst.append(verdict)
    chosen = (verdict for worst in kept.values() for verdict in worst)
    return sorted(chosen, key=lambda verdict: verdict.decision.number)
