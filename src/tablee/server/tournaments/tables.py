"""The ordinary tables that a tournament makes, and those that it stops."""

from collections.abc import Mapping

from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table import devices, flow, lobby, presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Change, Sheet, Table
from tablee.server.table.timing import Moment
from tablee.server.tournaments.model import Pairing, Tournament


def lay(tournament: Tournament, pairing: Pairing, moment: Moment) -> Change:
    """A table under way, without a host. Its seats' tokens go to nobody: people are their keys."""
    assert pairing.table is not None
    plan = tournament.plan
    setup = rules_of(plan.game).setup(len(pairing.seating), plan.options)
    empty = lobby.empty_table(setup, plan.options)
    empty.sheet.id, empty.sheet.tournament = pairing.table, tournament.id
    draft = Draft(empty, moment)
    sheet = draft.sheet
    sheet.move_seconds, sheet.clock = plan.move_seconds, plan.clock
    sheet.rated, sheet.undo_allowed = plan.rated, plan.undo
    for entrant in (tournament.entrants[one] for one in pairing.seating):
        player = lobby.seat_person(draft, entrant.name)
        player.person, player.member = entrant.person, entrant.member
        devices.issue_token(player)
    sheet.host = None
    lobby.begin(draft)
    flow.carry_on(draft)
    change = draft.finish()
    assert change is not None
    return change


def follow(
    tournament: Tournament, tables: Mapping[str, Table], leaver: str | None, moment: Moment
) -> list[Change]:
    """Of the tables under way, closes those no longer awaited; `leaver` resigns at the others."""
    awaited, changes = tournament.awaited_tables(), []
    for table_id, table in tables.items():
        draft = Draft(table, moment)
        if table_id not in awaited:
            _check_impartial(tournament, draft.sheet)
            presence.close(draft)
        elif leaver and (seats := draft.sheet.held_by(leaver)):
            presence.give_up(draft, seats[0])
        else:
            continue
        changes.append(draft.finish())
    return list(filter(None, changes))


def _check_impartial(tournament: Tournament, sheet: Sheet) -> None:
    """Or an organiser could save their rating by stopping a game that they are losing."""
    own = any(player.person == tournament.organiser for player in sheet.players)
    if own and sheet.rated and any(player.has_moved for player in sheet.players):
        raise Refused("own_rated_game")
