"""What a proxy or a monitor asks."""

from fastapi import APIRouter

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.http.caller import Call
from tablee.server.wire.replies import HealthOut

router = APIRouter()


@router.get("/healthz")
async def health(call: Call) -> HealthOut:
    if call.node.store.damaged:
        damaged = Refused("damaged_store")
        damaged.status = 503  # Which is what a monitor takes for "not healthy".
        raise damaged
    if not call.node.ready:
        raise StoreUnavailable
    return {"ready": True}
