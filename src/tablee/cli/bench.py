"""`tablee bench`: engine speed."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from tablee.cli.output import console, refusals_on_one_line
from tablee.cli.version import engine
from tablee.games import NAMES


def bench(
    games: Annotated[list[str] | None, typer.Argument(show_default="all")] = None,
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="CPU time per figure.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Measure the engines, by CPU time on one core.

    Example: tablee bench carcassonne --seconds 3
    """
    from rich.table import Table

    from tablee.cli.speed import measure

    with refusals_on_one_line(), console(stderr=True).status("Measuring"):
        speeds = [measure(name, seconds) for name in games or NAMES]
    if as_json:
        measured = [asdict(speed) for speed in speeds]
        print(json.dumps({"engine": engine(), "games": measured}))
        return

    table = Table("Game", title=f"Random play, {engine()} engines", box=None)
    for heading in ("Seats", "Games/s", "Decisions/s", "Hearts", "copy µs", "sample µs", "kB"):
        table.add_column(heading, justify="right")
    for speed in speeds:
        table.add_row(
            speed.game,
            str(speed.players),
            f"{speed.games_per_second:,.0f}",
            f"{speed.decisions_per_second:,.0f}",
            f"{hearts:,.0f}" if (hearts := speed.hearts_decisions_per_second) else "-",
            f"{speed.copy_microseconds:.1f}",
            f"{speed.sample_microseconds:.1f}",
            f"{speed.kilobytes:.0f}",
        )
    out = console()
    out.print(table)
    for speed in speeds:
        for label, milliseconds in speed.milliseconds.items():
            out.print(f"{speed.game}, {label}: {milliseconds:.2f} ms")
    out.print("Hearts: the decisions/s of OpenSpiel's C++ game, if installed, in the same run.")
