"""Listening, and the addresses at which people can reach the server."""

import errno
import re
import socket
import sys
from contextlib import suppress

import ifaddr

from tablee.server.errors import CannotRun, PortTaken

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_UNREACHABLE = ("127.", "169.254.")
# Adapters of containers, virtual machines and VPNs, which a phone cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|u?tun|tailscale|veth|virbr|wg)|vbox|virtual|vmnet", re.I
)
_WANTED_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortTaken(f"Port {port} is already in use.") from None
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotRun(f"Cannot listen on {host}, port {port}: {cause}.") from None


def is_taken(host: str, port: int) -> bool:
    """False for a port that we may not listen on, since another program may be allowed to."""
    with suppress(CannotRun):
        try:
            listen(host, port).close()
        except PortTaken:
            return True
    return False


def lan_address() -> str | None:
    """This machine's likeliest address on the home network."""
    found = [
        (
            bool(_VIRTUAL.search(adapter.nice_name)),
            not address.ip.startswith("192.168."),
            address.ip,
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(_UNREACHABLE)
    ]
    return min(found)[-1] if found else None


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        unlimited = ceiling == resource.RLIM_INFINITY
        wanted = _WANTED_FILES if unlimited else min(_WANTED_FILES, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
