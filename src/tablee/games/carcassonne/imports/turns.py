"""A game as another program tells it."""

from dataclasses import dataclass, field

from tablee.core.data import Data


@dataclass
class Turn:
    tile: str
    # Its square and rotation, as `place` takes them. None for a tile that was discarded.
    placement: str | None
    # What follows `follower`. None if the file stops before that choice.
    figure: str | None = None
    # Who played, and the scores before the turn, where the file says so.
    seat: int | None = None
    scores: list[int] | None = None


@dataclass
class ForeignGame:
    names: list[str]
    options: Data
    turns: list[Turn] = field(default_factory=list)
    # Whether a discarded tile has a turn of its own, or leaves no trace.
    lists_discards: bool = True
    # The scores at the end, and those if the game were scored where it stops.
    final_scores: list[int] | None = None
    scores_if_ended: dict[int, int] = field(default_factory=dict)
    resigned: int | None = None
