"""Citadelles, with La Cité sombre."""

from tablee.core.ruleset import Ruleset
from tablee.games.citadels.encoding import CitadelsEncoding
from tablee.games.citadels.options import check_options, default_options
from tablee.games.citadels.state import Citadels
from tablee.games.citadels.tactics import CitadelsTactics

RULES = Ruleset(
    name="citadels",
    players=range(2, 9),
    version=2,
    defaults=default_options,
    check=check_options,
    start=Citadels,
    tactics=CitadelsTactics(),
    encoding=CitadelsEncoding,
)
