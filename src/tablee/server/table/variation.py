"""Moves that were never played, from a frame of a finished game. Nothing of them is stored."""

from collections.abc import Iterator, Sequence

from tablee.bots.analysis import goes_on
from tablee.bots.review.turns import Turn, moments, turn_at
from tablee.core.errors import quote
from tablee.core.events import log_of
from tablee.core.move import Move
from tablee.core.record import CHANCE_NAME
from tablee.core.rng import keyed
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State
from tablee.server.errors import Refused
from tablee.server.table.replay import Replay
from tablee.server.wire.analysis import VariationOut


class Variation:
    def __init__(self, replay: Replay, frame: int, line: Sequence[str] = ()) -> None:
        self._frame = frame
        past, self._real = replay.split_at(frame)
        self.state = replay.origin.copy()
        for seat, move in past:
            self.state.apply(seat, move)
        self._start = self.state.copy()
        self._events = self.state.narrate()
        self.steps: list[tuple[int, Move]] = []
        movers = {str(seat): seat for seat in range(self.state.players)} | {CHANCE_NAME: CHANCE}
        for step in line:
            name, _, text = step.partition(" ")
            if name not in movers:
                raise Refused("bad_step", step=quote(step))
            self._apply(movers[name], self.state.check(movers[name], text))

    def play(self, seat: int, texts: Sequence[str]) -> None:
        """With what needs no choice before and after each, as a table would."""
        for text in texts:
            while (step := self._unasked()) and (step[0], step[1].text) != (seat, text):
                self._apply(*step)
            self._apply(seat, self.state.check(seat, text))
        while step := self._unasked():
            self._apply(*step)

    def seat(self, wanted: int | None) -> int:
        """The seat asked for, or else the one that chose next in the game, or else the first."""
        if wanted is not None:
            if not 0 <= wanted < self.state.players:
                raise Refused("no_such_player")
            return wanted
        if self._real and not self.steps:
            return self._real[0][0]
        return max(self.state.actor(), 0)

    def shown(self, mover: int, viewer: int | None) -> VariationOut:
        """To `viewer`; or else to the mover, unless it is another's turn."""
        state, to_act = self.state, self.state.to_act()
        if viewer is None:
            viewer = mover if mover in to_act or not to_act else to_act[0]
        seat = self.seat(viewer)
        moves = [move.text for move in state.moves_open_to(seat)]
        at, ended = self._last_turn()
        return {
            "line": [f"{CHANCE_NAME if who == CHANCE else who} {move}" for who, move in self.steps],
            "seat": seat,
            "view": state.view(seat),
            "moves": moves,
            "cautions": state.cautions(seat) if moves else {},
            "events": log_of(self._events, seat),
            "at": at,
            "ended": ended,
        }

    def turn(self, at: int | None) -> Turn:
        """The one that begins after so many steps of the line, or at its end."""
        at = len(self.steps) if at is None else at
        before = self._start.copy()
        for seat, move in self.steps[:at]:
            before.apply(seat, move)
        if before.actor() in (CHANCE, NOBODY):
            raise Refused("no_decision")
        rest = self.steps[at:]
        frame = self._frame + sum(seat != CHANCE for seat, _ in self.steps[:at])
        return Turn(frame, rest[0][0] if rest else before.actor(), turn_at(before, rest), before)

    def real_turn(self) -> Turn:
        """What was played at the frame, if the game went on."""
        if not self._real:
            return self.turn(0)
        return Turn(self._frame, self._real[0][0], turn_at(self._start, self._real), self._start)

    def positions(self) -> Iterator[State]:
        """One state, as it stands after each step of the line in turn."""
        state = self._start.copy()
        for seat, move in self.steps:
            state.apply(seat, move)
            yield state

    def _apply(self, seat: int, move: Move) -> None:
        self.state.apply(seat, move)
        self.steps.append((seat, move))

    def _unasked(self) -> tuple[int, Move] | None:
        state = self.state
        if state.actor() == CHANCE:
            return CHANCE, self._draw()
        forced = ((seat, state.forced(seat)) for seat in state.to_act())
        return next(((seat, move) for seat, move in forced if move is not None), None)

    def _draw(self) -> Move:
        """What came in the game, where it can, so that a variation differs by its moves alone."""
        made = sum(seat == CHANCE for seat, _ in self.steps)
        real = [move for seat, move in self._real if seat == CHANCE]
        if made < len(real) and real[made] in self.state.moves_open_to(CHANCE):
            return real[made]
        return self.state.draw(keyed(f"{self._frame} {made}"))

    def _last_turn(self) -> tuple[int | None, bool]:
        turns = [moment.turn for moment in moments(self._start, self.steps) if moment.turn]
        if not turns:
            return None, False
        last = turns[-1]
        at = [at for at, (seat, _) in enumerate(self.steps) if seat != CHANCE][last.frame]
        is_latest = at + len(last.moves) == len(self.steps)
        return at, not (is_latest and goes_on(last.before, self.state, last.seat))
