"""The additions' tiles, at rotation 0. A field that reaches no side has an empty name."""

from typing import Final

from tablee.games.carcassonne.rules.tile import Tile

# One line a tile, however long, so that they can be checked against the printed ones.
# ruff: noqa: E501
# fmt: off
INNS: Final = [
    Tile("IC1", 2, cities=["N E S W"], mark="cathedral"),
    Tile("IC2", 1, roads=["E", "W"], fields={"NNW NNE ENE WNW": [], "ESE SSE SSW WSW": []}, monastery=True),
    Tile("IC3", 1, cities=["N", "E", "S", "W"], fields={"": [0, 1, 2, 3]}),
    Tile("IC4", 1, cities=["N", "E", "W"], fields={"SSE SSW": [0, 1, 2]}),
    Tile("IC5", 1, cities=["N", "S"], roads=["E", "W"], fields={"ENE": [0], "ESE": [1], "WSW": [1], "WNW": [0]}),
    Tile("IC6", 1, cities=["N W", "S"], fields={"ENE ESE": [0, 1]}, pennant=True),
    Tile("IC7", 1, cities=["N"], fields={"ENE ESE": [0], "SSE SSW WSW WNW": [0]}),
    Tile("IC8", 1, cities=["N"], roads=["S"], fields={"ENE ESE SSE": [0], "SSW WSW WNW": [0]}),
    Tile("IC9", 1, cities=["N W"], roads=["E"], fields={"ENE": [0], "ESE SSE SSW": [0]}),
    Tile("IC10", 1, cities=["E W"], roads=["N", "S"], fields={"NNW": [0], "NNE": [0], "SSE": [0], "SSW": [0]}, pennant=True),
    Tile("IC11", 1, cities=["N W"], roads=["S"], fields={"ENE ESE SSE": [0], "SSW": [0]}, mark="inn"),
    Tile("IC12", 1, cities=["N"], roads=["S W"], fields={"ENE ESE SSE WNW": [0], "SSW WSW": []}, mark="inn"),
    Tile("IC13", 1, cities=["N W"], roads=["E S"], fields={"ENE SSW": [0], "ESE SSE": []}, pennant=True, mark="inn"),
    Tile("IC14", 1, roads=["E", "S", "W"], fields={"NNW NNE ENE WNW": [], "ESE SSE": [], "SSW WSW": []}, mark="inn"),
    Tile("IC15", 1, roads=["E W"], fields={"NNW NNE ENE WNW": [], "ESE SSE SSW WSW": []}, mark="inn"),
    Tile("IC16", 1, roads=["S W"], fields={"NNW NNE ENE ESE SSE WNW": [], "SSW WSW": []}, mark="inn"),
    Tile("IC17", 1, roads=["N W", "E S"], fields={"NNW WNW": [], "NNE ENE SSW WSW": [], "ESE SSE": []}),
]

TRADERS: Final = [
    Tile("TB1", 1, cities=["N W"], fields={"ENE ESE SSE SSW": [0]}, goods="grain"),
    Tile("TB2", 1, cities=["N W"], fields={"ENE ESE SSE SSW": [0]}, goods="wine"),
    Tile("TB3", 1, cities=["E W", "S"], fields={"NNW NNE": [0], "": [0, 1]}, goods="cloth"),
    Tile("TB4", 1, cities=["E W", "S"], fields={"NNW NNE": [0], "": [0, 1]}, goods="wine"),
    Tile("TB5", 1, cities=["N E W"], fields={"SSE SSW": [0]}, goods="grain"),
    Tile("TB6", 1, cities=["N W", "E", "S"], fields={"": [0, 1, 2]}, goods="cloth"),
    Tile("TB7", 1, cities=["N W"], roads=["E", "S"], fields={"ENE": [0], "ESE": [0], "SSE": [0], "SSW": [0]}, goods="cloth"),
    Tile("TB8", 1, cities=["N W"], roads=["E", "S"], fields={"ENE": [0], "ESE SSE": [0], "SSW": [0]}, goods="wine"),
    Tile("TB9", 1, cities=["N W", "S"], roads=["E"], fields={"ENE": [0], "ESE": [0, 1]}, goods="cloth"),
    Tile("TB10", 1, cities=["N W", "S"], roads=["E"], fields={"ENE": [0], "ESE": [0, 1]}, goods="grain"),
    Tile("TB11", 1, cities=["N W"], roads=["E"], fields={"ENE": [0], "ESE SSE SSW": [0]}, goods="cloth"),
    Tile("TB12", 1, cities=["N W"], roads=["E"], fields={"ENE": [0], "ESE": [0], "SSE SSW": [0]}, goods="wine"),
    Tile("TB13", 1, cities=["N E W"], roads=["S"], fields={"SSE": [0], "SSW": [0]}, goods="wine"),
    Tile("TB14", 1, cities=["N W", "E S"], fields={"": [0, 1]}, goods="wine"),
    Tile("TB15", 1, cities=["E W"], fields={"NNW NNE": [0], "SSE SSW": [0]}, goods="wine"),
    Tile("TB16", 1, cities=["N"], roads=["E"], fields={"ENE": [0], "ESE SSE SSW WSW WNW": [0]}),
    Tile("TB17", 1, cities=["E W"], roads=["S"], fields={"NNW NNE": [0], "SSE": [0], "SSW": [0]}, goods="grain"),
    Tile("TB18", 1, cities=["E W"], roads=["S"], fields={"NNW NNE": [0], "SSE": [0], "SSW": [0]}, goods="wine"),
    Tile("TB19", 1, cities=["E W"], roads=["N", "S"], fields={"NNW": [0], "NNE": [0], "SSE": [0], "SSW": [0]}, goods="wine"),
    Tile("TB20", 1, roads=["E", "S", "W"], fields={"NNW NNE ENE WNW": [], "ESE SSE": [], "SSW WSW": []}, monastery=True),
    Tile("TB21", 1, cities=["N W"], roads=["S"], fields={"ENE ESE SSE": [0], "SSW": [0]}, goods="grain"),
    Tile("TB22", 1, cities=["N W"], roads=["S"], fields={"ENE ESE": [0], "SSE": [0], "SSW": [0]}, goods="grain"),
    Tile("TB23", 1, cities=["N"], roads=["S", "W"], fields={"ENE ESE SSE": [0], "SSW WSW": [], "WNW": [0]}),
    Tile("TB24", 1, roads=["N S", "E W"], fields={"NNW WNW": [], "NNE ENE": [], "ESE SSE": [], "SSW WSW": []}),
]

RIVER: Final = [
    Tile("RV1", 1, fields={"NNW NNE ENE ESE SSE SSW WSW WNW": []}, river="E"),
    Tile("RV2", 1, cities=["N", "S"], fields={"ENE WNW": [0], "ESE WSW": [1]}, river="E W"),
    Tile("RV3", 1, cities=["N"], roads=["S"], fields={"ENE": [0], "ESE SSE": [], "SSW WSW": [], "WNW": [0]}, river="E W"),
    Tile("RV4", 1, roads=["S"], fields={"NNW NNE ENE WNW": [], "ESE SSE": [], "SSW WSW": []}, monastery=True, river="E W"),
    Tile("RV5", 1, roads=["E W"], fields={"NNW WNW": [], "NNE ENE": [], "ESE SSE": [], "SSW WSW": []}, river="N S"),
    Tile("RV6", 2, fields={"NNW NNE ENE WNW": [], "ESE SSE SSW WSW": []}, river="E W"),
    Tile("RV7", 1, cities=["N W"], fields={"ENE SSW": [0], "ESE SSE": []}, river="E S"),
    Tile("RV8", 1, roads=["N E"], fields={"NNW ESE SSE WNW": [], "NNE ENE": [], "SSW WSW": []}, river="S W"),
    Tile("RV9", 2, fields={"NNW NNE ENE ESE SSE WNW": [], "SSW WSW": []}, river="S W"),
    Tile("RV10", 1, fields={"NNW NNE ENE ESE SSE SSW WSW WNW": []}, river="W"),
]

# With the abbot, one copy of each of these has a garden.
WITH_A_GARDEN: Final = "E H I M N R U V IC3 IC15 TB8 TB11 RV9"
