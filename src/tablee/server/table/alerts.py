"""Who is to be alerted, and when. Sending is another module's job."""

from dataclasses import replace

from tablee.server.errors import Refused
from tablee.server.table import flow
from tablee.server.table.draft import Draft
from tablee.server.table.model import Player, Subscription

DEVICES_PER_SEAT = 3
# A claimed alert that is not confirmed by then is sent again.
CLAIM_SECONDS = 60


def subscribe(draft: Draft, token: str | None, subscription: Subscription) -> None:
    player = draft.sheet.seated(token)
    if draft.sheet.status == "over":
        raise Refused("already_over")
    if subscription in player.subscriptions:
        return
    others = [held for held in player.subscriptions if held.endpoint != subscription.endpoint]
    player.subscriptions = (*others, subscription)[-DEVICES_PER_SEAT:]
    _set_alert(player, flow.alert_time(draft, player))


def unsubscribe(draft: Draft, token: str | None) -> None:
    player = draft.sheet.seated(token)
    player.subscriptions = ()
    _set_alert(player, None)


def claim_due(draft: Draft) -> list[Player]:
    """The players to alert now. Claiming them keeps other nodes from doing the same."""
    draft.quiet = True
    now = draft.moment.now
    due = [
        player
        for player in draft.sheet.players
        if player.prompt and player.played_by is None
        if player.prompt.alert_at is not None and player.prompt.alert_at <= now
    ]
    for player in due:
        _set_alert(player, now + CLAIM_SECONDS)
    return due


def confirm(draft: Draft, alerted: Player, gone: list[Subscription]) -> None:
    """Notes that an alert went out, and forgets the subscriptions that no longer exist."""
    draft.quiet = True
    player = draft.sheet.player(alerted.id)
    player.subscriptions = tuple(held for held in player.subscriptions if held not in gone)
    if player.prompt == alerted.prompt:
        _set_alert(player, None)


def _set_alert(player: Player, time: float | None) -> None:
    if player.prompt is not None:
        player.prompt = replace(player.prompt, alert_at=time)
