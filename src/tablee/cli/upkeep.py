"""`tablee backup`, `tablee restore` and `tablee move-to`."""

from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.hosting import STORAGE, stored_in, with_settings
from tablee.cli.output import console
from tablee.server.errors import CannotRun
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
def restore(
    settings: Settings,
    file: Annotated[
        Path | None, typer.Argument(help="A snapshot or a backup. Without it, list the snapshots.")
    ] = None,
) -> None:
    """Bring a snapshot or a backup back. The database that it replaces is set aside first.

    Example: tablee restore monday.sqlite3
    """
    from tablee.server.store import copies, snapshots
    from tablee.server.store.database import url_of
    from tablee.server.store.urls import path_of

    out, database = console(), path_of(url_of(settings))
    if database is None:
        raise CannotRun(
            "Only SQLite is restored in place. Restore into a folder with --data, "
            "then take that to an empty PostgreSQL database with “tablee move-to”."
        )
    folder = copies.folder_of(database)
    if file is None:
        found = sorted(folder.glob("*.sqlite3"))
        if not found:
            raise CannotRun(f"There is no snapshot in {folder} yet. Name a backup's file.")
        out.out("\n".join(map(str, found)))
        typer.echo("To bring one back, stop the server and run “tablee restore FILE”.", err=True)
        return
    if not file.exists() and (folder / file).exists():
        file = folder / file
    checked, aside = snapshots.restore(database, file)
    out.out(f"Restored {file}. Tables checked: {checked.tables}.")
    if checked.flaw is not None:
        out.out(f"In it, {checked.flaw}. An older snapshot may be whole.")
    if aside is not None:
        out.out(f"What it replaces is kept as {aside}.")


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
