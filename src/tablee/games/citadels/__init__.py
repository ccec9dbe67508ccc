"""Citadelles, with La Cité sombre."""

from tablee.core.ruleset import Ruleset
from tablee.games.citadels.bot.tactics import CitadelsTactics
from tablee.games.citadels.direct import DirectEncoding
from tablee.games.citadels.rules.options import PLAYERS, check_options, default_options
from tablee.games.citadels.state import Citadels

RULES = Ruleset(
    name="citadels",
    players=PLAYERS,
    version=2,
    defaults=default_options,
    check=check_options,
    start=Citadels,
    tactics=CitadelsTactics(),
    encoding=DirectEncoding,
)
