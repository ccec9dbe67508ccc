"""Alerting a seat or a person, by every channel that they have."""

import asyncio
from collections.abc import Sequence
from functools import partial

from tablee.core.words import words_for
from tablee.server.errors import WORDS, Refused
from tablee.server.people import codes
from tablee.server.people.channels import Alert, Channel, as_text, push_channel, subscription_of
from tablee.server.services.background import Background
from tablee.server.services.push import Pusher
from tablee.server.services.relay import Relay
from tablee.server.store import channels, site
from tablee.server.store.threads import Store
from tablee.server.table.alerts import FIRST_RETRY_SECONDS, Outcome
from tablee.server.table.model import Player, Sheet

# A service that has failed so many retries is shown as failing, and is still tried.
_RETRIES_BEFORE_FAILING = 3


class Alerts:
    def __init__(self, store: Store, pusher: Pusher, relay: Relay) -> None:
        self.jobs = Background()
        self.pusher = pusher
        self.relay = relay
        self._store = store

    async def of_turn(self, sheet: Sheet, player: Player, seconds: float | None) -> list[Outcome]:
        """Tries the channels that this prompt has not reached yet."""
        assert player.prompt is not None
        found = [*map(push_channel, player.subscriptions), *await self._channels(player.holders)]
        waiting = {one.id: one for one in found if one.id not in player.prompt.alerted}
        alert = Alert("turn", sheet.id, tuple(other.name for other in sheet.players), seconds)
        return await self._send_all(list(waiting.values()), alert, player.prompt.alert_retries)

    def tell(self, person: str, alert: Alert) -> None:
        """For news that is also on their home page, and so is not kept across a restart."""
        self.jobs.start((person, alert), partial(self._tell, person, alert))

    async def add(self, person: str, channel: Channel) -> None:
        """A mail address gets a code and nothing else, until that has come back."""
        code = codes.new_code(lasting=False) if channel.state == "unconfirmed" else None
        await self._store.write(channels.add, person, channel, code and codes.code_digest(code))
        if code is not None:
            words = words_for(channel.language, WORDS)
            title, body = words.say("confirm-title"), words.say("confirm-body", code=code)
            if not await self.relay.send(channel, title, body):
                await self._store.write(channels.remove, person, channel.id)
                raise Refused("alert_failed")

    async def test(self, channel: Channel) -> None:
        if channel.state == "unconfirmed":
            raise Refused("unconfirmed")
        await self._send_all([channel], Alert("test"), _RETRIES_BEFORE_FAILING)

    async def _tell(self, person: str, alert: Alert) -> None:
        waiting = await self._channels([person])
        for retries in range(_RETRIES_BEFORE_FAILING + 1):
            outcomes = await self._send_all(waiting, alert, retries)
            again = {outcome.channel for outcome in outcomes if outcome.retry_after is not None}
            if not (waiting := [channel for channel in waiting if channel.id in again]):
                return
            await asyncio.sleep(FIRST_RETRY_SECONDS * 2**retries)

    async def _channels(self, people: Sequence[str]) -> list[Channel]:
        found = await self._store.read(channels.of_people, people) if people else []
        return [channel for channel in found if channel.state != "unconfirmed"]

    async def _send_all(self, waiting: list[Channel], alert: Alert, retries: int) -> list[Outcome]:
        outcomes = await asyncio.gather(*(self._send(channel, alert) for channel in waiting))
        for channel, outcome in zip(waiting, outcomes, strict=True):
            if outcome.gone:
                await self._store.write(channels.forget, channel.id)
            elif outcome.reached and channel.state == "failing":
                await self._store.write(channels.set_state, channel.id, "ready")
            elif not outcome.reached and retries >= _RETRIES_BEFORE_FAILING:
                await self._store.write(channels.set_state, channel.id, "failing")
        return outcomes

    async def _send(self, channel: Channel, alert: Alert) -> Outcome:
        words = words_for(channel.language, WORDS)
        names = alert.names if channel.service in ("push", "mail") else map(as_text, alert.names)
        title = words.say(f"alert-{alert.kind}-title")
        body = words.say(f"alert-{alert.kind}-body", names=", ".join(names))
        if channel.service == "push":
            shown = {"title": title, "body": body, "table": alert.table}
            return await self.pusher.push(subscription_of(channel), shown, alert.seconds)
        if address := await self._store.read(site.address):
            body += f"\n{address.rstrip('/')}/" + (f"#/t/{alert.table}" if alert.table else "")
        sent = await self.relay.send(channel, title, body)
        return Outcome(channel.id, reached=sent, retry_after=None if sent else 0)
