"""What a review finds. Tables store it, so the fields are a format."""

from typing_extensions import TypedDict

from tablee.bots.review.explaining import Alternative, explained
from tablee.bots.review.judging import Grade, Verdict, shared_steps
from tablee.bots.review.turns import Turn
from tablee.core.arithmetic import exp, total

# A turn that loses this much is e times less accurate than the best.
_ACCURACY_SCALE = 0.1


class Mark(TypedDict):
    """In the position of `frame`, where the two turns part, `better` beat `played` by `loss`."""

    frame: int
    seat: int
    played: str
    better: str
    loss: float
    grade: Grade
    # The frame at which the turn began, and the turns from there.
    turn: int
    lines: list[Alternative]


class Point(TypedDict):
    """Of the chart: where a turn of `seat` begins or, without one, where the record ends."""

    frame: int
    seat: int | None
    chances: list[float]
    luck: list[float]
    loss: float


class Summary(TypedDict):
    """Of one seat. It has no accuracy unless it had a choice."""

    accuracy: int | None
    inaccuracies: int
    mistakes: int
    blunders: int
    lost: float
    luck: float


class Report(TypedDict):
    marks: list[Mark]
    chart: list[Point]
    seats: list[Summary]


def mark_of(turn: Turn, verdict: Verdict) -> Mark | None:
    if verdict.grade is None or verdict.played is None:
        return None
    played, better = verdict.played.moves, verdict.lines[0].moves
    step = shared_steps(played, better)
    if step >= min(len(turn.moves), len(better)):
        return None
    return {
        "frame": turn.frame + step,
        "seat": turn.seat,
        "played": played[step],
        "better": better[step],
        "loss": round(verdict.loss, 4),
        "grade": verdict.grade,
        "turn": turn.frame,
        "lines": explained(turn, verdict),
    }


def summary_of(seat: int, chart: list[Point], marks: list[Mark]) -> Summary:
    losses = [point["loss"] for point in chart if point["seat"] == seat]
    grades = [mark["grade"] for mark in marks if mark["seat"] == seat]
    accuracy = total([exp(-loss / _ACCURACY_SCALE) for loss in losses])
    return {
        "accuracy": round(100 * accuracy / len(losses)) if losses else None,
        "inaccuracies": grades.count("inaccuracy"),
        "mistakes": grades.count("mistake"),
        "blunders": grades.count("blunder"),
        "lost": round(total(losses), 4),
        "luck": round(total([point["luck"][seat] for point in chart]), 4),
    }
