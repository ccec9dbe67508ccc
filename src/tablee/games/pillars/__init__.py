"""Les Piliers de la Terre."""

from tablee.core.ruleset import Ruleset
from tablee.games.pillars.bot.tactics import PillarsTactics
from tablee.games.pillars.direct import DirectEncoding
from tablee.games.pillars.rules.components import LATEST_VERSION
from tablee.games.pillars.rules.moves import MOST_PLAYERS
from tablee.games.pillars.rules.options import check_options, default_options
from tablee.games.pillars.state import Pillars

RULES = Ruleset(
    name="pillars",
    players=range(2, MOST_PLAYERS + 1),
    version=LATEST_VERSION,
    defaults=default_options,
    check=check_options,
    start=Pillars,
    tactics=PillarsTactics(),
    encoding=DirectEncoding,
)
