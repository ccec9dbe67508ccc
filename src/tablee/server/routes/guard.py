"""What every request passes through: limits on its body, the policies, the log and the metrics."""

import asyncio
import logging
import time
from contextlib import suppress

from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.core.errors import quote
from tablee.server.errors import Refused
from tablee.server.node import Node
from tablee.server.routes.problems import problem
from tablee.server.settings import Settings

logger = logging.getLogger(__name__)

_CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src-attr 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_POLICIES = [
    (b"content-security-policy", _CONTENT_POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]
_API_POLICIES = [*_POLICIES, (b"cache-control", b"no-store")]


class _StillSending(Refused):
    """A refusal of a body whose rest is still on its way."""


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        node: Node = scope["app"].state.node
        began, status = time.perf_counter(), 0

        async def send_with_policies(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                policies = _API_POLICIES if "route" in scope else _POLICIES
                message["headers"] = [*message["headers"], *policies]
            await send(message)

        headers = Headers(scope=scope)
        try:
            checked = await _checked_body(headers, receive, node.settings)
            await self._app(scope, checked, send_with_policies)
        except _StillSending as refused:
            await _reply_early(
                problem(refused, headers), receive, send_with_policies, node.settings
            )
        except Exception as error:
            if not isinstance(error, Refused):
                logger.exception("A request to %s failed", _route_of(scope))
            if status == 0:
                refusal = error if isinstance(error, Refused) else Refused("server_failed")
                await problem(refusal, headers)(scope, receive, send_with_policies)
        route, seconds = _route_of(scope), time.perf_counter() - began
        node.metrics.answered(route, status, seconds)
        logger.debug("%s %d in %.1f ms", route, status, seconds * 1000)


def _route_of(scope: Scope) -> str:
    """The handler's name, since the address holds the table's id, which is a secret."""
    return str(getattr(scope.get("route"), "name", "other"))


async def _checked_body(headers: Headers, receive: Receive, settings: Settings) -> Receive:
    """Reads and checks the whole body, and returns a `receive` that gives it again."""
    most = settings.max_body_bytes
    if int(headers.get("content-length", 0)) > most:
        raise _StillSending("body_too_large", most=most)
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(settings.socket_timeout):
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise TimeoutError
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > most:
                    raise (_StillSending if more else Refused)("body_too_large", most=most)
    except TimeoutError:
        raise Refused("body_too_slow") from None
    if body and "json" in headers.get("content-type", "").lower():
        _check_json(body, settings.max_nesting)
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _reply_early(reply: Response, receive: Receive, send: Send, settings: Settings) -> None:
    """Replies at once, then discards the rest of the request's body.

    Closing a connection with unread data resets it, and the client would never read the reply.
    """
    status, headers = reply.status_code, reply.raw_headers
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.body, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(settings.socket_timeout):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})


def _check_json(body: bytearray, deepest: int) -> None:
    """Stricter than Python's parser, which lets lone surrogates and NaN through."""
    try:
        value = from_json(body, allow_inf_nan=False)
    except ValueError as error:
        if "recursion" in str(error):
            raise Refused("too_deep", most=deepest) from None
        raise Refused("bad_json", detail=quote(str(error))) from None
    if body.count(b"[") + body.count(b"{") > deepest and _depth(value) > deepest:
        raise Refused("too_deep", most=deepest)


def _depth(value: object) -> int:
    """The parser has already refused whatever is deep enough to overflow the stack."""
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
