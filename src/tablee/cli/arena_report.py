"""The results of a match, as a table, CSV or JSON."""

import csv
import json
import sys
import tempfile
from dataclasses import asdict, fields
from pathlib import Path

from rich.table import Table

from tablee.bots.arena import Match, Outcome
from tablee.bots.standings import Standing, standings
from tablee.cli.output import console

_FORFEITS_SHOWN = 5


def _table(match: Match, outcomes: list[Outcome]) -> None:
    games = "1 game" if len(outcomes) == 1 else f"{len(outcomes)} games"
    table = Table("Bot", title=f"{match.game}, {games}")
    for heading in ("Wins", "95% interval", "Mean score", "Forfeits"):
        table.add_column(heading, justify="right")
    for each in standings(match, outcomes):
        interval = f"{each.low:.1%} to {each.high:.1%}"
        table.add_row(
            each.bot, f"{each.win_rate:.1%}", interval, f"{each.mean_score:.1f}", str(each.forfeits)
        )
    console().print(table)
    _save_forfeits(match, outcomes)


def _csv(match: Match, outcomes: list[Outcome]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(field.name for field in fields(Standing))
    for each in standings(match, outcomes):
        writer.writerow(map(_cell, asdict(each).values()))
    _save_forfeits(match, outcomes)


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"  # A spreadsheet would run it as a formula.
    return round(value, 4) if isinstance(value, float) else value


def _json(match: Match, outcomes: list[Outcome]) -> None:
    report = {
        "game": match.game,
        "options": match.options,
        "seed": match.seed,
        "seconds": match.seconds,
        "standings": [asdict(each) for each in standings(match, outcomes)],
        "games": [asdict(outcome) for outcome in outcomes],
    }
    print(json.dumps(report))


def _save_forfeits(match: Match, outcomes: list[Outcome]) -> None:
    forfeits = [(outcome.number, outcome.forfeit) for outcome in outcomes if outcome.forfeit]
    if not forfeits:
        return
    errors = console(stderr=True)
    folder = Path(tempfile.mkdtemp(prefix="tablee-forfeits-"))
    for count, (number, forfeit) in enumerate(forfeits):
        reason = f"{match.entrants[forfeit.entrant]} forfeited game {number}: {forfeit.reason}"
        record = f"# {reason}\n{forfeit.record}"
        (folder / f"game-{number}.txt").write_text(record, encoding="utf-8")
        if count < _FORFEITS_SHOWN:
            errors.print(reason, soft_wrap=True)
    errors.print(f"Each forfeited game's reason and record: {folder}", soft_wrap=True)


REPORTS = {"table": _table, "csv": _csv, "json": _json}
