"""What a game provides to be played or shown as text."""

from collections.abc import Sequence
from importlib import import_module
from io import StringIO
from typing import TYPE_CHECKING, Protocol, cast

from tablee.core.data import Data

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from tablee.core.words import Words


class Terminal(Protocol):
    """A game's `terminal` module. It works from a view, and fits 80 columns."""

    def draw(self, view: Data, names: Sequence[str], words: "Words") -> "RenderableType":
        """The table as the viewer sees it, readable without colour."""

    def describe(self, view: Data, move: str, names: Sequence[str], words: "Words") -> str:
        """One of the viewer's legal moves, in a few words."""


def terminal_of(game: str) -> Terminal:
    # Loaded on demand, since it brings in Rich.
    return cast("Terminal", import_module(f"tablee.games.{game}.terminal"))


def as_text(view: Data) -> str:
    return _drawn(view).export_text()


def as_html(view: Data) -> str:
    """The drawing in colour, for a notebook. Its colours are chosen for a dark terminal."""
    from rich.terminal_theme import MONOKAI

    frame = '<pre style="background:#221a14;color:#f5ead2;line-height:1.15">{code}</pre>'
    return _drawn(view).export_html(theme=MONOKAI, code_format=frame, inline_styles=True)


def _drawn(view: Data) -> "Console":
    from rich.console import Console

    from tablee.core.words import words_for

    words = words_for("en", view["game"])
    names = [words.say("seat-name", seat=seat) for seat in range(view["players"])]
    console = Console(file=StringIO(), width=80, record=True, force_jupyter=False)
    console.print(terminal_of(view["game"]).draw(view, names, words))
    return console
