"""What the core puts in every view. A game's own view type extends it."""

from typing_extensions import TypedDict


class BaseView(TypedDict):
    game: str
    players: int
    # None for a spectator.
    seat: int | None
    to_act: list[int]
    over: bool
    scores: list[int]
    winners: list[int]
    # Each seat's place, from 1; empty until the game is over.
    places: list[int]
