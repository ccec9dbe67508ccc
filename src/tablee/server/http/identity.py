"""Who is behind a request or a socket."""

from starlette.requests import HTTPConnection

from tablee.server.errors import Refused
from tablee.server.http import cookies
from tablee.server.people.model import Visitor, is_personal
from tablee.server.services.node import Node
from tablee.server.table.model import Claim


async def identify(
    connection: HTTPConnection, given: str | None, player: int | None
) -> tuple[Claim, Visitor | None]:
    """A token that is given sets the cookie aside, and must hold. A stale cookie is nobody's."""
    node: Node = connection.app.state.node
    token = cookies.read(connection, "person") if given is None else given
    if token is None or not is_personal(token):
        return Claim(given), None
    visitor = await node.sign_ins.visitor(token)
    if visitor is None and given is not None:
        raise Refused("signed_out")
    return Claim(None, visitor.person if visitor else None, player), visitor
