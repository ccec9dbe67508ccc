"""Turning alerts on and off: for a person, or for the seat of a program that is nobody."""

from functools import partial

from fastapi import APIRouter, Response

from tablee.server.errors import Refused
from tablee.server.http.caller import Call, Caller
from tablee.server.http.language import pick_language
from tablee.server.people.channels import Channel, new_channel, push_channel
from tablee.server.people.codes import code_digest
from tablee.server.store import careers, channels
from tablee.server.table import alerts
from tablee.server.table.model import Subscription
from tablee.server.wire.people import DoneOut
from tablee.server.wire.push import ChannelIn, ChannelsOut, ConfirmationIn, PushIn, PushOffIn
from tablee.server.wire.replies import TableOut

router = APIRouter(prefix="/api")


@router.put("/tables/{table_id}/push", response_model=TableOut)
async def subscribe(table_id: str, body: PushIn, call: Call) -> Response:
    subscription = _subscription(body, call)
    return await call.change(
        table_id, lambda draft: alerts.subscribe(draft, call.claim, subscription, body.replaces)
    )


@router.delete("/tables/{table_id}/push", response_model=TableOut)
async def unsubscribe(table_id: str, call: Call, body: PushOffIn | None = None) -> Response:
    endpoint = None if body is None else body.endpoint
    return await call.change(
        table_id, lambda draft: alerts.unsubscribe(draft, call.claim, endpoint)
    )


@router.put("/me/push")
async def subscribe_device(body: PushIn, call: Call) -> DoneOut:
    visitor, channel = call.signed_in(), push_channel(_subscription(body, call))
    is_new = await call.node.store.write(channels.set_push, visitor, channel)
    await _take_from_seats(call, body.endpoint, body.replaces)
    if is_new:
        await call.node.people.alert_by(visitor.person.id, channel.id)
    return {"done": True}


@router.delete("/me/push")
async def unsubscribe_device(call: Call, body: PushOffIn | None = None) -> DoneOut:
    await call.node.store.write(channels.set_push, call.signed_in(), None)
    await _take_from_seats(call, body.endpoint if body else None)
    return {"done": True}


@router.get("/me/channels")
async def list_channels(call: Call) -> ChannelsOut:
    return {
        "services": call.node.alerts.relay.services,
        "channels": [
            {"id": one.id, "service": one.service, "label": one.label, "state": one.state}
            for one in await _channels(call)
        ],
    }


@router.post("/me/channels", status_code=201)
async def add_channel(body: ChannelIn, call: Call) -> ChannelsOut:
    person, relay = await call.welcome(), call.node.alerts.relay
    if body.service not in relay.services:
        raise Refused("unlisted_service")
    channel = new_channel(person.id, body.service, body.address, call.language, relay.origins)
    _count_message(call)
    await call.node.alerts.add(person.id, channel)
    if channel.state == "ready":
        await call.node.people.alert_by(person.id, channel.id)
    return await list_channels(call)


@router.post("/me/channels/{channel_id}/confirm")
async def confirm_channel(channel_id: str, body: ConfirmationIn, call: Call) -> ChannelsOut:
    channel = await _channel(call, channel_id)
    with call.node.limits.guesses.attempt(call.address):
        await call.node.store.write(channels.confirm, channel.id, code_digest(body.code))
    await call.node.people.alert_by(call.someone().id, channel.id)
    return await list_channels(call)


@router.post("/me/channels/{channel_id}/test")
async def test_channel(channel_id: str, call: Call) -> ChannelsOut:
    channel = await _channel(call, channel_id)
    _count_message(call)
    await call.node.alerts.test(channel)
    return await list_channels(call)


@router.delete("/me/channels/{channel_id}")
async def remove_channel(channel_id: str, call: Call) -> ChannelsOut:
    channel = await _channel(call, channel_id)
    await call.node.store.write(channels.remove, call.someone().id, channel.id)
    return await list_channels(call)


def _subscription(body: PushIn, call: Caller) -> Subscription:
    language = pick_language(body.language) if body.language else call.language
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language)
    call.node.pusher.check(subscription)
    return subscription


async def _take_from_seats(call: Caller, *endpoints: str | None) -> None:
    """An adopted seat may have this browser's subscription, which signing out would not stop."""
    person = call.someone().id
    for sheet in await call.node.store.read(careers.home, person):
        if any(
            held.endpoint in endpoints for p in sheet.held_by(person) for held in p.subscriptions
        ):
            await call.tables.change(sheet.id, partial(alerts.drop, endpoints=endpoints))


async def _channels(call: Caller) -> list[Channel]:
    found = await call.node.store.read(channels.of_people, [call.someone().id])
    return [channel for channel in found if channel.service != "push"]


async def _channel(call: Caller, channel_id: str) -> Channel:
    for channel in await _channels(call):
        if channel.id == channel_id:
            return channel
    raise Refused("no_such_channel")


def _count_message(call: Caller) -> None:
    """Even one that fails, since the server has called out all the same."""
    call.node.limits.tests.check(call.address)
    call.node.limits.tests.count(call.address)
