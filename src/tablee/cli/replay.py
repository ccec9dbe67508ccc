"""`tablee replay`: checks a record, and can step through it."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablee.cli.output import LanguageOption, language_of, refusals_on_one_line
from tablee.cli.record_files import read_record_file
from tablee.core.game import Game, start_game, state_of, steps_of
from tablee.core.seats import CHANCE
from tablee.games import load, rules_of

if TYPE_CHECKING:
    from tablee.cli.screen import Screen


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or - for the standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    step: Annotated[bool, typer.Option("--step", help="Show the game move by move.")] = False,
    seat: Annotated[
        int | None, typer.Option(help="Step through what this seat saw.", show_default="spectator")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Check a record against the rules, and print its result.

    Example: tablee replay aztec-20261225-2030.txt --step --seat 1
    """
    language = language_of(lang)
    with refusals_on_one_line(language):
        game = load(read_record_file(file), chance="manual")
        game.view(seat)  # Refuses a seat that the table lacks.
    if as_json:
        result = {"over": game.over, "scores": game.scores, "winners": game.winners}
        print(json.dumps({"game": game.name, **result}))
        return

    from tablee.cli.screen import Screen
    from tablee.core.words import words_for

    names = [words_for(language).say("seat-name", seat=each) for each in range(game.players)]
    screen = Screen(game.name, names, seat, language)
    if step:
        _step_through(game, screen)
    screen.say("record-valid", game=game.name, moves=len(steps_of(game)))
    screen.result(game)


def _step_through(whole: Game, screen: "Screen") -> None:
    setup = state_of(whole).setup
    game = start_game(rules_of(setup.game).start(setup), None, "manual", [])
    for seat, move in steps_of(whole):
        game.play(seat, move)
        if game.to_act == (CHANCE,):
            continue
        screen.table(game)
        screen.news(game)
        if sys.stdin.isatty() and not _goes_on(screen):
            return
    screen.news(game)


def _goes_on(screen: "Screen") -> bool:
    try:
        return not input(f"{screen.words.say('step-prompt')} ").strip()
    except (EOFError, KeyboardInterrupt):
        return False
