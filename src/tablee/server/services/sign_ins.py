"""Becoming someone, proving it, and being signed out."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

from tablee.server.errors import Refused
from tablee.server.people import codes, passwords
from tablee.server.people.model import Device, Visitor, label_of, new_token
from tablee.server.services.limits import Limits
from tablee.server.services.receipts import Receipt
from tablee.server.store import accounts, sign_ins, site
from tablee.server.store.threads import Store
from tablee.server.table.model import Person
from tablee.server.table.secrets import digest, new_secret
from tablee.server.table.text import checked_name, plain_name
from tablee.server.wire.people import CodeOut, SignedInOut

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_SEEN_EVERY_SECONDS = 3600


class SignIns:
    def __init__(self, store: Store, limits: Limits, wall: Callable[[], float]) -> None:
        self.secret = ""
        self._store = store
        self._limits = limits
        self._wall = wall
        # Few, so that a flood of guesses takes neither all the memory nor all the cores.
        self._threads = ThreadPoolExecutor(2, "passwords")
        # What closes each person's socket, and the device that opened it.
        self._sockets: dict[Callable[[], None], str] = {}
        # Those not checked yet, which may have been signed out while they connected.
        self._newcomers: set[str] = set()
        self._revocations = -1

    async def load_secret(self) -> None:
        self.secret = await self._store.write(site.lasting_key, "secret", new_secret())

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def visitor(self, token: str) -> Visitor | None:
        return await self._store.read(sign_ins.visitor, digest(token))

    async def note_seen(self, visitor: Visitor) -> None:
        if self._wall() > visitor.seen_at + _SEEN_EVERY_SECONDS:
            with suppress(Refused):  # A full disk must not hide anyone's tables.
                await self._store.write(sign_ins.note_seen, visitor.device, self._wall())

    async def make_guest(
        self, name: str, agent: str, admission: str | None, receipt: Receipt | None
    ) -> SignedInOut:
        guest = Person(new_secret(), checked_name(name), member=False)
        token, device = await self._new_device(agent)
        reply: SignedInOut = {"id": guest.id, "token": token}
        sealed = receipt.for_reply(reply) if receipt else None
        made = await self._store.write(accounts.add_guest, guest, device, admission, sealed)
        if receipt and not made:
            await receipt.check_new(self._store)
        return reply

    async def by_password(self, name: str, password: str, address: str, agent: str) -> SignedInOut:
        with self._guessing(name, address):
            person, stored = await self._store.read(accounts.member_named, name)
            if not await self._slowly(passwords.is_right, password, stored) or person is None:
                raise Refused("bad_sign_in")
        token, device = await self._new_device(agent)
        await self._store.write(sign_ins.add_device, person, device)
        return {"id": person, "token": token}

    async def by_code(self, code: str, address: str, agent: str) -> SignedInOut:
        with self._limits.guesses.attempt(address):
            token, device = await self._new_device(agent)
            person = await self._store.write(sign_ins.use_code, codes.code_digest(code), device)
        return {"id": person, "token": token}

    async def make_code(self, person: Person, receipt: Receipt | None, *, lasting: bool) -> CodeOut:
        if lasting and person.member:
            raise Refused("guests_only")
        code, wall = codes.new_code(lasting=lasting), self._wall()
        expiry = None if lasting else wall + codes.SHORT_CODE_SECONDS
        reply: CodeOut = {"code": code, "expires_at": expiry}
        sealed = receipt.for_reply(reply) if receipt else None
        made = await self._store.write(
            sign_ins.add_code, person.id, codes.code_digest(code), wall, expiry, sealed
        )
        if receipt and not made:
            await receipt.check_new(self._store)
        return reply

    async def confirm(self, person: Person, password: str | None, address: str) -> None:
        """A member types their password again before what cannot be taken back."""
        if person.member:
            with self._guessing(person.name, address):
                stored = await self._store.read(accounts.password_of, person.id)
                if not await self._slowly(passwords.is_right, password or "", stored):
                    raise Refused("wrong_password")

    async def set_password(self, visitor: Visitor, password: str) -> None:
        hashed = await self._slowly(passwords.hashed, password)
        await self._store.write(accounts.set_password, visitor.person.id, hashed, visitor.device)
        await self.close_revoked()

    async def sign_out(self, visitor: Visitor, device: str) -> None:
        if device == visitor.device:
            await self._store.write(sign_ins.sign_out, device)
        else:
            await self._store.write(sign_ins.sign_out_other, visitor.person.id, device)
        await self.close_revoked()

    @contextmanager
    def until_signed_out(self, visitor: Visitor, close: Callable[[], None]) -> Iterator[None]:
        self._sockets[close] = visitor.device
        self._newcomers.add(visitor.device)
        try:
            yield
        finally:
            del self._sockets[close]

    async def close_revoked(self) -> None:
        """Also called every second, since another process may have signed someone out."""
        doubtful, self._newcomers = self._newcomers, set()
        if not self._sockets:
            return
        revocations = await self._store.read(sign_ins.revocations)
        if revocations != self._revocations:
            doubtful = set(self._sockets.values())
        if doubtful and (gone := await self._store.read(sign_ins.signed_out, doubtful)):
            for close, device in self._sockets.items():
                if device in gone:
                    close()
        self._revocations = revocations

    @contextmanager
    def _guessing(self, name: str, address: str) -> Iterator[None]:
        whose = digest(plain_name(name.strip()[:200]))
        self._limits.names.check(whose)
        with self._limits.guesses.attempt(address), self._limits.names.attempt(whose):
            yield

    async def _new_device(self, agent: str) -> tuple[str, Device]:
        token = new_token()
        return token, Device(digest(token), await self._slowly(label_of, agent), self._wall())

    async def _slowly(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
