"""The networks, with the names of what each is told and of what it values."""

from typing import Final

from tablee.core.learned import Names
from tablee.core.model import Model
from tablee.core.network import Network
from tablee.games.citadels.bot.ratings import RATED
from tablee.games.citadels.bot.situation import SITUATION
from tablee.games.citadels.rules.components import CHARACTERS, HIGHEST_RANK
from tablee.games.citadels.rules.moves import GIVE_GOLD

_ASSETS: Final = (
    "score crown purse_to_3 purse_to_7 purse_to_14 useful_to_1 useful_to_3 useful_to_missing "
    "hand_cost dearest cheapest affordable bonuses colours_in_hand can_complete buildable "
    "unspent districts best_income yellow blue green red four_colours purple fragile helps"
)
_DOUBT: Final = "missing one_short two_short three_short rounds close gold two_characters players"
_KEYS: Final = [character.key for character in CHARACTERS]
_RANKS: Final = list(range(1, HIGHEST_RANK + 1))

SEAT: Final = Network(
    "seat",
    [
        *SITUATION.split(),
        *["future", "rounds_to_3", "lag_to_2", "lag"],
        *_ASSETS.split(),
        *[f"{name}_early" for name in _ASSETS.split()],
    ],
    40,
)
DOUBT: Final = Network("doubt", _DOUBT.split(), 8)

_OF_A_PICK: Final = Names()
PICKED: Final = _OF_A_PICK.add(*[f"pick_{key}" for key in _KEYS])
DROPPED: Final = _OF_A_PICK.add(*[f"drop_{key}" for key in _KEYS])
APPEAL: Final = _OF_A_PICK.add("appeal")
INCOME: Final = _OF_A_PICK.add("income")
INCOME_DENIED: Final = _OF_A_PICK.add("income_denied")
INCOME_DROPPED: Final = _OF_A_PICK.add("income_dropped")
RISKS: Final = _OF_A_PICK.add("killed", "appeal_killed", "gold_robbed")
BUILDS: Final = _OF_A_PICK.add("best_build", "builds", "builds_though_robbed")
DRAFT: Final = Network(
    "draft",
    [
        *SITUATION.split(),
        *["useful_cards", "best_build", "cheapest", "dearest", "builds"],
        *["choice", "last_choice", "second_pick"],
        *[f"rank_{rank}_{where}" for rank in _RANKS for where in ("offered", "face_up")],
    ],
    32,
    _OF_A_PICK.names,
)

_OF_A_STEP: Final = Names()
VERB: Final = _OF_A_STEP.add(
    *["give_gold" if verb is GIVE_GOLD.verb else verb.word for verb in RATED]
)
VERB_RATING: Final = _OF_A_STEP.add(*[f"{name}_rating" for name in _OF_A_STEP.names.copy()])
FAVOURITE: Final = _OF_A_STEP.add("favourite")
CARDS: Final = _OF_A_STEP.add("take_cards")
KILLED: Final = _OF_A_STEP.add(*[f"kill_rank_{rank}" for rank in _RANKS])
ROBBED: Final = _OF_A_STEP.add(*[f"rob_rank_{rank}" for rank in _RANKS])
_VICTIM: Final = ["held", "threat", "gold", "finishing"]
KILL_VICTIM: Final = _OF_A_STEP.add(*[f"kill_{name}" for name in _VICTIM])
ROB_VICTIM: Final = _OF_A_STEP.add(*[f"rob_{name}" for name in _VICTIM])
_CARD: Final = ["cost", "cheap", "extra", "affordable", "new_colour", "purple", "useless"]
CARD_HELD: Final = _OF_A_STEP.add(*[f"hold_{name}" for name in _CARD])
CARD_BUILT: Final = _OF_A_STEP.add(*[f"build_{name}" for name in _CARD])
RUIN: Final = _OF_A_STEP.add("ruin_value", "ruin_threat", "ruin_harm", "ruin_delay", "ruin_colour")
HAND: Final = _OF_A_STEP.add("rival_hand", "rival_threat")
TURN: Final = Network(
    "turn",
    [
        *SITUATION.split(),
        *["useful_to_1", "useful_to_4", "build_now", "build_with_gold", "cheapest", "dearest"],
        *["spare_gold", "income_due", "acted", "builds_left", "keeps_two"],
        *_KEYS,
    ],
    24,
    _OF_A_STEP.names,
)

MODEL: Final = Model("citadels", SEAT, DOUBT, DRAFT, TURN)
