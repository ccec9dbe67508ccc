"""The table that follows one that is over."""

from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table import devices, lobby
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Player, Rematch, Sheet, Table
from tablee.server.table.secrets import new_secret
from tablee.server.wire.terms import FALLBACK_LEVEL


def propose(draft: Draft, claim: Claim, planned: Sheet | None) -> Player:
    """`planned` is the rematch proposed before. If its room was given up, another takes over."""
    sheet = draft.sheet
    player = sheet.seated(claim)
    if sheet.status != "over":
        raise Refused("not_over")
    given_up = planned.id if planned and planned.closed and not planned.started else None
    if sheet.rematch is None or sheet.rematch.id == given_up:
        sheet.rematch = Rematch(new_secret(), new_secret())
    return player


def empty_table(former: Sheet) -> Table:
    assert former.rematch is not None
    setup = rules_of(former.game).setup(former.size, former.chosen_options)
    sheet = lobby.empty_table(setup, former.chosen_options).sheet
    sheet.id, sheet.invite, sheet.is_rematch = former.rematch.id, former.rematch.invite, True
    sheet.move_seconds, sheet.shuffle = former.move_seconds, former.shuffle
    sheet.clock, sheet.rated, sheet.undo_allowed = former.clock, former.rated, former.undo_allowed
    return Table(sheet)


def sit_again(draft: Draft, former: Sheet, was: Player) -> str:
    """Seats a player of the former table; a second device gets the same seat."""
    sheet = draft.sheet
    player = next((player for player in sheet.players if _is_again(player, was)), None)
    if player is None:
        if any(gone.formerly == was.id or gone.name == was.name for gone in sheet.removed):
            raise Refused("removed")
        player = lobby.seat_person(draft, was.name, was.colour)
        player.formerly, player.member = was.id, was.member
        player.person, player.keepers = was.person, was.keepers
        sheet.challenged = tuple(other for other in sheet.challenged if other.id != was.person)
        for keeper in was.people:
            if held := sheet.held_by(keeper):
                devices.put_together(sheet, [*held, player])
    elif player.left:
        raise Refused("already_started")
    if draft.table.revision == 0:
        for other in former.players:
            if other.bot is not None and not other.left:
                level = other.bot if other.bot in draft.moment.levels else FALLBACK_LEVEL
                lobby.seat_bot(draft, level, other.colour).name = other.name
    return devices.issue_token(player)


def _is_again(player: Player, was: Player) -> bool:
    return player.formerly == was.id or (was.person is not None and player.person == was.person)
