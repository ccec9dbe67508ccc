"""Carcassonne, the base game."""

from tablee.core.data import Data
from tablee.core.options import flag, one_of
from tablee.core.ruleset import Ruleset
from tablee.games.carcassonne.encoding import CarcassonneEncoding
from tablee.games.carcassonne.state import Carcassonne
from tablee.games.carcassonne.tactics import CarcassonneTactics


def _defaults(players: int) -> Data:
    return {"farmers": True, "two_tile_city": 4, "hand": 1, "aids": True}


def _check(players: int, options: Data) -> Data:
    return {
        "farmers": flag("farmers", options["farmers"]),
        "two_tile_city": one_of("two_tile_city", options["two_tile_city"], (4, 2)),
        "hand": one_of("hand", options["hand"], (1, 2, 3)),
        "aids": flag("aids", options["aids"]),
    }


RULES = Ruleset(
    name="carcassonne",
    players=range(2, 6),
    version=1,
    defaults=_defaults,
    check=_check,
    start=Carcassonne,
    tactics=CarcassonneTactics(),
    encoding=CarcassonneEncoding,
)
