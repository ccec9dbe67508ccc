"""What every handler starts from: the node, and who is calling."""

import gzip
import re
from collections.abc import Callable
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from tablee.server.errors import Refused
from tablee.server.http import cookies
from tablee.server.http.identity import identify
from tablee.server.http.language import language_of
from tablee.server.people.model import Visitor
from tablee.server.services.limits import address_of
from tablee.server.services.node import Node
from tablee.server.services.receipts import Receipt
from tablee.server.services.tables import Tables
from tablee.server.store import careers
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Person, Table
from tablee.server.table.secrets import digest, matches
from tablee.server.table.showing import show

JSON = "application/json"
_WORTH_COMPRESSING = 1000


class Caller:
    def __init__(self, request: Request, claim: Claim, visitor: Visitor | None) -> None:
        self.request = request
        self.claim = claim
        self.visitor = visitor
        self.node: Node = request.app.state.node
        self.tables: Tables = self.node.tables

    @property
    def address(self) -> str:
        return address_of(self.request)

    @property
    def language(self) -> str:
        return language_of(self.request.headers)

    @property
    def admission(self) -> str | None:
        """The proof of the server's password, if it has one and the caller gave it earlier."""
        proof = self.proof()
        kept = (cookies.read(self.request, "admission"), self.visitor and self.visitor.admission)
        return proof if proof and any(one and matches(one, proof) for one in kept) else None

    def proof(self) -> str | None:
        """What is kept in place of the server's password. It lapses when that changes."""
        password = self.node.settings.password
        return digest(self.node.sign_ins.secret + password) if password else None

    def check_password(self) -> None:
        password = self.node.settings.password
        if not password or self.admission:
            return
        given = self.request.headers.get("tablee-password")
        if not given:
            raise Refused("password_needed")
        with self.node.limits.guesses.attempt(self.address):
            if not matches(unquote(given), password):
                raise Refused("bad_password")

    def signed_in(self) -> Visitor:
        if self.visitor is None:
            raise Refused("sign_in_needed")
        return self.visitor

    def someone(self) -> Person:
        return self.signed_in().person

    async def welcome(self) -> Person:
        """Where there is a password, someone who has given it or has been invited."""
        person = self.someone()
        if not person.member and not await self.node.store.read(careers.is_invited, person.id):
            self.check_password()
        return person

    def member(self) -> Person:
        if not self.someone().member:
            raise Refused("members_only")
        return self.someone()

    def reply(self, content: object) -> Response:
        """For large replies, which need not be validated again."""
        body = to_json(content)
        accepted = self.request.headers.get("accept-encoding", "")
        if len(body) < _WORTH_COMPRESSING or "gzip" not in accepted:
            return Response(body, media_type=JSON)
        return Response(gzip.compress(body, 3), 200, {"Content-Encoding": "gzip"}, JSON)

    def json_of(self, table: Table) -> bytes:
        return b"".join(show(table, self.claim, self.node.clock.downtime))

    async def change(self, table_id: str, decide: Callable[[Draft], object]) -> Response:
        """Replies with the changed table; as a spectator sees it, if the caller has just left."""
        table, _ = await self.tables.change(table_id, decide)
        has_left = self.claim.token is not None and not table.sheet.held(self.claim)
        pieces = show(table, Claim() if has_left else self.claim, self.node.clock.downtime)
        return Response(b"".join(pieces), media_type=JSON)


class _WithToken(HTTPBearer):
    """Gives the caller, and tells the OpenAPI document about tokens."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        # Another scheme is a proxy's own sign-in, which is none of our business.
        given = token.strip() if scheme.lower() == "bearer" else None
        return Caller(request, *await identify(request, given, _player(request)))


def _player(request: Request) -> int | None:
    given = request.headers.get("tablee-player")
    if given is not None and not re.fullmatch("-1|[0-9]{1,9}", given):
        raise Refused("no_such_player")
    return None if given is None else int(given)


Call = Annotated[Caller, Depends(_WithToken(scheme_name="token"))]


IdempotencyKey = Annotated[str, Header(alias="Idempotency-Key", max_length=255)]


async def _receipt(call: Call, key: IdempotencyKey = "") -> Receipt | None:
    if not key:
        return None
    caller = (call.claim.token, call.visitor and call.visitor.device, call.claim.player)
    receipt = Receipt(key, call.request.url.path, caller, await call.request.body())
    # Before any limit counts it, or refuses it for what the first request used up.
    await receipt.check_new(call.node.store)
    return receipt


# For every route that makes something.
Once = Annotated[Receipt | None, Depends(_receipt)]
