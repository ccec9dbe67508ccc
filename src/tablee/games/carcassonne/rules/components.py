"""The box: every kind of tile, at rotation 0, and the figures."""

from typing import Final

from tablee.games.carcassonne.rules.additions.tiles import INNS, RIVER, TRADERS, WITH_A_GARDEN
from tablee.games.carcassonne.rules.events import Figure, Goods
from tablee.games.carcassonne.rules.tile import Tile

BASE: Final = [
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


def _gardens(tiles: list[Tile]) -> list[Tile]:
    return [tile.with_garden() for tile in tiles if tile.letter in WITH_A_GARDEN.split()]


_LAND: Final = BASE + INNS + TRADERS
TILES: Final = _LAND + _gardens(_LAND) + _gardens(RIVER) + RIVER

# Everywhere else, a tile is its index in this list.
LETTERS: Final = [tile.letter for tile in TILES]
TILE_KINDS: Final = len(TILES)
START_TILE: Final = LETTERS.index("D")
SPRING: Final = LETTERS.index("RV1")
LAKE: Final = LETTERS.index("RV10")
FIRST_RIVER_TILE: Final = LETTERS.index("RV9G")

FOLLOWERS_EACH: Final = 7
PLAIN: Final = 0
BIG: Final = 1
BUILDER: Final = 2
PIG: Final = 3
ABBOT: Final = 4
FIGURES: Final[list[Figure]] = ["follower", "big", "builder", "pig", "abbot"]
GOODS: Final[list[Goods]] = ["cloth", "grain", "wine"]
