"""Keeps other sites from using the server through a visitor's browser.

A site can point its own name at our address, and then read our replies as its own: hence `Host`.
It can also send us a form or open a socket under our own name: hence `Origin`.
"""

import asyncio
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.types import Scope

from tablee.core.errors import quote
from tablee.server.errors import CannotRun, Refused
from tablee.server.settings import Settings

_ADDRESS = re.compile(
    r"(?:(https?)://)?(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::([0-9]{1,5}))?", re.I
)
_DEFAULT_PORTS = {"http": 80, "https": 443}
_READING = ("GET", "HEAD", "OPTIONS")
# What home networks add to a machine's name. No outsider can own a name under these.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")


class _Address(NamedTuple):
    scheme: str
    name: str
    port: int | None

    @property
    def real_port(self) -> int | None:
        return self.port or _DEFAULT_PORTS.get(self.scheme)


class Sites:
    def __init__(self, settings: Settings) -> None:
        """Raises CannotRun."""
        self._names = {"localhost", *_machine_names()}
        self._domains: tuple[str, ...] = (".localhost",)
        self._full_name: asyncio.Future[str] | None = None
        self._base: _Address | None = None
        if settings.base_url:
            self.move_to(settings.base_url)
        for name in (settings.host, settings.domain):
            if address := _parse(name or ""):
                self._names.add(address.name)
        for entry in filter(None, map(str.strip, (settings.allow_host or "").split(","))):
            self._allow(entry)

    def move_to(self, base_url: str) -> None:
        self._base = _parse("/".join(base_url.split("/")[:3]))
        if self._base is None or not self._base.scheme:
            raise CannotRun("--base-url starts with https:// or http://, and then a name.")

    async def check(self, scope: Scope, headers: Headers, proxied: bool) -> None:
        """Raises Refused. `proxied` says that a trusted proxy passed the request on."""
        named, origin = headers.get("host"), headers.get("origin")
        host = _parse(named or "")
        # A browser on the proxy's machine shares its address, but has to name our own port.
        proxied = proxied and host is not None and host.port != scope["server"][1]
        if named and not proxied and not (host and await self._is_ours(host.name)):
            raise Refused("unknown_host", name=quote(host.name if host else named))
        if origin is None or scope.get("method") in _READING:
            return
        if headers.get("sec-fetch-site") == "same-origin":  # Only the browser can write this.
            return
        if proxied and "x-forwarded-host" in headers:
            host = _parse(headers["x-forwarded-host"].partition(",")[0].strip())
        if not self._is_same_site(_parse(origin), host, proxied):
            raise Refused("foreign_origin", origin=quote(origin))

    def _allow(self, entry: str) -> None:
        address = _parse(entry.removeprefix("*.").rstrip("/"))
        if address is None:
            raise CannotRun(
                f"--allow-host takes names such as games.example.org or *.example.org, "
                f"not “{quote(entry)}”."
            )
        if entry.startswith("*."):
            self._domains += (f".{address.name}",)
        else:
            self._names.add(address.name)

    async def _is_ours(self, name: str) -> bool:
        if name in self._names or name.endswith(self._domains):
            return True
        if self._base and name == self._base.name:
            return True
        with suppress(ValueError):
            return bool(ip_address(name))  # Nobody can point a number elsewhere.
        if self._full_name is None:  # Not at the start, since a slow DNS would delay it.
            self._full_name = asyncio.get_running_loop().run_in_executor(None, socket.getfqdn)
        return name == (await asyncio.shield(self._full_name)).lower()

    def _is_same_site(self, origin: _Address | None, host: _Address | None, proxied: bool) -> bool:
        if origin is None or not origin.scheme:
            return False
        base = self._base
        if base and (origin[:2], origin.real_port) == (base[:2], base.real_port):
            return True
        if host is None or host.name != origin.name:
            return False
        if host.port is None:  # nginx's $host leaves the port out.
            return proxied or origin.port is None
        return host.port == origin.real_port


def _parse(text: str) -> _Address | None:
    found = _ADDRESS.fullmatch(text.lower())
    if found is None:
        return None
    scheme, numbers, name, port = found.groups()
    try:
        name = numbers or (name if name.isascii() else name.encode("idna").decode())
    except UnicodeError:
        return None
    return _Address(scheme or "", name, int(port) if port else None)


def _machine_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS)}
