"""Connections that cannot be held open by a peer that neither speaks nor reads."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_MOST_HEADER_BYTES = 64 * 1024


class ImpatientRequests(HttpToolsProtocol):
    """Uvicorn times only the silence after a reply, and a single byte ends that silence."""

    _header_due: asyncio.TimerHandle | None = None
    _header_bytes = 0
    _stalled: asyncio.TimerHandle | None = None

    @property
    def _patience(self) -> float:
        return self.config.ws_ping_timeout or 0  # Which is --socket-timeout.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_header()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        cancel(self._header_due)
        cancel(self._stalled)

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._await_header()
        super().data_received(data)
        if self._header_due is not None:
            self._header_bytes += len(data)
            if self._header_bytes > _MOST_HEADER_BYTES:
                self.send_400_response("The request's header is too large.")

    def on_headers_complete(self) -> None:
        cancel(self._header_due)
        self._header_due, self._header_bytes = None, 0
        super().on_headers_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._drop_if_stalled(None)

    def resume_writing(self) -> None:
        super().resume_writing()
        cancel(self._stalled)

    def _await_header(self) -> None:
        if self._header_due is None:
            self._header_due = self.loop.call_later(self._patience, self.transport.close)

    def _drop_if_stalled(self, unsent_before: int | None) -> None:
        """A slow reader is kept for as long as it reads at all."""
        unsent = self.transport.get_write_buffer_size()
        if unsent == unsent_before:
            self.transport.abort()
        else:
            self._stalled = self.loop.call_later(self._patience, self._drop_if_stalled, unsent)


def cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer is not None:
        timer.cancel()
