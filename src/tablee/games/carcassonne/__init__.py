"""Carcassonne, with Inns and Cathedrals, Traders and Builders, the River and the Abbot."""

from tablee.core.ruleset import Ruleset
from tablee.games.carcassonne.bot.tactics import CarcassonneTactics
from tablee.games.carcassonne.direct import DirectEncoding
from tablee.games.carcassonne.rules.options import (
    ADDITIONS,
    MOST_PLAYERS,
    check_options,
    default_options,
)
from tablee.games.carcassonne.state import Carcassonne

RULES = Ruleset(
    name="carcassonne",
    players=range(2, MOST_PLAYERS + 1),
    version=1,
    defaults=default_options,
    check=check_options,
    start=Carcassonne,
    tactics=CarcassonneTactics(),
    encoding=DirectEncoding,
    additions=ADDITIONS,
    needs={MOST_PLAYERS: {"inns": True}},
)
