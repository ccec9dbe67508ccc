"""The box: 24 kinds of tile, at rotation 0, and the followers."""

from typing import Final


class Tile:
    """Each city, road and field is one segment, written as the sides or half-sides it reaches.

    A field maps to the indexes of the cities that it touches. A pennant is on the only city.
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
    ) -> None:
        self.letter: Final = letter
        self.copies: Final = copies
        self.cities: Final = cities or []
        self.roads: Final = roads or []
        self.fields: Final = fields or {}
        self.pennant: Final = pennant
        self.monastery: Final = monastery


TILES: Final = [
    Tile("A", 2, roads=["S"], fields={"NNW NNE ENE ESE SSE SSW WSW WNW": []}, monastery=True),
    Tile("B", 4, fields={"NNW NNE ENE ESE SSE SSW WSW WNW": []}, monastery=True),
    Tile("C", 1, cities=["N E S W"], pennant=True),
    Tile("D", 4, cities=["N"], roads=["E W"], fields={"ENE WNW": [0], "ESE SSE SSW WSW": []}),
    Tile("E", 5, cities=["N"], fields={"ENE ESE SSE SSW WSW WNW": [0]}),
    Tile("F", 2, cities=["E W"], fields={"NNW NNE": [0], "SSE SSW": [0]}, pennant=True),
    Tile("G", 1, cities=["E W"], fields={"NNW NNE": [0], "SSE SSW": [0]}),
    Tile("H", 3, cities=["N", "S"], fields={"ENE ESE WSW WNW": [0, 1]}),
    Tile("I", 2, cities=["N", "W"], fields={"ENE ESE SSE SSW": [0, 1]}),
    Tile("J", 3, cities=["N"], roads=["E S"], fields={"ENE SSW WSW WNW": [0], "ESE SSE": []}),
    Tile("K", 3, cities=["N"], roads=["S W"], fields={"ENE ESE SSE WNW": [0], "SSW WSW": []}),
    Tile(
        "L",
        3,
        cities=["N"],
        roads=["E", "S", "W"],
        fields={"ENE WNW": [0], "ESE SSE": [], "SSW WSW": []},
    ),
    Tile("M", 2, cities=["N W"], fields={"ENE ESE SSE SSW": [0]}, pennant=True),
    Tile("N", 3, cities=["N W"], fields={"ENE ESE SSE SSW": [0]}),
    Tile(
        "O", 2, cities=["N W"], roads=["E S"], fields={"ENE SSW": [0], "ESE SSE": []}, pennant=True
    ),
    Tile("P", 3, cities=["N W"], roads=["E S"], fields={"ENE SSW": [0], "ESE SSE": []}),
    Tile("Q", 1, cities=["N E W"], fields={"SSE SSW": [0]}, pennant=True),
    Tile("R", 3, cities=["N E W"], fields={"SSE SSW": [0]}),
    Tile("S", 2, cities=["N E W"], roads=["S"], fields={"SSE": [0], "SSW": [0]}, pennant=True),
    Tile("T", 1, cities=["N E W"], roads=["S"], fields={"SSE": [0], "SSW": [0]}),
    Tile("U", 8, roads=["E W"], fields={"NNW NNE ENE WNW": [], "ESE SSE SSW WSW": []}),
    Tile("V", 9, roads=["S W"], fields={"NNW NNE ENE ESE SSE WNW": [], "SSW WSW": []}),
    Tile(
        "W", 4, roads=["E", "S", "W"], fields={"NNW NNE ENE WNW": [], "ESE SSE": [], "SSW WSW": []}
    ),
    Tile(
        "X",
        1,
        roads=["N", "E", "S", "W"],
        fields={"NNW WNW": [], "NNE ENE": [], "ESE SSE": [], "SSW WSW": []},
    ),
]

# Everywhere else, a tile is its index in this list.
LETTERS: Final = [tile.letter for tile in TILES]
TILE_KINDS: Final = 24
START_TILE: Final = LETTERS.index("D")
TILES_IN_ALL: Final = sum(tile.copies for tile in TILES)
FOLLOWERS_EACH: Final = 7
