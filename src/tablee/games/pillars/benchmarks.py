"""What `tablee bench` times besides the engine."""

from collections.abc import Callable

from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import LATEST_VERSION, MOST_GOLD, figures_of
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.view.planner import Plan, best_plan

# The four whose every count is tried, two more who can take the hammer, and no shortage of goods.
_TEAM = ["glassblower4", "glassblower5", "organbuilder6", "woodworker1", "goldsmith6", "carpenter5"]
_PLAYER = Player(
    MOST_GOLD, [figures_of(LATEST_VERSION).craftsmen[names.CRAFTSMEN.index(key)] for key in _TEAM]
)
_PLAYER.cubes = [12, 12, 12, 8]


def worst_plan() -> Plan:
    return best_plan(_PLAYER, hammer=True, goldsmiths=True)


BENCHMARKS: dict[str, Callable[[], object]] = {"planner, worst position": worst_plan}
