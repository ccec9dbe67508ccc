"""Running a server until it is told to stop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple, cast

import uvicorn
from prometheus_client import start_http_server

from tablee.server.errors import CannotRun
from tablee.server.http.app import create_app
from tablee.server.process import network
from tablee.server.process.connections import ImpatientRequests
from tablee.server.process.daily import daily_snapshots
from tablee.server.process.garbage import Collector
from tablee.server.process.helper import Helper
from tablee.server.process.lines import SocketLine
from tablee.server.process.logs import start_logging
from tablee.server.process.password import kept_password
from tablee.server.process.public import Door, helper_for
from tablee.server.process.stopping import stopped_by_signals
from tablee.server.services.node import Node
from tablee.server.settings import Settings
from tablee.server.store.database import open_database, url_of
from tablee.server.store.urls import describe, path_of

logger = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75


class Addresses(NamedTuple):
    here: str
    # What invites carry; None if only this machine can reach the server.
    shared: str | None
    database: str
    # The password, if the server made it: its owner has no other way to know it.
    password: str | None = None


def serve(settings: Settings, announce: Callable[[Addresses], None]) -> None:
    """Calls `announce` once the server answers, and at each new address. Raises CannotRun."""
    start_logging(settings)
    url, helper = url_of(settings), helper_for(settings)
    host = settings.host or (network.EVERYWHERE if settings.lan else network.LOOPBACK)
    with network.listen(host, settings.port) as listener:
        port = listener.getsockname()[1]
        engine = open_database(url, to_serve=True)
        made = _made_password(settings)
        base_url = _base_url(settings, host, port)
        node = Node(
            replace(settings, base_url=base_url, password=made or settings.password), engine
        )
        _serve_metrics(node)
        _tune_process(node)
        own = network.LOOPBACK if host in (network.EVERYWHERE, "::") else host
        here = network.web_address(own, port)

        def on_ready() -> None:
            announce(Addresses(here, node.settings.base_url, describe(url), made))

        # Behind a proxy, only --base-url knows what players type.
        address = base_url or (None if settings.proxy else here)
        server = (
            PublicServer(node, on_ready, helper) if helper else WebServer(node, on_ready, address)
        )
        server.beside.append(daily_snapshots(path_of(url)))
        with stopped_by_signals(server.stop):
            server.run([listener])
            logger.info("Stopped")


class WebServer(uvicorn.Server):
    def __init__(
        self, node: Node, on_ready: Callable[[], None], address: str | None = None
    ) -> None:
        settings = node.settings
        config = uvicorn.Config(
            create_app(node),
            loop="tablee.server.process.windows:event_loop" if sys.platform == "win32" else "auto",
            http=ImpatientRequests,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,  # The guard reads them.
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
            ws=SocketLine,
            ws_max_size=settings.max_socket_bytes,
            ws_ping_interval=settings.socket_timeout,
            ws_ping_timeout=settings.socket_timeout,
            ws_per_message_deflate=False,  # It costs more memory than all the rest of a socket.
        )
        super().__init__(config)
        self._node = node
        self._on_ready = on_ready
        self._address = address
        # Entered once the store is sound, and left before it is closed.
        self.beside: list[AbstractContextManager[None]] = []

    def stop(self, at_once: bool) -> None:
        self.should_exit = True
        self.force_exit |= at_once

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # Uvicorn catches too few, and lets go before the store is closed.

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        # As a lifespan, a failed start would be a traceback, and a hurried stop would skip the end.
        async with self._node.running(self._address):
            with ExitStack() as stack:
                for work in self.beside:
                    stack.enter_context(work)
                await self._answer(sockets or [])

    async def _answer(self, sockets: list[socket.socket]) -> None:
        await super().serve(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


class PublicServer(WebServer):
    """Also listens on a loopback port that it tells only to its helper."""

    def __init__(self, node: Node, on_ready: Callable[[], None], helper: Helper) -> None:
        super().__init__(node, on_ready)
        self._helper = helper

    async def _answer(self, sockets: list[socket.socket]) -> None:
        with network.listen(network.LOOPBACK, 0) as door:
            host, port = door.getsockname()
            self.config.app = Door(cast("Any", self.config.app), self._helper, (host, port))
            async with self._helper.running(port, lambda: self.should_exit):
                if self.should_exit:
                    return
                await self._node.move_to(await self._helper.next_address())
                following = asyncio.create_task(self._follow())
                try:
                    await super()._answer([*sockets, door])
                finally:
                    following.cancel()

    async def _follow(self) -> None:
        while True:
            address = await self._helper.next_address()
            if address != self._node.settings.base_url:
                await self._node.move_to(address)
                self._on_ready()


def _made_password(settings: Settings) -> str | None:
    needed = settings.public and not (settings.password or settings.open)
    return kept_password(settings.folder) if needed else None


def _base_url(settings: Settings, host: str, port: int) -> str | None:
    if settings.base_url:
        return settings.base_url.rstrip("/") + "/"
    if not settings.lan:
        return None
    address = network.lan_address() if host in (network.EVERYWHERE, "::") else host
    return None if address is None else network.web_address(address, port)


def _serve_metrics(node: Node) -> None:
    port, host = node.settings.metrics_port, node.settings.metrics_host
    if port is not None:
        try:
            server, _ = start_http_server(port, host, node.metrics.registry)
        except OSError as error:
            raise CannotRun(f"Cannot serve metrics on port {port}: {error.strerror}.") from None
        # A silent client would keep its thread for good.
        cast("Any", server.RequestHandlerClass).timeout = node.settings.socket_timeout
        cast("Any", server).handle_error = lambda *_: logger.debug("A metrics request failed")


def _tune_process(node: Node) -> None:
    network.allow_many_sockets()
    # The store's threads get the interpreter back sooner from a busy event loop.
    sys.setswitchinterval(0.0003)
    node.tables.on_change.append(Collector().stored)
