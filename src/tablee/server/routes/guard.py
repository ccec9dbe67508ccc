"""What every request passes through: limits on its body, the policies, the log and the metrics."""

import logging
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.server.errors import Refused
from tablee.server.node import Node
from tablee.server.routes.intake import StillSending, checked_body, reply_early
from tablee.server.routes.problems import problem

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
            checked = await checked_body(headers, receive, node.settings)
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
