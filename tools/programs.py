"""The programs that the tests drive: found, installed, or named with the command that gets them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BUILD, say


def require_programs(python: Path) -> None:
    if not _has_chromium() and not _apt_install("chromium"):
        say("Installing Playwright's Chromium in .build")
        os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(BUILD / "browsers")
        if subprocess.call([python, "-m", "playwright", "install", "chromium"]) != 0:
            sys.exit("The tests need Chromium. On Debian: sudo apt install chromium")
    if not _has_postgresql() and not _apt_install("postgresql"):
        sys.exit(
            "The tests need PostgreSQL's programs. On Debian: sudo apt install postgresql. "
            "On macOS: brew install postgresql"
        )


def _has_chromium() -> bool:
    return any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))


def _has_postgresql() -> bool:
    return bool(shutil.which("initdb")) or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))


def _apt_install(package: str) -> bool:
    """Only as root: anyone else is told the command."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    say(f"Installing Debian's {package}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
    subprocess.call([*apt, "update"])
    install = [*apt, "install", "--no-install-recommends", package]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0
