"""Marks the moves that the table plays for a seat, so that none reads as that seat's choice."""

from tablee.core.data import Data
from tablee.core.events import Event
from tablee.core.state import State

_NO_REASON: Data = {"type": "only_move"}


def reason_for(state: State, seat: int) -> Data:
    return state.why_forced(seat) or _NO_REASON


def told_of(events: list[Event], seat: int, reason: Data | None) -> list[Event]:
    """One step's events. With a `reason`, the seat's log has it at the head of the step."""
    told = events.copy()
    if reason is None:
        return told
    for place, event in enumerate(told):
        if (seen := event.seen_by(seat)) is None:
            continue
        if seen.get("seat") != seat:
            break
        told[place] = event._replace(forced=(seat, reason))
        return told
    if reason is not _NO_REASON:
        told.insert(0, Event(None, {"type": "forced_move", "seat": seat}, (seat,), (seat, reason)))
    return told
