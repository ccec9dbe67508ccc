"""`tablee play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from tablee.bots import LEVELS, bot
from tablee.cli.game_options import GameName, GameOptions, parse_options
from tablee.cli.output import LanguageOption, language_of, refusals_on_one_line
from tablee.cli.record_files import read_record_file
from tablee.core.errors import Refusal
from tablee.games import load, new, rules_of

_BOT_SECONDS = 1.0
_RESUMED_NEWS = 8


def play(
    game: GameName,
    players: Annotated[int | None, typer.Option(show_default="the smallest table")] = None,
    level: Annotated[str, typer.Option(help=f"The bots: {', '.join(LEVELS)}.")] = "medium",
    seat: Annotated[int, typer.Option(help="Your seat. Seat 0 starts.")] = 0,
    option: GameOptions = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the draws.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from this record.")] = None,
    lang: LanguageOption = None,
) -> None:
    """Play a game against bots. Quitting, or Ctrl-C, saves it.

    Example: tablee play citadels --players 4 --level strong --lang fr
    """
    from tablee.cli.screen import Screen
    from tablee.cli.sitting import Sitting
    from tablee.core.words import words_for

    language = language_of(lang)
    with refusals_on_one_line(language):
        rival = bot(level, seed=seed, seconds=_BOT_SECONDS)
        if resume is None:
            started = new(game, players, parse_options(option), seed)
        else:
            started = load(read_record_file(resume), seed)
            if started.name != rules_of(game).name:
                raise Refusal("record_of_another_game", found=started.name, game=game)
        started.view(seat)  # Refuses a seat that the table lacks.

    words = words_for(language, "terminal")
    names = [words.say("you" if s == seat else "bot-name", seat=s) for s in range(started.players)]
    screen = Screen(game, names, seat, language)
    screen.skip_news(started, but=_RESUMED_NEWS)
    screen.news(started)
    # The record that was resumed is left as it is: it may hold its owner's comments.
    Sitting(started, seat, rival, screen, f"--seat {seat} --level {level}").run()
