"""What a game provides to be played or shown as text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from tablee.core.data import Data

if TYPE_CHECKING:
    from rich.console import RenderableType

    from tablee.core.words import Words


class Terminal(Protocol):
    """A game's `terminal` module. It works from a view, and fits 80 columns."""

    def draw(self, view: Data, names: Sequence[str], words: "Words") -> "RenderableType":
        """The table as the viewer sees it, readable without colour."""

    def describe(self, view: Data, move: str, names: Sequence[str], words: "Words") -> str:
        """One of the viewer's legal moves, in a few words."""
