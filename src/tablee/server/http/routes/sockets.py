"""The WebSocket on which a table is pushed, and on which moves may come."""

import asyncio
from contextlib import ExitStack, suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.types import Message

from tablee.core.errors import Refusal
from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.http.identity import identify
from tablee.server.http.slimming import Slimmer
from tablee.server.services.limits import address_of
from tablee.server.services.live import Watcher
from tablee.server.services.node import Node
from tablee.server.table import moves
from tablee.server.table.model import Claim, Table
from tablee.server.wire.bodies import Gesture, Greeting

router = APIRouter()

_NO_GREETING = 4400
_TRY_AGAIN_LATER = 1013
# What sending raises once the other end has gone.
_GONE = (WebSocketDisconnect, RuntimeError)


async def follow_table(socket: WebSocket) -> None:
    node: Node = socket.app.state.node
    table_id = socket.path_params["table_id"]
    await socket.accept()
    with suppress(*_GONE):
        try:
            with node.limits.socket(address_of(socket)):
                async with asyncio.timeout(node.settings.socket_timeout):
                    greeting = Greeting.model_validate_json(await _receive(socket))
                await _follow(socket, node, table_id, greeting)
        except (TimeoutError, ValidationError):
            await socket.close(_NO_GREETING, "no_greeting")
        except Refused as refusal:
            await _refuse(socket, refusal)


# As Starlette's own route: FastAPI's would keep a few kilobytes more for each socket.
router.add_websocket_route("/api/tables/{table_id}/live", follow_table)


async def _follow(socket: WebSocket, node: Node, table_id: str, greeting: Greeting) -> None:
    claim, visitor = await identify(socket, greeting.token, greeting.player)
    # Watching starts before reading, so that no change can slip between the two.
    watcher = node.live.watch(table_id)
    with ExitStack() as ending:
        ending.callback(node.live.unwatch, table_id, watcher)
        if visitor is not None:
            close = partial(watcher.put, Refused("signed_out"))
            ending.enter_context(node.sign_ins.until_signed_out(visitor, close))
        slimmer = Slimmer() if greeting.deflate else None
        ending.callback(asyncio.create_task(_push(socket, node, watcher, claim, slimmer)).cancel)
        watcher.offer(await node.tables.get(table_id))
        while True:
            try:
                gesture = Gesture.model_validate_json(await _receive(socket))
            except ValidationError:
                await socket.send_json({"pong": watcher.version})
            else:
                version = await _play(node, table_id, claim, gesture)
                await socket.send_json({"prompt": gesture.prompt, "version": version})


async def _play(node: Node, table_id: str, claim: Claim, gesture: Gesture) -> int | None:
    """None leaves it to a request to say why not, or to recognise moves that were sent twice."""
    try:
        table, _ = await node.tables.change(
            table_id, lambda draft: moves.answer(draft, claim, gesture.prompt, *gesture.moves)
        )
    except Refusal:
        return None
    return table.sheet.version


async def _push(
    socket: WebSocket, node: Node, watcher: Watcher, claim: Claim, slimmer: Slimmer | None
) -> None:
    with suppress(*_GONE):
        try:
            while True:
                # No local keeps the table, or an idle socket would hold it in memory.
                await socket.send(_message(node, await watcher.next_table(), claim, slimmer))
        except Refused as refusal:
            await _refuse(socket, refusal)


def _message(node: Node, table: Table, claim: Claim, slimmer: Slimmer | None) -> Message:
    table.sheet.holder(claim)
    text = node.tables.json_for(table, claim)
    if slimmer is None:
        return {"type": "websocket.send", "text": text.decode()}
    return {"type": "websocket.send", "bytes": slimmer.slim(text)}


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _refuse(socket: WebSocket, refusal: Refused) -> None:
    code = _TRY_AGAIN_LATER if isinstance(refusal, StoreUnavailable) else 4000 + refusal.status
    await socket.close(code, refusal.reason)
