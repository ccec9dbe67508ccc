"""The jobs of the analysis board. Their work is counted in positions, so they ignore the time."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tablee.bots.review.explaining import Alternative, explained
from tablee.bots.review.judging import Grade, judge
from tablee.bots.review.turns import Turn

T = TypeVar("T")


class Opinion(NamedTuple):
    lines: list[Alternative]
    loss: float
    grade: Grade | None
    # Whether the played turn is nearly as good as the best.
    good: bool


def untimed(job: Callable[[], T], _seconds: float) -> T:
    return job()


def opinion(turn: Turn, effort: int, known: list[list[str]]) -> Opinion:
    verdict = judge(turn, 0, effort, known)
    good = verdict.played is not None and not verdict.costly
    return Opinion(explained(turn, verdict), round(verdict.loss, 4), verdict.grade, good)
