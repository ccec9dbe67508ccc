"""The WebSocket on which a table is pushed, and on which moves may come."""

import asyncio
import re
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial

from pydantic import ValidationError
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.core.errors import Refusal
from tablee.server.errors import Refused
from tablee.server.http.identity import identify
from tablee.server.http.pushing import LINE, Line, Pushes, refuse
from tablee.server.services.limits import address_of
from tablee.server.services.node import Node
from tablee.server.table import moves
from tablee.server.table.model import Claim
from tablee.server.wire.bodies import Gesture, Greeting

_PATH = re.compile("/api/tables/([^/]+)/live")
_NO_GREETING = 4400


async def follow_table(scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    if (path := _PATH.fullmatch(scope["path"])) is None:
        await socket.close()
        return
    node: Node = socket.app.state.node
    line: Line = scope[LINE]
    with suppress(WebSocketDisconnect):
        try:
            await socket.accept()
            with node.limits.socket(address_of(socket)):
                async with asyncio.timeout(node.settings.socket_timeout):
                    greeting = Greeting.model_validate_json(await _text(receive))
                await _follow(socket, receive, node, path[1], greeting)
        except (TimeoutError, ValidationError):
            line.close(_NO_GREETING, "no_greeting")
        except Refused as refusal:
            refuse(line, refusal)


async def _follow(
    socket: WebSocket, receive: Receive, node: Node, table_id: str, greeting: Greeting
) -> None:
    claim, visitor = await identify(socket, greeting.token, greeting.player)
    socket.scope["headers"].clear()  # They would take a kilobyte for as long as the socket lasts.
    line: Line = socket.scope[LINE]
    line.put_off = partial(node.store.bursts.join, table_id)
    pushes = Pushes(line, node.clock, claim, deflate=greeting.deflate)
    signed_in: AbstractContextManager[None] = nullcontext()
    if visitor is not None:
        close = partial(pushes.put, Refused("signed_out"))
        signed_in = node.sign_ins.until_signed_out(visitor, close)
    # Watching starts before reading, so that no change can slip between the two.
    with node.live.watching(table_id, pushes), signed_in:
        pushes.offer(await node.tables.get(table_id))
        while True:
            try:
                gesture = Gesture.model_validate_json(await _text(receive))
            except ValidationError:
                await pushes.answer({"pong": pushes.version})
            else:
                version = None if pushes.refusal else await _play(node, table_id, claim, gesture)
                await pushes.answer({"prompt": gesture.prompt, "version": version})


async def _play(node: Node, table_id: str, claim: Claim, gesture: Gesture) -> int | None:
    """None leaves it to a request to say why not, or to recognise moves that were sent twice."""
    began, status = time.perf_counter(), 200
    try:
        table, _ = await node.tables.change(
            table_id, lambda draft: moves.answer(draft, claim, gesture.prompt, *gesture.moves)
        )
    except Refusal as refusal:
        status = refusal.status if isinstance(refusal, Refused) else 422
    node.metrics.answered("socket_move", status, time.perf_counter() - began)
    return table.sheet.version if status == 200 else None


async def _text(receive: Receive) -> str | bytes:
    message = await receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
