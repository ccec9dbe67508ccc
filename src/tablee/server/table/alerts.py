"""Who is to be alerted, and when. Sending is another module's job."""

from dataclasses import replace
from typing import NamedTuple

from tablee.server.errors import Refused
from tablee.server.table import flow
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Player, Subscription
from tablee.server.table.secrets import digest

DEVICES_PER_SEAT = 3
# A claimed alert that is not confirmed by then is sent again.
CLAIM_SECONDS = 60
# The wait doubles, so the last try comes some 85 minutes after the first.
FIRST_RETRY_SECONDS = 5
MOST_RETRIES = 10
_CHANNELS_NOTED = 200


class Outcome(NamedTuple):
    """What came of an alert by one channel."""

    channel: str
    reached: bool = False
    gone: bool = False
    # The least wait before it is tried again; None if it is not to be.
    retry_after: float | None = None


def subscribe(
    draft: Draft, claim: Claim, subscription: Subscription, replaces: str | None = None
) -> None:
    player = draft.sheet.seated(claim)
    if draft.sheet.status == "over":
        raise Refused("already_over")
    dropped = (subscription.endpoint, replaces)
    others = [held for held in player.subscriptions if held.endpoint not in dropped]
    if {*others, subscription} == set(player.subscriptions):
        return
    player.subscriptions = (*others, subscription)[-DEVICES_PER_SEAT:]
    _set_alert(player, flow.alert_time(draft, player))


def unsubscribe(draft: Draft, claim: Claim, endpoint: str | None) -> None:
    """Drops one device, or without an endpoint all of the seat's."""
    player = draft.sheet.seated(claim)
    kept = [held for held in player.subscriptions if endpoint not in (None, held.endpoint)]
    player.subscriptions = tuple(kept)
    if not kept and not player.holders:
        _set_alert(player, None)


def renew(draft: Draft, person: str) -> None:
    """There is a new way to reach this person. Those that a wait has reached are not used again."""
    for player in draft.sheet.held_by(person):
        _set_alert(player, flow.alert_time(draft, player))


def drop(draft: Draft, endpoints: tuple[str | None, ...]) -> None:
    draft.quiet = True
    for player in draft.sheet.players:
        kept = [held for held in player.subscriptions if held.endpoint not in endpoints]
        player.subscriptions = tuple(kept)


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


def confirm(draft: Draft, alerted: Player, outcomes: list[Outcome]) -> None:
    """Notes which channels are done and when to try the others, and forgets those gone."""
    draft.quiet = True
    player = draft.sheet.player(alerted.id)
    gone = [outcome.channel for outcome in outcomes if outcome.gone]
    kept = [held for held in player.subscriptions if digest(held.endpoint) not in gone]
    player.subscriptions = tuple(kept)
    prompt = player.prompt
    if prompt is None or alerted.prompt is None or prompt.id != alerted.prompt.id:
        return
    reached = [one.channel for one in outcomes if one.retry_after is None]
    done = (*prompt.alerted, *reached)[-_CHANNELS_NOTED:]
    retries, again_at = prompt.alert_retries, None
    waits = [one.retry_after for one in outcomes if one.retry_after is not None]
    if waits and retries < MOST_RETRIES:
        again_at = draft.moment.now + max(*waits, FIRST_RETRY_SECONDS * 2**retries)
        retries += 1
    elif prompt.alert_at != alerted.prompt.alert_at:  # A device has subscribed meanwhile.
        again_at = prompt.alert_at
    player.prompt = replace(prompt, alert_at=again_at, alerted=done, alert_retries=retries)


def _set_alert(player: Player, time: float | None) -> None:
    if player.prompt is not None:
        player.prompt = replace(player.prompt, alert_at=time)
