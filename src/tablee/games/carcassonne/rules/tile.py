"""A kind of tile, as the box lists it."""

from typing import Final

from tablee.games.carcassonne.rules.events import Goods, Mark


class Tile:
    """Each city, road and field is one segment, written as the sides or half-sides it reaches.

    A field maps to the indexes of the cities that it touches. A pennant, goods or a cathedral is
    in the first city, and an inn on the first road.
    """

    def __init__(
        self,
        letter: str,
        copies: int,
        *,
        cities: list[str] | None = None,
        roads: list[str] | None = None,
        fields: dict[str, list[int]] | None = None,
        pennant: bool = False,
        monastery: bool = False,
        mark: Mark | None = None,
        goods: Goods | None = None,
        river: str = "",
        garden_of: str = "",
    ) -> None:
        self.letter: Final = letter
        self.copies: Final = copies
        self.cities: Final = cities or []
        self.roads: Final = roads or []
        self.fields: Final = fields or {}
        self.pennant: Final = pennant
        self.monastery: Final = monastery
        self.mark: Final[Mark | None] = mark
        self.goods: Final[Goods | None] = goods
        self.river: Final = river
        # The tile whose place it takes, if it is that tile with a garden.
        self.garden_of: Final = garden_of

    def with_garden(self) -> "Tile":
        return Tile(
            f"{self.letter}G",
            1,
            cities=self.cities,
            roads=self.roads,
            fields=self.fields,
            pennant=self.pennant,
            mark=self.mark,
            goods=self.goods,
            river=self.river,
            garden_of=self.letter,
        )
