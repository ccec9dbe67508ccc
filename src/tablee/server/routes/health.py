"""What a proxy or a monitor asks."""

from fastapi import APIRouter

from tablee.server.errors import StoreUnavailable
from tablee.server.routes.caller import Call
from tablee.server.wire.replies import HealthOut

router = APIRouter()


@router.get("/healthz")
async def health(call: Call) -> HealthOut:
    if not call.node.ready:
        raise StoreUnavailable
    return {"ready": True}
