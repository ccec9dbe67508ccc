"""The networks, with the names of what each is told and of what it values."""

from typing import Final

from tablee.core.learned import Names
from tablee.core.model import Model
from tablee.core.network import Inputs, Network
from tablee.games.aztec.rules.components import ROUNDS
from tablee.games.aztec.rules.position import Position

_TABLE: Final = "rounds_left last_round three_players players stone_cost artefact_worth same_count"
_PROSPECTS: Final = (
    "second_colour_to_2 second_colour_to_4 first_colour_to_3 spare_for_duo stones_to_1 stones_to_2 "
    "stones_to_5 next_curses leads duos pair_duo best_gain usual_gain"
)
_SITUATION: Final = f"{_TABLE} stones_to_1 stones_to_2 stones_to_4 lead suspicion lying"


def put_table(inputs: Inputs, position: Position) -> None:
    left = ROUNDS - len(position.aftermaths)
    inputs.put(float(left))
    inputs.put_flag(left == 1)
    inputs.put_flag(position.players == 3)
    inputs.put(float(position.players - 4))
    inputs.put(float(position.variant.stone_cost - 1))
    inputs.put(min(position.variant.artefact_worth, 3.0))
    inputs.put_flag(position.variant.same_count)


SEAT: Final = Network(
    "seat", [*_TABLE.split(), *_PROSPECTS.split(), *[f"{n}_later" for n in _PROSPECTS.split()]], 16
)
DOUBT: Final = Network("doubt", _TABLE.split(), 8)

_OF_A_CLAIM: Final = Names()
TRUTH: Final = _OF_A_CLAIM.add("truth", "truth_doubted")
LIE: Final = _OF_A_CLAIM.add(
    *["gain", "rank", "top_rank", "size_2", "size_4", "impossible", "last_copy", "doubted"],
    *["gain_doubted", "one_colour"],
)
TAKE: Final = Network(
    "take", [*_SITUATION.split(), "card_rank", "card_size", "best_gain"], 16, _OF_A_CLAIM.names
)

_OF_A_VOTE: Final = Names()
_RIVAL: Final = "any doubt doubt_squared less_doubted threat threat_doubted rank noticed stones"
ACCUSATION: Final = _OF_A_VOTE.add(*[f"accuse_{name}" for name in _RIVAL.split()])
BELIEF: Final = _OF_A_VOTE.add(*[f"believe_{name}" for name in _RIVAL.split()])
VOTE: Final = Network(
    "vote", [*_SITUATION.split(), "lied", "doubted", "most_doubt"], 16, _OF_A_VOTE.names
)

MODEL: Final = Model("aztec", SEAT, DOUBT, TAKE, VOTE)
