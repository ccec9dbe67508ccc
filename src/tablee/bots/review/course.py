"""A whole review: a quick look at every turn, then closer ones at the doubtful.

Its work is counted in positions, and comes in small jobs, which a server runs in another process.
"""

from collections.abc import Callable, Generator
from functools import partial
from itertools import islice
from typing import Any, Final, NamedTuple

from tablee.bots.review.fortune import fortune
from tablee.bots.review.judging import CLEAR, INACCURACY, Verdict, judge
from tablee.bots.review.report import Mark, Point, Report, mark_of, summary_of
from tablee.bots.review.turns import Moment, Steps, Turn, moments
from tablee.core.state import State
from tablee.games import rules_of

MOST_TURNS: Final = 1000


class Look(NamedTuple):
    """Its efforts, in searches of the strong bot: for all its turns, and at most for one."""

    in_all: float
    each: float
    # Its part of the review's progress.
    share: float
    # In positions, for one turn, however little work is allowed.
    least: int = 0


# With fewer positions a turn meets too few worlds for its noise to be known, and is never marked.
_ENOUGH: Final = 2000
_QUICK: Final = Look(10.0, 0.12, 0.5)
_CLOSER: Final = (Look(10.0, 0.5, 0.3), Look(8.0, 1.2, 0.2, _ENOUGH))
# For a position that someone is waiting for.
_ON_DEMAND: Final = 0.7


def effort_on_demand(game: str, depth: float) -> int:
    return max(_ENOUGH, int(rules_of(game).tactics.effort * _ON_DEMAND * min(depth, 1.0)))


class Review:
    """`depth` multiplies its work."""

    def __init__(self, origin: State, steps: Steps, seed: int = 0, depth: float = 1.0) -> None:
        self.progress = 0.0
        self._moments = list(islice(moments(origin, steps), MOST_TURNS))
        self._players = origin.players
        self._seed = seed
        self._effort = rules_of(origin.setup.game).tactics.effort * depth
        self._chart: list[Point] = []
        # By the frame at which a turn begins.
        self._verdicts: dict[int, Verdict] = {}
        self._marks: dict[int, Mark | None] = {}

    def jobs(self) -> Generator[Callable[[], Any], Any, None]:
        """Each can be pickled, and its result is sent back."""
        turns = [moment.turn for moment in self._moments if moment.turn]
        effort = self._effort_for(_QUICK, turns)
        for moment in self._moments:
            point, verdict = yield partial(_first_look, moment, self._seed, effort)
            self._chart.append(point)
            if verdict is not None:
                self._verdicts[moment.frame] = verdict
            self.progress += _QUICK.share / len(self._moments)
        for look, is_doubtful in zip(_CLOSER, (_is_suspect, _is_unsettled), strict=True):
            turns = [turn for turn in turns if is_doubtful(self._verdicts[turn.frame])]
            effort = self._effort_for(look, turns)
            for turn in turns:
                best = self._verdicts[turn.frame].lines[0].moves
                found = yield partial(_closer_look, turn, self._seed, effort, best)
                self._verdicts[turn.frame], self._marks[turn.frame] = found
                self.progress += look.share / len(turns)

    def report(self) -> Report:
        """Of what has been found so far."""
        marks = [mark for _, mark in sorted(self._marks.items()) if mark]
        chart = [self._with_loss(point) for point in self._chart]
        seats = [summary_of(seat, chart, marks) for seat in range(self._players)]
        return {"marks": marks, "chart": chart, "seats": seats}

    def _effort_for(self, look: Look, turns: list[Turn]) -> int:
        each = min(look.each, look.in_all / max(1, len(turns)))
        return max(look.least, int(self._effort * each))

    def _with_loss(self, point: Point) -> Point:
        """Unless it is marked, only the part of the loss that its noise cannot explain."""
        mark, verdict = self._marks.get(point["frame"]), self._verdicts.get(point["frame"])
        sure = max(0.0, verdict.loss - verdict.noise) if verdict else 0.0
        return {**point, "loss": mark["loss"] if mark else round(sure, 4)}


def reviewed(review: Review, on_progress: Callable[[], object] = lambda: None) -> Report:
    """Runs all its jobs here."""
    jobs, result = review.jobs(), None
    while job := next_job(jobs, result):
        result = job()
        on_progress()
    return review.report()


def next_job(
    jobs: Generator[Callable[[], Any], Any, None], result: object
) -> Callable[[], Any] | None:
    try:
        return jobs.send(result)
    except StopIteration:
        return None


def _is_suspect(verdict: Verdict) -> bool:
    return verdict.suspect


def _is_unsettled(verdict: Verdict) -> bool:
    """A mark must survive a second look, unless it is beyond doubt."""
    evident = verdict.loss - 2 * CLEAR * verdict.noise >= INACCURACY
    return not evident and (verdict.costly or verdict.loss + verdict.noise >= INACCURACY)


def _first_look(moment: Moment, seed: int, effort: int) -> tuple[Point, Verdict | None]:
    turn = moment.turn
    chances, luck = fortune(moment, seed)
    point: Point = {
        "frame": moment.frame,
        "seat": turn.seat if turn else None,
        "chances": [round(chance, 3) for chance in chances],
        "luck": [round(swing, 3) for swing in luck],
        "loss": 0.0,
    }
    return point, judge(turn, seed, effort) if turn else None


def _closer_look(
    turn: Turn, seed: int, effort: int, best: tuple[str, ...]
) -> tuple[Verdict, Mark | None]:
    verdict = judge(turn, seed, effort, [best])
    return verdict, mark_of(turn, verdict)
