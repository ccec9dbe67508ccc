"""`tablee tables`, `tablee backup` and `tablee move-to`."""

from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tablee.cli.hosting import STORAGE, with_settings
from tablee.cli.output import console
from tablee.core.errors import quote
from tablee.server.settings import Settings

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from tablee.server.table.model import Sheet

tables = typer.Typer(help="List, close or delete tables. Example: tablee tables list")

TableId = Annotated[str, typer.Argument(metavar="ID", help="A table's id, or how it starts.")]


@tables.command("list")
@with_settings(*STORAGE)
def list_tables(
    settings: Settings,
    status: Annotated[
        Literal["open", "playing", "over"] | None, typer.Option(help="Only these.")
    ] = None,
) -> None:
    """Print a line a table, the latest last: id, status, game, last change and players.

    Example: tablee tables list --status playing
    """
    from tablee.server.store import upkeep

    with _database(settings) as engine:
        lines = [
            (sheet.changed_at if sheet else 0.0, f"{table_id}  {_describe(sheet)}")
            for table_id, sheet in upkeep.each_table(engine, status)
        ]
    out = console()
    for _, line in sorted(lines):
        out.out(line)


@tables.command()
@with_settings(*STORAGE)
def close(settings: Settings, table: TableId) -> None:
    """End a table. Its game is kept, and can be replayed.

    Example: tablee tables close l4m2oi
    """
    from tablee.server.store import upkeep

    with _database(settings) as engine:
        table_id = upkeep.find_table(engine, table)
        upkeep.close_table(engine, table_id)
    console().out(f"Closed {table_id}.")


@tables.command()
@with_settings(*STORAGE)
def delete(
    settings: Settings,
    table: TableId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a table and its game, for good.

    Example: tablee tables delete l4m2oi
    """
    from tablee.server.store import upkeep

    with _database(settings) as engine:
        table_id = upkeep.find_table(engine, table)
        if not yes:
            typer.confirm(f"Delete {table_id} for good?", abort=True)
        upkeep.delete_table(engine, table_id)
    console().out(f"Deleted {table_id}.")


@with_settings(*STORAGE)
def backup(
    settings: Settings, file: Annotated[Path, typer.Argument(help="A file to create.")]
) -> None:
    """Save every table in one SQLite file, even while people play.

    Example: tablee backup monday.sqlite3
    """
    from tablee.server.store import upkeep

    with _database(settings) as engine:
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

    with _database(settings) as source, upkeep.opened(parse_url(url), create=True) as target:
        count = upkeep.copy_into(source, target)
    console().out(f"Tables copied: {count}. Serve them with --database.")


def _database(settings: Settings) -> "AbstractContextManager[Engine]":
    from tablee.server.store import upkeep
    from tablee.server.store.database import url_of

    return upkeep.opened(url_of(settings))


def _describe(sheet: "Sheet | None") -> str:
    if sheet is None:
        return "damaged"
    status = "closed" if sheet.closed else sheet.status
    changed = datetime.fromtimestamp(sheet.changed_at).strftime("%Y-%m-%d %H:%M")
    names = ", ".join(quote(player.name) for player in sheet.players)
    return f"{status:7}  {sheet.game:11}  {changed}  {names}"
