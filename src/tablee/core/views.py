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


class Row:
    """Annotates a list whose items have fixed places, which TypeScript then types as a tuple."""

    def __init__(self, **places: type[int | str]) -> None:
        self.items = [{"type": "integer" if kind is int else "string"} for kind in places.values()]

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, object]:
        length = len(self.items)
        return {"type": "array", "items": self.items, "minItems": length, "maxItems": length}
