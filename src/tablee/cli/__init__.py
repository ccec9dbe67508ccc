"""The `tablee` command. Each subcommand imports what it needs when it runs."""

import sys
from typing import Annotated

import typer

from tablee.cli.arena import arena
from tablee.cli.bench import bench
from tablee.cli.doctor import doctor
from tablee.cli.people import people
from tablee.cli.play import play
from tablee.cli.replay import replay
from tablee.cli.review import review
from tablee.cli.serve import serve
from tablee.cli.tables import tables
from tablee.cli.upkeep import backup, move_to, restore
from tablee.cli.version import version_line

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def tablee(
    version: Annotated[bool, typer.Option("--version", help="Show release and engine.")] = False,
) -> None:
    """An online board-game table. With no command, it serves the tables.

    Example: tablee serve --lan
    """
    if version:
        print(version_line())
        raise typer.Exit


app.command()(play)
app.command()(replay)
app.command()(review)
app.command()(serve)
app.command()(arena)
app.command()(bench)
app.command()(backup)
app.command()(restore)
app.command()(move_to)
app.command()(doctor)
app.add_typer(tables, name="tables")
app.add_typer(people, name="people")


def main() -> None:
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("--help", "--version"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="tablee")
