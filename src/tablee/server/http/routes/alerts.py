"""Turning alerts on and off."""

from fastapi import APIRouter, Response

from tablee.server.http.caller import Call
from tablee.server.http.language import pick_language
from tablee.server.table import alerts
from tablee.server.table.model import Subscription
from tablee.server.wire.push import PushIn, PushOffIn
from tablee.server.wire.replies import TableOut

router = APIRouter(prefix="/api/tables/{table_id}")


@router.put("/push", response_model=TableOut)
async def subscribe(table_id: str, body: PushIn, call: Call) -> Response:
    language = pick_language(body.language) if body.language else call.language
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language)
    call.node.pusher.check(subscription)
    return await call.change(
        table_id, lambda draft: alerts.subscribe(draft, call.claim, subscription, body.replaces)
    )


@router.delete("/push", response_model=TableOut)
async def unsubscribe(table_id: str, call: Call, body: PushOffIn | None = None) -> Response:
    endpoint = None if body is None else body.endpoint
    return await call.change(
        table_id, lambda draft: alerts.unsubscribe(draft, call.claim, endpoint)
    )
