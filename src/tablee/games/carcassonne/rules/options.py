"""The options: their defaults and their checks."""

from tablee.core.data import Data
from tablee.core.options import flag, one_of


def default_options(players: int) -> Data:
    return {"farmers": True, "two_tile_city": 4, "hand": 1, "aids": True}


def check_options(players: int, options: Data) -> Data:
    return {
        "farmers": flag("farmers", options["farmers"]),
        "two_tile_city": one_of("two_tile_city", options["two_tile_city"], (4, 2)),
        "hand": one_of("hand", options["hand"], (1, 2, 3)),
        "aids": flag("aids", options["aids"]),
    }
