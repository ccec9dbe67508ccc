"""The table that follows one that is over."""

from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table import lobby, presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Player, Rematch, Sheet, Table
from tablee.server.table.secrets import new_secret


def propose(draft: Draft, token: str | None) -> Player:
    player = draft.sheet.seated(token)
    if draft.sheet.status != "over":
        raise Refused("not_over")
    draft.sheet.rematch = draft.sheet.rematch or Rematch(new_secret(), new_secret())
    return player


def empty_table(former: Sheet) -> Table:
    assert former.rematch is not None
    setup = rules_of(former.game).setup(former.size, former.chosen_options)
    sheet = lobby.empty_table(setup, former.chosen_options).sheet
    sheet.id, sheet.invite = former.rematch.id, former.rematch.invite
    sheet.move_seconds, sheet.shuffle = former.move_seconds, former.shuffle
    return Table(sheet)


def sit_again(draft: Draft, former: Sheet, was: Player) -> str:
    """Seats a player of the former table; one who asks twice gets the same seat."""
    sheet = draft.sheet
    player = next((player for player in sheet.players if player.formerly == was.id), None)
    if player is None:
        player = lobby.seat_person(draft, was.name, was.colour)
        player.formerly = was.id
    if draft.table.revision == 0:
        for other in former.players:
            if other.bot is not None and not other.left:
                lobby.seat_bot(draft, other.bot, other.colour).name = other.name
    return presence.issue_token(player)
