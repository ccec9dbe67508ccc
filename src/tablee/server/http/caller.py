"""What every handler starts from: the node, and who is calling."""

from collections.abc import Callable
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from tablee.server.errors import Refused
from tablee.server.http.language import language_of
from tablee.server.services.limits import address_of
from tablee.server.services.node import Node
from tablee.server.services.receipts import Receipt
from tablee.server.services.tables import Tables
from tablee.server.table.draft import Draft
from tablee.server.table.model import Table
from tablee.server.table.secrets import matches

JSON = "application/json"


class Caller:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.node: Node = request.app.state.node
        self.tables: Tables = self.node.tables
        self.token: str | None = None
        if (credentials := request.headers.get("authorization")) is not None:
            scheme, _, token = credentials.partition(" ")
            # Another scheme is a proxy's own sign-in, which is none of our business.
            self.token = token.strip() if scheme.lower() == "bearer" else None

    @property
    def address(self) -> str:
        return address_of(self.request)

    @property
    def language(self) -> str:
        return language_of(self.request.headers)

    def check_password(self) -> None:
        password = self.node.settings.password
        if not password:
            return
        given = self.request.headers.get("tablee-password")
        if not given:
            raise Refused("password_needed")
        self.node.limits.guesses.check(self.address)
        if not matches(unquote(given), password):
            self.node.limits.guesses.count(self.address)
            raise Refused("bad_password")

    def json_of(self, table: Table) -> str:
        return self.tables.json_for(table, table.sheet.holder(self.token))

    async def change(self, table_id: str, decide: Callable[[Draft], object]) -> Response:
        """Replies with the changed table; as a spectator sees it, if the caller has just left."""
        table, _ = await self.tables.change(table_id, decide)
        reader = table.sheet.find(self.token)
        return Response(self.tables.json_for(table, reader), media_type=JSON)


def reply(content: object) -> Response:
    """For large replies, which need not be validated again."""
    return Response(to_json(content), media_type=JSON)


class _WithToken(HTTPBearer):
    """Gives the caller, and tells the OpenAPI document about tokens."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        return Caller(request)


Call = Annotated[Caller, Depends(_WithToken(scheme_name="token"))]


async def _receipt(
    call: Call,
    key: Annotated[str, Header(alias="Idempotency-Key", max_length=255)] = "",
) -> Receipt | None:
    if not key:
        return None
    receipt = Receipt(key, call.request.url.path, call.token, await call.request.body())
    # Before any limit counts it, or refuses it for what the first request used up.
    await receipt.check_new(call.node.store)
    return receipt


# For every route that makes something.
Once = Annotated[Receipt | None, Depends(_receipt)]
