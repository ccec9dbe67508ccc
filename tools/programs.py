"""The programs that the tests drive: found, installed, or named with the command that gets them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BUILD, say


def install_as_root() -> None:
    """From Debian's packages. Anyone else is told the command, by `require_programs`."""
    found = {"chromium": _has_chromium(), "postgresql": _has_postgresql()}
    missing = [package for package, there in found.items() if not there]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        say(f"Installing Debian's {' and '.join(missing)}")
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
        subprocess.call([*apt, "update"])
        install = [*apt, "install", "--no-install-recommends", *missing]
        subprocess.call(install, stdout=subprocess.DEVNULL)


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


def _has_chromium() -> bool:
    return any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))


def _has_postgresql() -> bool:
    return bool(shutil.which("initdb")) or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
