"""A table being changed. A draft that is dropped leaves no trace."""

from tablee.core.data import Data
from tablee.core.events import Event
from tablee.core.move import Move
from tablee.core.state import State
from tablee.server.table.banks import charge_banks
from tablee.server.table.forced import told_of
from tablee.server.table.model import Change, Entry, Message, Player, Sheet, Step, Table, new_parts
from tablee.server.table.timing import Moment, next_due, queue_clocks

# Starting again drops the parts that no view has any more.
_CHANGES_PER_PARTS = 32


class Draft:
    def __init__(self, table: Table, moment: Moment) -> None:
        self.table = table
        self.moment = moment
        self.sheet = table.sheet.copy()
        # Set for housekeeping, of which players hear nothing.
        self.quiet = False
        self.steps: list[Step] = []
        self.older_chat: tuple[Message, ...] = ()
        self._first_step = table.sheet.steps
        self._events: list[Event] = []
        self._answer: tuple[str, str] | tuple[None, None] = (None, None)
        self._own_state: State | None = None
        self._narrated: list[Event] = []

    @property
    def state(self) -> State:
        return self.table.position() if self._own_state is None else self._own_state

    def take_over(self, state: State, steps: int) -> None:
        """Goes on from `state`, which is the position after that many steps."""
        self._own_state = state
        self._narrated = state.narrate()
        self._first_step = self.sheet.steps = steps

    def apply(self, seat: int, move: Move, forced: Data | None = None) -> None:
        if self._own_state is None:
            self.take_over(self.state.copy(), self.sheet.steps)
        self.state.apply(seat, move)
        self.steps.append((seat, move.text))
        self.sheet.steps += 1
        self._events += told_of(self._narrated, seat, forced)
        self._narrated.clear()

    def note_answer(self, prompt: str, text: str) -> None:
        """Kept so that the same request, sent again, can be recognised."""
        self._answer = (prompt, text)

    def announce(self, kind: str, player: Player | None = None) -> None:
        """Logs one of the table's own events. A waiting room has no log."""
        if self.sheet.started:
            about = {} if player is None else {"seat": self.sheet.seat_of(player)}
            self._events.append(Event({"type": kind, **about}))

    def confide(self, viewer: int, event: Data) -> None:
        self._events.append(Event(None, event, (viewer,)))

    def finish(self) -> Change | None:
        """What to store; None if nothing changed."""
        sheet, table = self.sheet, self.table
        queue_clocks(sheet, self.moment.now)
        charge_banks(sheet, self.moment.now)
        entry = self._entry()
        if entry is None and table.revision > 0 and sheet == table.sheet:
            return None
        if not self.quiet:
            sheet.version += 1
            sheet.changed_at = self.moment.wall
            lasting = sheet.started and not sheet.uploaded
            sheet.expires_at = None if lasting else self.moment.now + self.moment.room_seconds
        state, revision = table.state, table.revision + 1
        if self._own_state is not None:
            state = self._own_state
            state.stop_narrating()
        # After an undo, the same key may come to mean another part.
        undone = self._first_step < table.sheet.steps
        parts = new_parts() if undone or revision % _CHANGES_PER_PARTS == 0 else table.parts
        changed = Table(sheet, revision, state, table.fault, self._earlier(), parts)
        due_at = next_due(sheet, self.moment.bot_pace)
        return Change(changed, entry, due_at, self.older_chat, _roll(sheet) != _roll(table.sheet))

    def _earlier(self) -> dict[int, State]:
        table = self.table
        seen = {**table.earlier, table.sheet.steps: table.state}
        return {point.steps: state for point in self.sheet.undo if (state := seen.get(point.steps))}

    def _entry(self) -> Entry | None:
        if not self.steps and not self._events:
            return None
        sheet = self.sheet
        sheet.events += len(self._events)
        lengths = list(sheet.log_lengths)
        for place, viewer in enumerate(sheet.viewers):
            for event in self._events:
                lengths[place] += event.seen_by(viewer) is not None
        sheet.log_lengths = tuple(lengths)
        # A table made from a record has its whole past in its first entry.
        sheet.latest = tuple(self._events) if self.table.revision > 0 else ()
        events = [] if sheet.uploaded else self._events
        return Entry(self._first_step, self.steps, events, *self._answer)


def _roll(sheet: Sheet) -> object:
    seats = [(player.person, player.keepers, not player.token_digest) for player in sheet.players]
    return sheet.status, sheet.listed, sheet.challenged, seats
