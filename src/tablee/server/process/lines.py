"""Uvicorn's WebSocket, made into the `Line` on which a table is pushed."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from tablee.server.http.pushing import LINE
from tablee.server.process.connections import cancel


class _Inbox:
    """What Uvicorn needs of a queue, in a tenth of the memory."""

    __slots__ = ("_messages", "_waiter")

    def __init__(self) -> None:
        self._messages: list[object] = []
        self._waiter: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: object) -> None:
        self._messages.append(message)
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)

    async def get(self) -> object:
        while not self._messages:
            self._waiter = asyncio.Future()
            await self._waiter
        return self._messages.pop(0)


class SocketLine(WebSocketsSansIOProtocol):
    on_writable: Callable[[], object] | None = None
    put_off: Callable[[Callable[[], None]], None] | None = None
    _unread = b""
    _stalled: asyncio.TimerHandle | None = None
    _heard_at = 0.0

    def write(self, frames: bytes) -> None:
        if self._is_open():
            self.transport.write(frames)

    def close(self, code: int, reason: str) -> None:
        if self._is_open():
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.conn.send_close(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            # The peer's own close frame ends the connection, or else this timer does.
            self.transport.resume_reading()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.close)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue = cast("Any", _Inbox())
        cast("asyncio.Transport", transport).set_write_buffer_limits(0)

    def data_received(self, data: bytes) -> None:
        """Only one piece waits, so that a peer who sends many is held back as usual."""
        if self.put_off is not None and not self._unread:
            self._unread = data
            self.put_off(self._read)
        else:
            self._unread += data
            self._read()

    def eof_received(self) -> None:
        self._read()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        cancel(self._stalled)

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and its headers take kilobytes.
        self.request.headers.clear()
        self.response.headers.clear()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        # Both lead back here, and a cycle would stay until the next full collection.
        self.on_writable = None
        del cast("dict[str, Any]", self.scope)[LINE]

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast("dict[str, Any]", self.scope)[LINE] = self

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        # Uvicorn would stop reading, which only an application that lags behind needs.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def send_keepalive_ping(self) -> None:
        """Only after a silence: a peer that has just spoken is there."""
        early = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if early > 0:
            self.ping_timer = self.loop.call_later(early, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        """Drops a peer that stops reading. Closing is not enough: it waits for the unsent bytes."""
        super().pause_writing()
        self._stalled = self.loop.call_later(self.ping_timeout or 0, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        cancel(self._stalled)
        if self.on_writable is not None:
            self.loop.call_soon(self.on_writable)

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if data and not self.transport.is_closing():
            super().data_received(data)

    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()
