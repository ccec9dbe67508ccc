"""`tablee arena`: bot matches."""

from enum import StrEnum
from typing import Annotated

import typer

from tablee.cli.game_options import GameName, GameOptions, parse_options
from tablee.cli.output import console, fail, refusals_on_one_line


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(help="A level or module:Class for each seat; add @SECONDS to time one."),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    players: Annotated[
        int | None, typer.Option(min=1, max=99, help="The last bot fills any seats left.")
    ] = None,
    option: GameOptions = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.001, max=3600, help="Thinking time per decision.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Without --seconds, it fixes the whole match.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="every core")
    ] = None,
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's cluster.")
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print it.")] = Format.table,
) -> None:
    """Play bots against each other, with rotated seats.

    Example: tablee arena aztec my_bots:Careful medium --players 4 --games 500
    """
    from concurrent.futures import BrokenExecutor

    from rich.progress import Progress

    from tablee.bots.arena import Match, play_locally, play_on_cluster
    from tablee.cli import arena_report

    if players is not None and players < len(bots):
        fail(f"{len(bots)} bots do not fit in {players} seats.")
    entrants = (*bots, *bots[-1:] * ((players or 0) - len(bots)))
    match = Match(game, entrants, parse_options(option), games, seed, seconds)
    errors = console(stderr=True)
    outcomes = []
    with refusals_on_one_line():
        match.check()
        played = play_on_cluster(match, dask) if dask else play_locally(match, workers)
        bar = Progress(console=errors, transient=True, disable=not errors.is_terminal)
        try:
            with bar:
                for outcome in bar.track(played, total=games, description="Playing"):
                    outcomes.append(outcome)
        except KeyboardInterrupt:
            errors.print(f"Interrupted after {len(outcomes)} of {games} games.")
        except BrokenExecutor:
            errors.print(f"A bot crashed its process after {len(outcomes)} of {games} games.")
    if outcomes:
        arena_report.REPORTS[output](match, sorted(outcomes, key=lambda each: each.number))
    if len(outcomes) < games:
        raise typer.Exit(1)
