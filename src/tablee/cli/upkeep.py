"""`tablee backup` and `tablee move-to`."""

from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.hosting import STORAGE, stored_in, with_settings
from tablee.cli.output import console
from tablee.server.settings import Settings


@with_settings(*STORAGE)
def backup(
    settings: Settings, file: Annotated[Path, typer.Argument(help="A file to create.")]
) -> None:
    """Save every table in one SQLite file, even while people play.

    Example: tablee backup monday.sqlite3
    """
    from tablee.server.store import upkeep

    with stored_in(settings) as engine:
        upkeep.back_up(engine, file)
    console().out(f"Saved {file}.")


@with_settings(*STORAGE)
def move_to(
    settings: Settings, url: Annotated[str, typer.Argument(help="An empty database.")]
) -> None:
    """Copy every table into another database. Stop the server first, or later moves stay behind.

    Example: tablee move-to postgresql://tablee@localhost/tablee
    """
    from tablee.server.store import upkeep
    from tablee.server.store.database import parse_url

    with stored_in(settings) as source, upkeep.opened(parse_url(url), create=True) as target:
        count = upkeep.copy_into(source, target)
    console().out(f"Tables copied: {count}. Serve them with --database.")
