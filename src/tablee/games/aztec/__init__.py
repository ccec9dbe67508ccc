"""Aztec: five rounds of taking jewels, honestly or not, and of judging a rival."""

from tablee.core.ruleset import Ruleset
from tablee.games.aztec.bot.tactics import AztecTactics
from tablee.games.aztec.direct import DirectEncoding
from tablee.games.aztec.rules.components import FEWEST_PLAYERS, MOST_PLAYERS
from tablee.games.aztec.rules.options import check_options, default_options
from tablee.games.aztec.state import Aztec

RULES = Ruleset(
    name="aztec",
    players=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    version=1,
    defaults=default_options,
    check=check_options,
    start=Aztec,
    tactics=AztecTactics(),
    encoding=DirectEncoding,
)
