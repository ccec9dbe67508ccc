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
    """Save every table in one SQLite file and check it, even while people play.

    Example: tablee backup monday.sqlite3
    """
    from tablee.server.store import upkeep
    from tablee.server.store.database import url_of

    with upkeep.opened(url_of(settings), to_save=True) as engine:
        count = upkeep.back_up(engine, file)
    console().out(f"Saved {file}. Tables checked: {count}.")


@with_settings(*STORAGE)
def move_to(
    settings: Settings, url: Annotated[str, typer.Argument(help="An empty database.")]
) -> None:
    """Move every table into another database. The old one can then no longer be served.

    Example: tablee move-to postgresql://tablee@localhost/tablee
    """
    from tablee.server.store import upkeep
    from tablee.server.store.database import parse_url

    with stored_in(settings) as source, upkeep.opened(parse_url(url), create=True) as target:
        count = upkeep.move(source, target)
    console().out(f"Tables copied: {count}. Serve them with --database.")
