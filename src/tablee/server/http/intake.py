"""Taking in a request's body, within limits of size, time and depth."""

import asyncio
from contextlib import suppress

from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Message, Receive, Send

from tablee.core.errors import quote
from tablee.server.errors import Refused
from tablee.server.settings import Settings


class StillSending(Refused):
    """A refusal of a body whose rest is still on its way."""


async def checked_body(headers: Headers, receive: Receive, settings: Settings) -> Receive:
    """Reads and checks the whole body, and returns a `receive` that gives it again."""
    most = settings.max_body_bytes
    if int(headers.get("content-length", 0)) > most:
        raise StillSending("body_too_large", most=most)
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
                    raise (StillSending if more else Refused)("body_too_large", most=most)
    except TimeoutError:
        raise Refused("body_too_slow") from None
    if body and "json" in headers.get("content-type", "").lower():
        _check_json(body, settings.max_nesting)
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def reply_early(reply: Response, receive: Receive, send: Send, settings: Settings) -> None:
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
