"""`--tunnel`: cloudflared's quick tunnel, which has a new address at each start."""

import asyncio
import logging
import re
from pathlib import Path
from typing import ClassVar

from tablee.server.process.helper import Helper

logger = logging.getLogger(__name__)

# When it cannot get a tunnel, its error names api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
_CONNECTED = "Registered tunnel connection"
_LOGGED = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) (.*)")
# Its errors give the address of a request that failed, which holds a table's id.
_REQUEST = re.compile(r"\bdest=|/api/")
_CONNECTION_SECONDS = 8


class Tunnel(Helper):
    name = "cloudflared"
    installs: ClassVar = {
        "darwin": "Install it with “brew install cloudflared”.",
        "win32": "Install it with “winget install --id Cloudflare.cloudflared”.",
        "linux": (
            "Take its package from https://github.com/cloudflare/cloudflared/releases, and "
            "install it with “sudo apt install ./cloudflared-linux-amd64.deb” or the like."
        ),
    }
    caller_headers = ("cf-connecting-ip", "x-forwarded-for")

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._config = folder / "cloudflared.yml"
        self._address: str | None = None

    def arguments(self, door: int) -> list[str]:
        self._address = None
        logger.info("Asking Cloudflare for an address")
        # The rules of a file in ~/.cloudflared would win over --url, and publish something else.
        self._config.write_text("no-autoupdate: true\n", encoding="utf-8")
        origin = f"http://127.0.0.1:{door}"
        return ["tunnel", "--config", str(self._config), "--no-autoupdate", "--url", origin]

    def environment(self) -> dict[str, str]:
        inherited = super().environment()
        return {
            **{name: text for name, text in inherited.items() if not name.startswith("TUNNEL_")},
            "TUNNEL_TRANSPORT_PROTOCOL": "auto",  # Otherwise it needs UDP, which some places block.
            "TUNNEL_GRACE_PERIOD": "0s",
            "TUNNEL_METRICS": "127.0.0.1:0",
            "TUNNEL_MANAGEMENT_DIAGNOSTICS": "false",
        }

    def read(self, line: str) -> None:
        logged = _LOGGED.match(line)
        level, text = logged.groups() if logged else ("", line)
        if _REQUEST.search(text):
            return
        if level in ("INF", "") and (found := _ADDRESS.search(text)):
            # It prints the address before it connects, and a name that is asked for too soon
            # is remembered as missing.
            self._address = address = f"{found[0]}/"
            asyncio.get_running_loop().call_later(_CONNECTION_SECONDS, self._tire_of, address)
        elif _CONNECTED in text:
            self._announce()
        elif level in ("ERR", "FTL", ""):
            self.complain(text)

    def _announce(self) -> None:
        if self._address is not None:
            self.reached(self._address)
            self._address = None

    def _tire_of(self, address: str) -> None:
        if self._address == address:
            self._announce()
            self.complain("not connected yet. A firewall may be blocking port 7844 outwards")
