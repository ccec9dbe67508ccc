"""What a table gives up so that its game can count."""

from tablee.server.errors import Refused
from tablee.server.table.model import Sheet

# Without any clock, whoever is losing could keep the result waiting for ever.
DEFAULT_MOVE_SECONDS = 7 * 24 * 3600


def hold_to_terms(sheet: Sheet) -> None:
    """Called after each change to a waiting room."""
    if not sheet.rated:
        return
    if not all(player.member for player in sheet.players):
        raise Refused("members_only")
    sheet.shuffle = True
    if sheet.clock is None and sheet.move_seconds is None:
        sheet.move_seconds = DEFAULT_MOVE_SECONDS


def hold_rematch(sheet: Sheet, before: Sheet) -> None:
    """Nobody is to be rated on terms that they have not seen."""
    if sheet.is_rematch and sheet.rated and _terms(sheet) != _terms(before):
        raise Refused("rated_rematch")


def forbid(sheet: Sheet) -> None:
    if sheet.refereed:
        raise Refused("game_counts")


def _terms(sheet: Sheet) -> object:
    return sheet.rated, sheet.undo_allowed, sheet.move_seconds, sheet.clock, sheet.chosen_options
