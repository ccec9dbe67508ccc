"""What the games' text drawings share."""

from rich import box
from rich.table import Table
from rich.text import Text

from tablee.core.data import Data


def short_name(name: str, longest: int, style: str = "") -> Text:
    """A player's name, as text that is never read as markup."""
    text = Text(name, style)
    text.truncate(longest, overflow="ellipsis")
    return text


def headed_table(title: str | None = None, *, edge: bool = True) -> Table:
    """Close-set columns, under a ruled heading."""
    return Table(
        box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0), title=title, title_justify="left", show_edge=edge
    )


def ranking(view: Data) -> list[int]:
    """The seats from first place to last; in their own order, until the game is over."""
    places = view["places"] or [0] * view["players"]
    return sorted(range(view["players"]), key=places.__getitem__)
