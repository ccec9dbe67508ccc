"""The results of a match, as a table, CSV or JSON, and its records."""

import csv
import json
import sys
import tempfile
from dataclasses import asdict, fields
from pathlib import Path

from rich.table import Table
from rich.text import Text

from tablee.bots.arena import Outcome
from tablee.bots.match import Match
from tablee.bots.standings import RatedStanding, Standing, standings
from tablee.cli.output import console
from tablee.cli.record_files import write_record_file
from tablee.core.errors import Refusal, quote

_FORFEITS_SHOWN = 5


def _table(match: Match, outcomes: list[Outcome]) -> None:
    games = "1 game" if len(outcomes) == 1 else f"{len(outcomes)} games"
    table = Table(title=f"{match.game}, {games}")
    table.add_column("Bot", overflow="fold")
    first = ("Rating", "95% interval", "Wins") if match.round_robin else ("Wins", "95% interval")
    for heading in (*first, "Mean score", "Forfeits"):
        table.add_column(heading, justify="right")
    for each in sorted(standings(match, outcomes), key=lambda each: -getattr(each, "rating", 0)):
        table.add_row(Text(each.bot), *_figures(each), f"{each.mean_score:.1f}", str(each.forfeits))
    console().print(table)
    _save_forfeits(match, outcomes)


def _figures(each: Standing) -> list[str]:
    wins = f"{each.win_rate:.1%}"
    if isinstance(each, RatedStanding):
        return [f"{each.rating:.0f}", f"{each.rating_low:.0f} to {each.rating_high:.0f}", wins]
    return [wins, f"{each.low:.1%} to {each.high:.1%}"]


def _csv(match: Match, outcomes: list[Outcome]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    table = standings(match, outcomes)
    writer.writerow(field.name for field in fields(table[0]))
    for each in table:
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
        "games": [
            {key: value for key, value in asdict(outcome).items() if key != "record"}
            for outcome in outcomes
        ],
    }
    print(json.dumps(report))


def make_room(folder: Path) -> None:
    """Refuses now a folder that holds an earlier match's records."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("cannot_write", file=quote(str(folder)), cause=error.strerror) from None
    if any(folder.glob("game-*.txt")):
        raise Refusal("records_there", folder=quote(str(folder)))


def keep_record(folder: Path, match: Match, outcome: Outcome) -> None:
    lines = [
        f"# seat {seat}: {json.dumps(match.entrants[entrant], ensure_ascii=False)}\n"
        for seat, entrant in sorted(zip(outcome.seats, outcome.entrants, strict=True))
    ]
    if outcome.forfeit:
        seat = outcome.seats[outcome.entrants.index(outcome.forfeit.entrant)]
        lines.append(f"# seat {seat} forfeited: {outcome.forfeit.reason}\n")
    text = "".join(lines) + (outcome.record or "")
    write_record_file(folder / f"game-{outcome.number}.txt", text, replace=False)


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
