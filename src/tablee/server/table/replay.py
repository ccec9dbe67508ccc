"""A finished game, frame by frame. Frame n is the position in which the nth decision is made."""

from collections.abc import Iterator
from itertools import islice

from tablee.core.data import Data
from tablee.core.errors import quote
from tablee.core.events import Event, log_of
from tablee.core.move import Move
from tablee.core.seats import CHANCE, SPECTATOR
from tablee.core.state import State
from tablee.server.errors import Refused
from tablee.server.table import history
from tablee.server.table.forced import reason_for, told_of
from tablee.server.table.model import Sheet, Step
from tablee.server.table.preview import preview
from tablee.server.wire.replies import FrameOut, PositionOut, ReplayOut


class Replay:
    """A viewer is a seat's number as text, `spectator` or `all`."""

    def __init__(self, sheet: Sheet, steps: list[Step]) -> None:
        self.origin = history.first_position(sheet)
        self.steps = history.advance(self.origin.copy(), steps)

    def overview(self, viewer: str) -> ReplayOut:
        seat = self._seat(viewer)
        state = self.origin.copy()
        frames: list[FrameOut] = []
        told: list[Event] = []
        events: list[Data] = []
        # An engine's count may skip, where nobody had anything to play.
        turns: dict[int, int] = {}
        for mover, move in self._frames(state, told, seat):
            events += _revealed(told) if seat is None else log_of(told, seat)
            told.clear()
            frames.append(
                {
                    "seat": mover,
                    "move": move.text if move and seat in (None, mover) else None,
                    "scores": list(state.scores() if seat is None else state.shown_scores(seat)),
                    "log_length": len(events),
                    "turn": turns.setdefault(state.turn, len(turns) + 1),
                }
            )
        frames[-1]["turn"] = None
        return {"frames": frames, "events": events}

    def position(self, frame: int, viewer: str, instead: str | None) -> PositionOut:
        seat = self._seat(viewer)
        state = self.origin.copy()
        within = 0 <= frame <= len(self.steps)
        if not within or next(islice(self._frames(state, None, None), frame, None), None) is None:
            raise Refused("no_such_frame")
        views = None
        if seat is None:
            views = [state.view(each) for each in range(state.players)]
            seat = max(state.actor(), 0)
        if instead is None:
            moves = [move.text for move in state.moves_open_to(seat)]
            return {"view": state.view(seat), "moves": moves, "views": views, "events": []}
        tried = preview(state, seat, [instead])
        return {
            "view": tried["view"],
            "moves": tried["moves"],
            "views": views,
            "events": tried["events"],
        }

    def split_at(self, frame: int) -> tuple[list[tuple[int, Move]], list[tuple[int, Move]]]:
        """The steps that lead to a frame, and those that follow."""
        starts = [at for at, (seat, _) in enumerate(self.steps) if seat != CHANCE]
        if not 0 <= frame <= len(starts):
            raise Refused("no_such_frame")
        at = [*starts, len(self.steps)][frame]
        return self.steps[:at], self.steps[at:]

    def positions(self) -> Iterator[State]:
        """One state, as it stands at each frame in turn."""
        state = self.origin.copy()
        return (state for _ in self._frames(state, None, None))

    def _frames(
        self, state: State, told: list[Event] | None, viewer: int | None
    ) -> Iterator[tuple[int | None, Move | None]]:
        """Plays the game on `state`, and at each frame yields the decision that led to it.

        `told` gathers the events, with the viewer's forced moves marked as at the table.
        """
        narrated = [] if told is None else state.narrate()
        last: tuple[int | None, Move | None] = (None, None)
        for seat, move in self.steps:
            if seat != CHANCE:
                yield last
                last = (seat, move)
            forced = seat == viewer and state.forced(seat) is not None
            reason = reason_for(state, seat) if forced else None
            state.apply(seat, move)
            if told is not None:
                told += told_of(narrated, seat, reason)
                narrated.clear()
        yield last

    def _seat(self, viewer: str) -> int | None:
        """None for the one who sees all."""
        seats: dict[str, int | None] = {str(seat): seat for seat in range(self.origin.players)}
        seats |= {"spectator": SPECTATOR, "all": None}
        if viewer not in seats:
            raise Refused("bad_viewer", viewer=quote(viewer), allowed=list(seats))
        return seats[viewer]


def _revealed(events: list[Event]) -> list[Data]:
    return [told for event in events if (told := event.private or event.public) is not None]
