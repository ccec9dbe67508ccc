"""What the analysis board asks of one position: its best turns, or a past to play on from."""

from functools import partial

from tablee.bots.review.course import effort_on_demand
from tablee.bots.review.explaining import Alternative
from tablee.bots.review.judging import play_out
from tablee.bots.review.turns import Steps, Turn
from tablee.core.another_past import another_past
from tablee.core.rng import seeded
from tablee.core.seats import NOBODY
from tablee.server.errors import Refused
from tablee.server.services.fair_play import FairPlay
from tablee.server.services.reviews import Reviews
from tablee.server.table.model import Person
from tablee.server.table.variation import Variation
from tablee.server.wire.analysis import AlternativeOut, AnalysisIn, AnalysisOut, ForkIn, MarkOut
from tablee.server.workers.analysing import Opinion, opinion


class Analyses:
    def __init__(self, reviews: Reviews, fair_play: FairPlay) -> None:
        self._reviews = reviews
        self._fair_play = fair_play

    async def of(self, table_id: str, wish: AnalysisIn, asker: Person | None) -> AnalysisOut:
        replay = await self._fair_play.replay(table_id, asker)
        variation = Variation(replay, wish.frame, wish.line or ())
        self._fair_play.check(variation.positions())
        turn = variation.real_turn() if wish.line is None else variation.turn(wish.at)
        mark = None
        if turn.frame == wish.frame:
            marks = (await self._reviews.state_of(table_id))["marks"]
            mark = next(
                (m for m in marks if (m["turn"], m["seat"]) == turn[:2] and m["lines"]), None
            )
        found = (mark and _as_marked(turn, mark)) or await self._opinion(turn, mark)
        return {
            "seat": turn.seat,
            "view": turn.before.view(turn.seat),
            "lines": [_drawn(turn, line) for line in found.lines],
            "loss": found.loss,
            "grade": found.grade,
            "good": found.good,
        }

    async def past_for(self, table_id: str, wish: ForkIn, asker: Person | None) -> Steps:
        """Up to the frame, with all that the seat had not seen drawn anew."""
        replay = await self._fair_play.replay(table_id, asker)
        variation = Variation(replay, wish.frame)
        seat = variation.seat(wish.seat)
        if variation.state.actor() == NOBODY:
            raise Refused("no_decision")
        past, _ = replay.split_at(wish.frame)
        return await self._reviews.ask(
            partial(another_past, replay.origin, past, seat, seeded(None))
        )

    async def _opinion(self, turn: Turn, mark: MarkOut | None) -> Opinion:
        effort = effort_on_demand(turn.before.setup.game, self._reviews.depth)
        known = [mark["lines"][0]["moves"]] if mark else []
        return await self._reviews.ask(partial(opinion, turn, effort, known))


def _as_marked(turn: Turn, mark: MarkOut) -> Opinion | None:
    """The review's own figures, if the turn is its best or the one that it marked."""
    moves = [move.text for move in turn.moves]
    lines = mark["lines"]
    if any(line["played"] and line["moves"][: len(moves)] == moves for line in lines) and moves:
        return Opinion(lines, mark["loss"], mark["grade"], good=False)
    if lines[0]["moves"] == moves:
        return Opinion([{**line, "played": line is lines[0]} for line in lines], 0, None, good=True)
    return None


def _drawn(turn: Turn, line: Alternative) -> AlternativeOut:
    """A turn stops where it would show anything new, so this view holds no secret."""
    state = turn.before.copy()
    play_out(state, turn.seat, line["moves"][:-1])
    return {**line, "view": state.view(turn.seat)}
