"""People who leave, run out of time or come back, and what the others can do about them."""

from tablee.server.errors import Refused
from tablee.server.table import banks, devices, flow, rated, results
from tablee.server.table.draft import Draft
from tablee.server.table.model import STAND_IN_LEVEL, Claim, Player
from tablee.server.table.timing import absent_at

LATE_TURNS_BEFORE_STAND_IN = 3


def leave(draft: Draft, claim: Claim) -> None:
    vacate(draft, draft.sheet.seated(claim))


def vacate(draft: Draft, player: Player) -> None:
    sheet = draft.sheet
    devices.revoke_tokens(player)
    if sheet.status == "playing" and not player.left:
        _forfeit(draft, player, "seat_left")
    _pass_host_on(draft, player)
    if sheet.status == "open":
        sheet.players.remove(player)
        if sheet.host is None:
            close(draft)


def resign(draft: Draft, claim: Claim) -> None:
    """Unlike one who leaves, the player can still watch from their seat, and chat."""
    player = draft.sheet.seated(claim)
    if draft.sheet.status != "playing":
        raise Refused("not_playing")
    give_up(draft, player)


def give_up(draft: Draft, player: Player) -> None:
    if not player.left:
        _forfeit(draft, player, "resigned")


def end_by_forfeit(draft: Draft) -> None:
    """At two seats, the game ends as soon as one is given up."""
    sheet = draft.sheet
    reason = next(filter(None, map(sheet.forfeit_of, sheet.players)), None)
    if reason is not None and sheet.size == 2:
        results.settle(sheet, reason, [1, 1], draft.moment.wall)
        flow.end(draft)


def close(draft: Draft) -> None:
    if draft.sheet.status == "over":
        raise Refused("already_over")
    draft.sheet.closed = True
    draft.announce("table_closed")
    flow.end(draft)


def close_as_host(draft: Draft, claim: Claim) -> None:
    draft.sheet.hosting(claim)
    if draft.sheet.status == "playing" and draft.table.fault is None:
        rated.forbid(draft.sheet)
    close(draft)


def hand_to_bot(draft: Draft, claim: Claim, player_id: int) -> None:
    """The host may at any time, and any other player once the table has waited long."""
    sheet = draft.sheet
    if sheet.seated(claim).id != sheet.host:
        since = absent_at(sheet, sheet.player(player_id))
        if since is None or draft.moment.now < since:
            raise Refused("host_only")
    draft.table.position()
    rated.forbid(sheet)
    if sheet.clock is not None:
        raise Refused("no_stand_in")
    _stand_in(draft, _person(draft, player_id))


def come_back(draft: Draft, player: Player) -> None:
    if player.stand_in:
        player.stand_in = False
        player.late_turns = 0
        flow.restart_clock(draft, player)
        draft.announce("stand_in_ended", player)


def check_clocks(draft: Draft) -> None:
    for player in sorted(draft.sheet.players, key=lambda player: player.running_deadline or 0):
        deadline = player.running_deadline
        if deadline is None or draft.moment.now < deadline:
            continue
        gone = draft.sheet.refereed and player.late_turns + 1 >= LATE_TURNS_BEFORE_STAND_IN
        if gone or draft.sheet.expects(player) or banks.is_spent(player.bank, draft.moment.now):
            player.out_of_time = True
            _forfeit(draft, player, "bank_ran_out")
        else:
            player.late = True
            player.late_turns += 1
            draft.announce("clock_ran_out", player)
            if player.late_turns >= LATE_TURNS_BEFORE_STAND_IN and draft.sheet.clock is None:
                _stand_in(draft, player)


def _forfeit(draft: Draft, player: Player, event: str) -> None:
    player.bot, player.left, player.stand_in = STAND_IN_LEVEL, True, False
    player.left_at, player.subscriptions = draft.sheet.steps, ()
    draft.sheet.undo = ()
    draft.announce(event, player)
    end_by_forfeit(draft)
    _pass_host_on(draft, player)


def _person(draft: Draft, player_id: int) -> Player:
    player = draft.sheet.player(player_id)
    if not player.is_person:
        raise Refused("not_a_person")
    return player


def _stand_in(draft: Draft, player: Player) -> None:
    if not player.stand_in:
        player.stand_in = True
        draft.announce("stand_in_started", player)
        _pass_host_on(draft, player)


def _pass_host_on(draft: Draft, host: Player) -> None:
    """To the next person who is there. An absent one will do if the host has left for good."""
    sheet = draft.sheet
    if sheet.host != host.id:
        return
    place = sheet.seat_of(host)
    others = sheet.players[place + 1 :] + sheet.players[:place]
    heirs = [
        player for player in others if player.token_digest and not (player.stand_in or player.left)
    ]
    if host.token_digest is None:
        sheet.host = None
        heirs += [player for player in others if player.token_digest]
    if heirs:
        sheet.host = heirs[0].id
        if sheet.status == "playing":
            draft.announce("host_changed", heirs[0])
