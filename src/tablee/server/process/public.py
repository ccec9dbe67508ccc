"""A server on the internet: its helper program, and the port that only the helper calls."""

from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.server.errors import CannotRun
from tablee.server.process.caddy import Caddy
from tablee.server.process.helper import Helper
from tablee.server.process.tunnel import Tunnel
from tablee.server.settings import Settings
from tablee.server.store.database import make_folder

_EXCLUSIVE = (("tunnel", "domain"), ("tunnel", "base_url"), ("open", "password"))


def helper_for(settings: Settings) -> Helper | None:
    """Raises CannotRun."""
    for pair in _EXCLUSIVE:
        if all(getattr(settings, name) for name in pair):
            one, other = (name.replace("_", "-") for name in pair)
            raise CannotRun(f"Give either --{one} or --{other}, as a flag or as a variable.")
    if not settings.public:
        return None
    helper = Tunnel(settings.folder) if settings.tunnel else Caddy(settings)
    make_folder(settings.folder)  # With PostgreSQL, nothing else would.
    return helper


class Door:
    """Believes who the helper says is calling, on the helper's own port and nowhere else."""

    def __init__(self, app: ASGIApp, helper: Helper, address: tuple[str, int]) -> None:
        self._app = app
        self._headers = helper.caller_headers
        self._address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope["server"] or ()) == self._address and (caller := self._caller(scope)):
            scope["client"] = (caller, 0)
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._app(scope, receive, send)

    def _caller(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        for name in self._headers:
            if lines := headers.getlist(name):
                try:
                    # What comes before the last is the caller's own word.
                    return str(ip_address(lines[-1].rpartition(",")[2].strip()))
                except ValueError:
                    return None
        return None
