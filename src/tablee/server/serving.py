"""Running a server until it is told to stop."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import uvicorn
from prometheus_client import start_http_server

from tablee.server import network
from tablee.server.app import create_app
from tablee.server.errors import CannotRun
from tablee.server.garbage import Collector
from tablee.server.logs import start_logging
from tablee.server.node import Node
from tablee.server.settings import Settings
from tablee.server.store.database import describe, open_database, url_of

logger = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75


class Addresses(NamedTuple):
    here: str
    # What invites carry; None if only this machine can reach the server.
    shared: str | None
    database: str


def serve(settings: Settings, announce: Callable[[Addresses], None]) -> None:
    """Calls `announce` once the server answers. Raises CannotRun."""
    start_logging(settings)
    url = url_of(settings)
    host = settings.host or (network.EVERYWHERE if settings.lan else network.LOOPBACK)
    with network.listen(host, settings.port) as listener:
        port = listener.getsockname()[1]
        settings = replace(settings, base_url=_base_url(settings, host, port))
        node = Node(settings, open_database(url, to_serve=True))
        _serve_metrics(node)
        _tune_process(node)
        here = network.LOOPBACK if host in (network.EVERYWHERE, "::") else host
        addresses = Addresses(network.web_address(here, port), settings.base_url, describe(url))
        # Uvicorn stops cleanly on either signal, then raises it again for these handlers.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            WebServer(node, lambda: announce(addresses)).run([listener])
    logger.info("Stopped")


class WebServer(uvicorn.Server):
    def __init__(self, node: Node, on_ready: Callable[[], None]) -> None:
        settings = node.settings
        config = uvicorn.Config(
            create_app(node),
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=settings.proxy is not None,
            forwarded_allow_ips=settings.proxy or "",
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
            ws=network.ImpatientSockets,
            ws_max_size=settings.max_socket_bytes,
            ws_ping_interval=settings.socket_timeout,
            ws_ping_timeout=settings.socket_timeout,
            ws_per_message_deflate=False,  # It costs more memory than all the rest of a socket.
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def _base_url(settings: Settings, host: str, port: int) -> str | None:
    if settings.base_url:
        if not settings.base_url.startswith(("http://", "https://")):
            raise CannotRun("--base-url starts with https:// or http://.")
        return settings.base_url.rstrip("/") + "/"
    if not settings.lan:
        return None
    address = network.lan_address() if host in (network.EVERYWHERE, "::") else host
    return None if address is None else network.web_address(address, port)


def _serve_metrics(node: Node) -> None:
    port, host = node.settings.metrics_port, node.settings.metrics_host
    if port is not None:
        try:
            start_http_server(port, host, node.metrics.registry)
        except OSError as error:
            raise CannotRun(f"Cannot serve metrics on port {port}: {error.strerror}.") from None


def _tune_process(node: Node) -> None:
    network.allow_many_sockets()
    # The store's threads get the interpreter back sooner from a busy event loop.
    sys.setswitchinterval(0.001)
    node.tables.on_change.append(Collector().stored)
