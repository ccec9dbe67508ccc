"""The two cookies: a device's token, and the proof that it was given the server's password.

They name no path, so a browser keeps them for the `api` that set them, under any prefix.
"""

from typing import Literal

from fastapi import Response
from starlette.requests import HTTPConnection

from tablee.server.services.node import Node
from tablee.server.table.secrets import digest

Kind = Literal["person", "admission"]

# The longest that browsers allow. Each visit starts it again.
_LIFETIME = 400 * 24 * 3600


def read(connection: HTTPConnection, kind: Kind) -> str | None:
    if "cookie" not in connection.headers:
        return None
    return connection.cookies.get(_name(connection, kind))


def write(connection: HTTPConnection, response: Response, kind: Kind, value: str | None) -> None:
    """None deletes it."""
    public = connection.app.state.node.settings.base_url or ""
    secure = connection.url.scheme == "https" or f"{public}/".startswith(
        f"https://{connection.headers.get('host')}/"
    )
    response.set_cookie(
        _name(connection, kind),
        value or "",
        max_age=_LIFETIME if value else 0,
        path=None,
        secure=secure,
        httponly=True,
        samesite="strict",
    )


def _name(connection: HTTPConnection, kind: Kind) -> str:
    """Servers on one host share a jar whatever their ports, so each has names of its own."""
    node: Node = connection.app.state.node
    return f"tablee-{kind}-{digest(node.sign_ins.secret)[:8]}"
