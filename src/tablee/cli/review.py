"""`tablee review`: where each seat lost its chances, and why."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablee.cli.output import LanguageOption, console, language_of, refusals_on_one_line
from tablee.cli.record_files import read_record_file
from tablee.core.game import state_of, steps_of
from tablee.core.words import Words, words_for
from tablee.games import load, rules_of

if TYPE_CHECKING:
    from tablee.bots.review.report import Mark, Summary

# A loss of chances below this is one in a game all but decided, and is stated in points.
_SLIGHT = 0.02


def review(
    file: Annotated[Path, typer.Argument(help="A record, or - for the standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    seed: Annotated[int, typer.Option(help="Another seed gives a second opinion.")] = 0,
    lang: LanguageOption = None,
) -> None:
    """Find each seat's mistakes in a record, and what was better.

    Example: tablee review carcassonne-20261225-2030.txt
    """
    from rich.progress import Progress

    from tablee.bots.review.course import Review, reviewed

    language = language_of(lang)
    with refusals_on_one_line(language):
        game = load(read_record_file(file), chance="manual")
    origin = rules_of(game.name).start(state_of(game).setup)
    work = Review(origin, steps_of(game), seed)
    words = words_for(language, "terminal", game.name, f"{game.name}.reasons")
    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(words.say("review-progress"), total=1)
        report = reviewed(work, lambda: bar.update(task, completed=work.progress))
    if as_json:
        print(json.dumps(report))
        return
    names = [words.say("seat-name", seat=seat) for seat in range(game.players)]
    for mark in report["marks"]:
        _print_mark(mark, names, words)
    _print_seats(report["seats"], names, words)


def _print_mark(mark: "Mark", names: list[str], words: Words) -> None:
    out = console()
    facts = {"frame": mark["frame"], "who": names[mark["seat"]], "grade": mark["grade"]}
    best, played = mark["lines"][0], next(line for line in mark["lines"] if line["played"])
    percent = max(1, round(100 * mark["loss"]))
    points = max(0, round(best["margin"] - played["margin"])) if mark["loss"] < _SLIGHT else 0
    out.print(words.say("review-mark", percent=percent, points=points, **facts), style="bold")
    for kind, line in (("played", played), ("better", best)):
        figures = {"percent": round(100 * line["chance"]), "margin": f"{line['margin']:+.1f}"}
        said = words.say("review-line", kind=kind, moves=line["moves"], **figures)
        out.print(f"  {said}", soft_wrap=True)
        if line["reason"]:
            out.print(f"    {words.event(line['reason'], names, None, 'reason')}", soft_wrap=True)
    out.print()


def _print_seats(seats: list["Summary"], names: list[str], words: Words) -> None:
    from rich.table import Table

    table = Table("", box=None)
    for heading in ("accuracy", "inaccuracies", "mistakes", "blunders", "lost", "luck"):
        table.add_column(words.say(f"review-heading.{heading}"), justify="right")
    for name, seat in zip(names, seats, strict=True):
        accuracy = "" if seat["accuracy"] is None else f"{seat['accuracy']}%"
        counts = (seat["inaccuracies"], seat["mistakes"], seat["blunders"])
        swings = (f"{round(100 * swing):+}%" for swing in (-seat["lost"], seat["luck"]))
        table.add_row(name, accuracy, *map(str, counts), *swings)
    console().print(table)
