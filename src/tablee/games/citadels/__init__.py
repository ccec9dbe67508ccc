"""Citadelles, with La Cité sombre."""

from tablee.core.ruleset import Ruleset
from tablee.core.tactics import Tactics
from tablee.games.citadels.options import check_options, default_options
from tablee.games.citadels.state import Citadels

RULES = Ruleset(
    name="citadels",
    players=range(2, 9),
    version=1,
    defaults=default_options,
    check=check_options,
    start=Citadels,
    tactics=Tactics([1.0]),
)
