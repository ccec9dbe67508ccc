"""Every move of the game, made once."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from tablee.core.move import Move
from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import MARKET_STOCK, TAX_DIE

MOST_PLAYERS: Final = 4
# No craftsman works more often, hammer included, and nobody can gather more of one resource.
MOST_USES: Final = 9
MOST_SOLD: Final = 24


class Action(Move):
    """`verb` is the first word of the notation; `what` and `count` stand for the next two."""

    def __init__(self, text: str, verb: int, what: int, count: int) -> None:
        super().__init__(text)
        self.verb: Final = verb
        self.what: Final = what
        self.count: Final = count


TAKES_RESOURCES: Final = 0
TAKES_CRAFTSMAN: Final = 1
PLACES: Final = 2
PLACES_BY_REMIGIUS: Final = 3
BUYS: Final = 4
SELLS: Final = 5
USES: Final = 6
DROPS: Final = 7
# The step alone tells what these do.
OTHER: Final = 8

DECISIONS: Final[dict[str, Action]] = {}
OUTCOMES: Final[dict[str, Action]] = {}


def _decision(text: str, verb: int = OTHER, what: int = 0, count: int = 0) -> Move:
    DECISIONS[text] = Action(text, verb, what, count)
    return DECISIONS[text]


def _outcome(text: str, what: int, other: int = 0) -> Move:
    OUTCOMES[text] = Action(text, OTHER, what, other)
    return OUTCOMES[text]


def _each(pattern: str, keys: Sequence[str], verb: int = OTHER) -> list[Move]:
    return [_decision(pattern.format(key), verb, what) for what, key in enumerate(keys)]


def _counted(word: str, keys: Sequence[str], verb: int, most: int) -> list[list[Move]]:
    """By `what`, then by `count` - 1."""
    return [
        [_decision(f"{word} {key} {count}", verb, what, count) for count in range(1, most + 1)]
        for what, key in enumerate(keys)
    ]


def _pairs(word: str, keys: list[str], among: list[int]) -> list[Move]:
    return [_outcome(f"{word} {keys[a]} {keys[b]}", a, b) for a, b in combinations(among, 2)]


def _offers(round_number: int) -> list[Move]:
    among = [index for index, key in enumerate(names.CRAFTSMEN) if int(key[-1]) == round_number]
    return _pairs("offer", names.CRAFTSMEN, among)


TAKE_RESOURCES: Final = _each("take {}", names.RESOURCE_CARDS, TAKES_RESOURCES)
TAKE_CRAFTSMAN: Final = _each("take {}", names.CRAFTSMEN, TAKES_CRAFTSMAN)
PASS: Final = _decision("pass")
FIRE: Final = _each("fire {}", names.CRAFTSMEN)
ACCEPT: Final = _decision("accept")
REJECT: Final = _decision("reject")
PLACE: Final = _each("place {}", names.SPACES, PLACES)
PLACE_BY_REMIGIUS: Final = _each("place {} remigius", names.SPACES, PLACES_BY_REMIGIUS)
PARK: Final = _decision("park")
PROTECT: Final = _decision("protect")
CUBE: Final = _each("cube {}", names.RESOURCES[: names.METAL])
PLAY_THOMAS: Final = _decision("play thomas")
PLAY_EXEMPTION: Final = _decision("play exemption")
KEEP: Final = _decision("keep")
BUY: Final = _counted("buy", names.RESOURCES[: names.METAL], BUYS, MARKET_STOCK)
SELL: Final = _counted("sell", names.RESOURCES, SELLS, MOST_SOLD)
LEAVE: Final = _decision("leave")
USE: Final = _counted("use", names.CRAFTSMEN, USES, MOST_USES)
DONE: Final = _decision("done")
DROP: Final = _each("drop {}", names.RESOURCES, DROPS)

ADVANTAGE: Final = [
    _outcome(f"advantage {names.ADVANTAGES[card]}", card) for card in range(names.FESTIVITIES)
]
OFFER: Final = {number: _offers(number) for number in range(1, 7)}
OMIT: Final = _pairs("omit", names.RESOURCE_CARDS, list(range(len(names.RESOURCE_CARDS))))
EVENT: Final = [_outcome(f"event {key}", event) for event, key in enumerate(names.EVENTS)]
DRAW: Final = [_outcome(f"draw {seat}", seat) for seat in range(MOST_PLAYERS)]
_TAX: Final = {tax: _outcome(f"tax {tax}", tax) for tax in sorted(set(TAX_DIE))}
TAX_FACES: Final = [_TAX[tax] for tax in TAX_DIE]
