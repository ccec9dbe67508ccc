"""The programs that the tests drive: found, installed, or named with the command that gets them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BUILD, say

_FOR_HTTPS = ("caddy", "pebble")
# It goes with Debian's Chromium. The tests are slower without it.
_SHELL = "chromium-headless-shell"


def install_as_root() -> None:
    """From Debian's packages. Anyone else is told the command, by `require_programs`."""
    found = {"chromium": _has_chromium(), "postgresql": _has_postgresql()}
    found |= {name: bool(shutil.which(name)) for name in _FOR_HTTPS}
    if shutil.which("chromium") or not found["chromium"]:
        found[_SHELL] = bool(shutil.which(_SHELL))
    missing = [package for package, there in found.items() if not there]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        say(f"Installing Debian's {', '.join(missing)}")
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
        subprocess.call([*apt, "update"])
        install = [*apt, "install", "--no-install-recommends", *missing]
        subprocess.call(install, stdout=subprocess.DEVNULL)
        if "caddy" in missing and Path("/run/systemd/system").exists():
            # Its package starts a web server on port 80, which nobody asked for.
            subprocess.call(["systemctl", "--quiet", "disable", "--now", "caddy"])


def require_programs(python: Path) -> None:
    if not _has_chromium():
        say("Installing Playwright's Chromium in .build")
        os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(BUILD / "browsers")
        if subprocess.call([python, "-m", "playwright", "install", "chromium"]) != 0:
            sys.exit("The tests need Chromium. On Debian: sudo apt install chromium")
    if not _has_postgresql():
        sys.exit(
            "The tests need PostgreSQL's programs. On Debian: sudo apt install postgresql. "
            "On macOS: brew install postgresql"
        )
    if not all(map(shutil.which, _FOR_HTTPS)):
        sys.exit(
            "The tests need Caddy, and Pebble with its pebble-challtestsrv. "
            "On Debian: sudo apt install caddy pebble"
        )


def _has_chromium() -> bool:
    return any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))


def _has_postgresql() -> bool:
    return bool(shutil.which("initdb")) or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
