"""The networks, with the names of what each is told and of what it values."""

from typing import Final

from tablee.core.learned import Names
from tablee.core.model import Model
from tablee.core.network import Network
from tablee.games.pillars.rules import names, steps
from tablee.games.pillars.rules.components import ROUNDS

# No later advantage, and no craftsman of round 6, is ever held as a round begins.
HELD_ADVANTAGES: Final = names.EXEMPTION + 1
EARLIER_CRAFTSMEN: Final = len(names.CRAFTSMEN) - 4

_TABLE: Final = [*[f"round_{n + 1}" for n in range(ROUNDS)], "two_players", "three_at_most"]
_GOODS: Final = (
    "gold_to_8 gold_to_18 gold sand wood stone stone_to_2 metal metal_to_2 workforce walled "
    "first_player turn_order craftsmen output output_with_2_more output_with_4_more typical_output"
)
_ASSETS: Final = [
    *_GOODS.split(),
    *names.ADVANTAGES[:HELD_ADVANTAGES],
    *names.CRAFTSMEN[:EARLIER_CRAFTSMEN],
]
SEAT: Final = Network("seat", [*_TABLE, *_ASSETS, *[f"{name}_later" for name in _ASSETS]], 24)
DOUBT: Final = Network("doubt", _TABLE, 8)

_SITUATION: Final = (
    "rounds_left gold_to_8 gold purse sand wood stone metal more_sand more_wood more_stone "
    "more_metal workers bag price parked rival_bags rival_gold rivals_drafting cards_left "
    "team_full turn_order traders at_market reviewing placing_free"
)
_TRAITS: Final = Names()
JUDGED: Final = _TRAITS.add(*[f"judged_{name}_{at}" for at, name in enumerate(steps.NAMES)])
FAVOURITE: Final = _TRAITS.add("favourite")
WAIT: Final = _TRAITS.add("wait")
RESOURCE_CARD: Final = _TRAITS.add(*names.RESOURCE_CARDS)
WORKERS_STRANDED: Final = _TRAITS.add("workers_stranded")
CARD_GAIN: Final = _TRAITS.add("card_gain")
CRAFTSMAN: Final = _TRAITS.add(*names.CRAFTSMEN)
HIRING: Final = _TRAITS.add("hiring", "hiring_gain")
SPACE: Final = _TRAITS.add(*[f"place_{name}" for name in names.SPACES])
SPACE_JUDGED: Final = _TRAITS.add(*[f"judged_{name}" for name in names.SPACES])
ADVANTAGE: Final = _TRAITS.add(*[f"win_{name}" for name in names.ADVANTAGES])
BY_REMIGIUS: Final = _TRAITS.add("by_remigius")
REJECTED: Final = _TRAITS.add("reject_rival", "reject_own", "rival_cannot_pay")
CUBES: Final = _TRAITS.add(*[f"get_{name}" for name in names.RESOURCES])
SOLD: Final = _TRAITS.add(*[f"sell_{name}" for name in names.RESOURCES])
SHELTER: Final = _TRAITS.add("protect", "play_thomas", "play_exemption")
DRAFT: Final = Network("draft", [*_TABLE, *_SITUATION.split()], 16, _TRAITS.names)
BOARD: Final = Network("board", [*_TABLE, *_SITUATION.split()], 16, _TRAITS.names)

MODEL: Final = Model("pillars", SEAT, DOUBT, DRAFT, BOARD)
