"""Les Piliers de la Terre."""

from tablee.core.options import flag
from tablee.core.ruleset import Ruleset
from tablee.games.pillars.encoding import PillarsEncoding
from tablee.games.pillars.figures import LATEST_VERSION
from tablee.games.pillars.moves import MOST_PLAYERS
from tablee.games.pillars.state import Pillars
from tablee.games.pillars.tactics import PillarsTactics

RULES = Ruleset(
    name="pillars",
    players=range(2, MOST_PLAYERS + 1),
    version=LATEST_VERSION,
    defaults=lambda players: {"dm": False},
    check=lambda players, options: {"dm": flag("dm", options["dm"])},
    start=Pillars,
    tactics=PillarsTactics(),
    encoding=PillarsEncoding,
)
