"""`tablee doctor`."""

from typing import Annotated

import typer

from tablee.cli.hosting import STORAGE, with_settings
from tablee.cli.output import console
from tablee.cli.version import engine
from tablee.server.settings import Settings

_STYLES = {"ok": "green", "note": "yellow", "FAULT": "bold red"}


@with_settings(*STORAGE, "port", "base_url", "tunnel", "domain", "https_port")
def doctor(
    settings: Settings,
    address: Annotated[
        str | None, typer.Argument(help="What friends open. By default, the last one served.")
    ] = None,
) -> None:
    """Say why a friend cannot connect. Run it while the server runs.

    Example: tablee doctor https://games.example.org
    """
    from tablee.server.process.doctor import examine

    out, faults = console(), 0
    for finding in examine(settings, address, compiled=engine() == "compiled"):
        out.out(f"{finding.verdict:6}", style=_STYLES[finding.verdict], end="")
        out.out(f"{finding.subject}: {finding.text}")
        faults += finding.verdict == "FAULT"
    if faults:
        raise typer.Exit(1)
