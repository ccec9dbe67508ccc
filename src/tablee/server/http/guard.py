"""What every request passes through: checks of its site and body, the policies, log and metrics."""

import logging
import time
from typing import Any, cast

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tablee.server.errors import Refused
from tablee.server.http.intake import StillSending, checked_body, reply_early
from tablee.server.http.problems import problem
from tablee.server.http.sites import Sites
from tablee.server.services.node import Node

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
_API_POLICIES = [
    *_POLICIES,
    (b"cache-control", b"no-store"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, node: Node, sites: Sites) -> None:
        self._node = node
        self._sites = sites
        # It comes after our check, which needs the peer's own address.
        forwarding = ProxyHeadersMiddleware(cast("Any", app), node.settings.proxy or [])
        self._proxies = forwarding.trusted_hosts
        self._app = cast("ASGIApp", forwarding) if node.settings.proxy else app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guard = self._request if scope["type"] == "http" else self._socket
        await guard(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._node.store.bursts.give_way()
        headers = Headers(scope=scope)
        try:
            await self._check_site(scope, headers)
        except Refused as refusal:
            await problem(refusal, headers)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _check_site(self, scope: Scope, headers: Headers) -> None:
        peer, _ = scope["client"] or (None, 0)
        proxied = "x-forwarded-for" in headers and peer in self._proxies
        await self._sites.check(scope, headers, proxied)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        node = self._node
        began, status = time.perf_counter(), 0

        async def send_with_policies(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                policies = _API_POLICIES if "route" in scope else _POLICIES
                message["headers"] = [*message["headers"], *policies]
            await send(message)

        await node.store.bursts.give_way()
        headers = Headers(scope=scope)
        try:
            checked = await checked_body(headers, receive, node.settings)
            await self._check_site(scope, headers)
            await self._app(scope, checked, send_with_policies)
        except StillSending as refused:
            await reply_early(problem(refused, headers), receive, send_with_policies, node.settings)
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
