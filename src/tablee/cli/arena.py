"""`tablee arena`: bot matches."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.game_options import GameName, GameOptions, parse_options
from tablee.cli.output import console, refusals_on_one_line
from tablee.core.errors import Refusal


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="Levels, module:Class or module:Class(NAME=VALUE); @SECONDS times one."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    players: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=99,
            help="The last bot fills seats left; too few make a round robin.",
        ),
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
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record there.")
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print it.")] = Format.table,
) -> None:
    """Play bots against each other, with rotated seats.

    Example: tablee arena aztec my_bots:Careful medium --players 4 --games 500
    """
    from concurrent.futures import BrokenExecutor

    from rich.progress import Progress

    from tablee.bots.arena import play_locally, play_on_cluster
    from tablee.bots.match import planned
    from tablee.cli import arena_report

    errors = console(stderr=True)
    outcomes = []
    with refusals_on_one_line():
        match = planned(game, bots, players, parse_options(option), games, seed, seconds)
        games = match.games
        if records is not None:
            match = replace(match, keeps_records=True)
            arena_report.make_room(records)
        played = play_on_cluster(match, dask) if dask else play_locally(match, workers)
        bar = Progress(console=errors, transient=True, disable=not errors.is_terminal)
        try:
            with bar:
                for outcome in bar.track(played, total=games, description="Playing"):
                    if records is not None:
                        arena_report.keep_record(records, match, outcome)
                    outcomes.append(replace(outcome, record=None))
        except KeyboardInterrupt:
            errors.print(f"Interrupted after {len(outcomes)} of {games} games.")
        except Refusal as refusal:
            if not outcomes:
                raise
            errors.print(refusal.message(), soft_wrap=True)
        except BrokenExecutor:
            errors.print(f"A bot crashed its process after {len(outcomes)} of {games} games.")
    if outcomes:
        arena_report.REPORTS[output](match, sorted(outcomes, key=lambda each: each.number))
    if len(outcomes) < games:
        raise typer.Exit(1)
