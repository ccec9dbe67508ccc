"""`--domain`: Caddy, which speaks HTTPS and gets and renews the certificate."""

import json
import logging
import re
from contextlib import suppress
from typing import Any, ClassVar

from tablee.core.errors import quote
from tablee.server.errors import CannotRun
from tablee.server.process import network
from tablee.server.process.helper import Helper
from tablee.server.settings import Settings

logger = logging.getLogger(__name__)

_NAME = re.compile(r"(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)*[a-z](?:[a-z0-9-]*[a-z0-9])?")
_HTTP, _HTTPS = 80, 443
# These name the address of a request, which holds a table's id.
_UNWANTED_LOGS = ["http.log", "http.handlers", "http.stdlib"]
_STARTED = "serving initial configuration"
_CERTIFIED = ("certificate obtained successfully", "certificate renewed successfully")


def domain_of(settings: Settings) -> str:
    """Raises CannotRun."""
    typed = settings.domain or ""
    with suppress(UnicodeError):
        name = typed.lower().removeprefix("https://").rstrip("/.").encode("idna").decode()
        if _NAME.fullmatch(name):
            return name
    raise CannotRun(
        f"--domain takes a name such as games.example.org, with no port or path, "
        f"not “{quote(typed)}”."
    )


def address_of(settings: Settings) -> str:
    port = "" if settings.https_port == _HTTPS else f":{settings.https_port}"
    return (settings.base_url or f"https://{domain_of(settings)}{port}").rstrip("/") + "/"


class Caddy(Helper):
    name = "caddy"
    installs: ClassVar = {
        "darwin": "Install it with “brew install caddy”.",
        "win32": "Install it with “winget install --id CaddyServer.Caddy”.",
        "linux": (
            "On Debian or Ubuntu, install it with “sudo apt install caddy”, "
            "then “sudo systemctl disable --now caddy”, since Tablée runs its own."
        ),
    }

    def __init__(self, settings: Settings) -> None:
        self._domain = domain_of(settings)
        super().__init__()
        self._settings = settings
        self._folder = settings.folder.absolute() / "caddy"
        host, port = settings.host or network.EVERYWHERE, settings.https_port
        # Two Caddies would share a port without a word, and each get half of the callers.
        if port == settings.port or network.is_taken(host, port):
            raise CannotRun(
                f"Port {port} is already in use. Stop the program that has it, "
                "or choose another with --https-port."
            )
        self._redirects = port == _HTTPS and not network.is_taken(host, _HTTP)

    def arguments(self, door: int) -> list[str]:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        file = self._folder / "caddy.json"
        file.write_text(json.dumps(self._config(door), indent=2), encoding="utf-8")
        return ["run", "--config", str(file)]

    def environment(self) -> dict[str, str]:
        # Otherwise it leaves files in the home folder, which a service may not even have.
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder.parent))
        return {**super().environment(), **homes, "STEPPATH": str(self._folder)}

    def read(self, line: str) -> None:
        try:
            entry = dict(json.loads(line))
        except (ValueError, TypeError):
            entry = {"level": "error", "msg": line}
        message = str(entry.get("msg"))
        if message == _STARTED:
            self.reached(address_of(self._settings))
        elif message in _CERTIFIED:
            logger.info("caddy: %s for %s", message, self._domain)
        elif "bind: permission denied" in message:
            self.complain(
                f"it may not listen on port {self._settings.https_port}. Allow it with "
                f"“sudo setcap cap_net_bind_service=+ep {self.find()}”."
            )
        elif entry.get("level") in ("error", "fatal"):
            self.complain(f"{message}: {entry['error']}" if "error" in entry else message)

    def _config(self, door: int) -> dict[str, Any]:
        settings = self._settings
        host = settings.host or ""
        proxy: dict[str, Any] = {
            "handler": "reverse_proxy",
            "upstreams": [{"dial": f"127.0.0.1:{door}"}],
        }
        # Under the server's own 75 s, so that no request is sent down a closing connection.
        proxy["transport"] = {"protocol": "http", "keep_alive": {"idle_timeout": "60s"}}
        server = {
            "listen": [f"{f'[{host}]' if ':' in host else host}:{settings.https_port}"],
            "protocols": ["h1", "h2"],
            "read_header_timeout": f"{settings.socket_timeout:f}s",
            "automatic_https": {"disable_redirects": not self._redirects},
            "routes": [{"match": [{"host": [self._domain]}], "handle": [proxy]}],
        }
        apps: dict[str, Any] = {
            "http": {
                "https_port": settings.https_port,
                "grace_period": "1s",
                "servers": {"tablee": server},
            },
            # For a name such as localhost, it would make the machine trust its own authority.
            "pki": {"certificate_authorities": {"local": {"install_trust": False}}},
        }
        if settings.acme_url:
            challenges = {"http": {"disabled": not self._redirects}, "bind_host": host}
            issuer = {"module": "acme", "ca": settings.acme_url, "challenges": challenges}
            policy = {"subjects": [self._domain], "issuers": [issuer]}
            apps["tls"] = {"automation": {"policies": [policy]}}
        return {
            "admin": {"disabled": True, "config": {"persist": False}},
            "logging": {
                "logs": {"default": {"encoder": {"format": "json"}, "exclude": _UNWANTED_LOGS}}
            },
            "storage": {"module": "file_system", "root": str(self._folder)},
            "apps": apps,
        }
