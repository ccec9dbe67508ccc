"""From stored steps back to positions."""

import logging
from collections.abc import Iterable

from tablee.core.events import Event
from tablee.core.move import Move
from tablee.core.state import State
from tablee.games import NAMES, rules_of
from tablee.server.errors import Refused
from tablee.server.table.model import Sheet, Step, Table
from tablee.server.table.secrets import label

logger = logging.getLogger(__name__)


def first_position(sheet: Sheet) -> State:
    return rules_of(sheet.game).start(sheet.setup)


def advance(state: State, steps: Iterable[Step]) -> list[tuple[int, Move]]:
    """Checks and plays stored steps, in place."""
    played = []
    try:
        for seat, text in steps:
            move = state.check(seat, text)
            state.apply(seat, move)
            played.append((seat, move))
    except Exception:
        # The cause would quote a move, which may be a secret.
        raise Refused("damaged_table") from None
    return played


def retell(sheet: Sheet, steps: list[Step]) -> list[Event]:
    """The events of a table made from a record, which would take ten times its room to store."""
    state = first_position(sheet)
    narrated = state.narrate()
    advance(state, steps)
    closing = [Event({"type": "table_closed"})] if sheet.closed else []
    return [Event(event.public) for event in narrated] + closing


def restore(sheet: Sheet, revision: int, steps: list[Step] | None, known: State | None) -> Table:
    """The table after `steps`, played from `known` or from the start. Damage stays with it."""
    if not sheet.started:
        return Table(sheet, revision)
    if sheet.game not in NAMES or sheet.rules > rules_of(sheet.game).version:
        return Table(sheet, revision, fault="newer_rules")
    if steps is not None:
        try:
            state = first_position(sheet) if known is None else known.copy()
            advance(state, steps)
            if _agrees(sheet, state):
                return Table(sheet, revision, state)
        except Exception as error:
            logger.debug("Replaying table %s raised %s", label(sheet.id), type(error).__name__)
    logger.error("Table %s is damaged: its moves cannot be replayed", label(sheet.id))
    return Table(sheet, revision, fault="unreadable")


def _agrees(sheet: Sheet, state: State) -> bool:
    asked = tuple(seat for seat, player in enumerate(sheet.players) if player.prompt)
    return sheet.closed or _given_up(sheet) or asked == state.to_act()


def _given_up(sheet: Sheet) -> bool:
    return sheet.result is not None and sheet.result.reason != "played"
