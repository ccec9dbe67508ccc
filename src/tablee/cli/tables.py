"""`tablee tables`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tablee.cli.hosting import STORAGE, stored_in, with_settings
from tablee.cli.output import console
from tablee.core.errors import quote
from tablee.server.settings import Settings

if TYPE_CHECKING:
    from tablee.server.table.model import Sheet

tables = typer.Typer(
    help="List, close or delete tables; rescue a seat. Example: tablee tables list"
)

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
    from tablee.server.store import owner

    with stored_in(settings) as engine:
        lines = [
            (sheet.changed_at if sheet else 0.0, f"{table_id}  {_describe(sheet)}")
            for table_id, sheet in owner.each_table(engine, status)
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
    from tablee.server.store import owner

    with stored_in(settings) as engine:
        table_id = owner.find_table(engine, table)
        owner.close_table(engine, table_id)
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
    from tablee.server.store import owner

    with stored_in(settings) as engine:
        table_id = owner.find_table(engine, table)
        if not yes:
            typer.confirm(f"Delete {table_id} for good?", abort=True)
        owner.delete_table(engine, table_id)
    console().out(f"Deleted {table_id}.")


@tables.command()
@with_settings(*STORAGE, "base_url")
def link(
    settings: Settings,
    table: TableId,
    seat: Annotated[str, typer.Argument(help="Its number (from 0), colour or player's name.")],
) -> None:
    """Print a link that gives a lost seat to one more device, once. The table is told.

    Example: tablee tables link l4m2oi Max
    """
    from tablee.server.store import owner

    with stored_in(settings) as engine:
        table_id = owner.find_table(engine, table)
        address = (
            settings.base_url or owner.served_at(engine) or f"http://127.0.0.1:{settings.port}"
        )
        name, code = owner.link_seat(engine, table_id, seat)
    typer.echo(f"For {quote(name)} alone: it works once, and shows their hand.", err=True)
    console().out(f"{address.rstrip('/')}/#/t/{table_id}?link={code}")


def _describe(sheet: "Sheet | None") -> str:
    if sheet is None:
        return "damaged"
    status = "closed" if sheet.closed else sheet.status
    changed = datetime.fromtimestamp(sheet.changed_at).strftime("%Y-%m-%d %H:%M")
    names = ", ".join(quote(player.name) for player in sheet.players)
    return f"{status:7}  {sheet.game:11}  {changed}  {names}"
