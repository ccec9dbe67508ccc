"""A game's options on the command line."""

import json
from typing import Annotated

import typer

from tablee.core.data import Data
from tablee.games import NAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(NAMES)}.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="An option of the game. Repeatable."),
]


def parse_options(pairs: list[str] | None) -> Data:
    """Each value is JSON, or else plain text."""
    options: Data = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"write NAME=VALUE, not {pair!r}", param_hint="--option")
        try:
            options[name.strip()] = json.loads(value)
        except (ValueError, RecursionError):
            options[name.strip()] = value.strip()
    return options
