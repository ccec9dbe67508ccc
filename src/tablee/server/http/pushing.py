"""What a table's socket sends. It takes no task, since most of a server's work is pushes."""

import asyncio
import logging
from collections.abc import Callable
from struct import pack
from typing import Protocol

import orjson
from websockets.frames import CloseCode

from tablee.server.errors import Refused, StoreUnavailable
from tablee.server.http.slimming import slim
from tablee.server.services.clock import Clock
from tablee.server.services.live import Watcher
from tablee.server.table.model import Claim
from tablee.server.table.showing import Pieces, show

logger = logging.getLogger(__name__)

# Where a socket's scope has its line.
LINE = "tablee.line"
# A frame's first byte.
_TEXT, _BINARY = 0x81, 0x82


class Line(Protocol):
    """A WebSocket that is written without ASGI's waits."""

    # Clear while the peer has yet to take what was written.
    writable: asyncio.Event
    on_writable: Callable[[], object] | None
    # If it is set, what the peer sends is read only when this calls back.
    put_off: Callable[[Callable[[], None]], None] | None

    def write(self, frames: bytes) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Pushes(Watcher):
    def __init__(self, line: Line, clock: Clock, claim: Claim, *, deflate: bool) -> None:
        super().__init__()
        self._line = line
        self._clock = clock
        self._claim = claim
        self._deflate = deflate
        self._last: Pieces = ()
        line.on_writable = self.wake

    def wake(self) -> None:
        self._send(b"")

    async def answer(self, reply: dict[str, object]) -> None:
        """In one write with the table that a move has just brought."""
        while not self._line.writable.is_set():
            await self._line.writable.wait()
        self._send(_frame(_TEXT, orjson.dumps(reply)))

    def _send(self, frames: bytes) -> None:
        if not self._line.writable.is_set():
            return
        refusal = self.refusal
        try:
            for table in self.take():
                frames += self._push(show(table, self._claim, self._clock.downtime))
        except Refused as revoked:
            refusal = revoked
        except Exception:
            logger.exception("A table cannot be pushed")
            refusal = Refused("server_failed")
        if frames:
            self._line.write(frames)
        if refusal is not None:
            refuse(self._line, refusal)

    def _push(self, table: Pieces) -> bytes:
        if not self._deflate:
            return _frame(_TEXT, b"".join(table))
        last, self._last = self._last, table
        return _frame(_BINARY, slim(table, last))


def refuse(line: Line, refusal: Refused) -> None:
    later = isinstance(refusal, StoreUnavailable)
    line.close(CloseCode.TRY_AGAIN_LATER if later else 4000 + refusal.status, refusal.reason)


def _frame(kind: int, payload: bytes) -> bytes:
    """A whole message from a server, as in RFC 6455, 5.2."""
    size = len(payload)
    if size < 126:
        return pack("!BB", kind, size) + payload
    if size < 2**16:
        return pack("!BBH", kind, 126, size) + payload
    return pack("!BBQ", kind, 127, size) + payload
