"""The options: their defaults, their checks, and the form in which the rules read them."""

from collections.abc import Mapping
from typing import Final, final

from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote
from tablee.core.move import Move
from tablee.core.options import LONGEST_LIST, between, flag, one_of, whole
from tablee.games.aztec.rules.components import (
    DUOS,
    FACE_NAMED,
    FACES,
    LARGEST_FACE,
    MOST_ARTEFACT_POINTS,
    ROUNDS,
    Face,
)
from tablee.games.aztec.rules.moves import TAKES

_MOST_COPIES: Final = 9
_MOST_WEIGHT: Final = 99
_MOST_STONE_COST: Final = 3
_DEFAULT_DECK: Final = {face.text: 1 if face.size == LARGEST_FACE else 2 for face in FACES}
_DUO_NAMES: Final = [duo.text for duo in DUOS]
_POINT_NAMES: Final = [str(points) for points in range(MOST_ARTEFACT_POINTS + 1)]


def default_options(players: int) -> Data:
    return {
        "deck": _DEFAULT_DECK.copy(),
        "duos": _DUO_NAMES.copy(),
        "artefacts": {"1": 28, "2": 14},
        "stone_cost": 1,
        "bluff": "any",
        "empty_giver": "supply",
        "share_jewels": False,
        "tiebreak": "stones",
    }


def check_options(players: int, options: Data) -> Data:
    return {
        "deck": _check_deck(players, options["deck"]),
        "duos": _check_duos(players, options["duos"]),
        "artefacts": _check_artefacts(options["artefacts"]),
        "stone_cost": between("stone_cost", options["stone_cost"], 1, _MOST_STONE_COST),
        "bluff": one_of("bluff", options["bluff"], ("any", "same_count")),
        "empty_giver": one_of("empty_giver", options["empty_giver"], ("supply", "nothing")),
        "share_jewels": flag("share_jewels", options["share_jewels"]),
        "tiebreak": one_of("tiebreak", options["tiebreak"], ("stones", "none")),
    }


def _check_deck(players: int, given: object) -> dict[str, int]:
    if not isinstance(given, Mapping):
        raise BadSetup("deck_shape", option="deck", value=quote(given))
    deck: dict[str, int] = {}
    for face, copies in given.items():
        if face not in FACE_NAMED:
            raise BadSetup("deck_face", option="deck", face=quote(face))
        plain = type(copies) is int and 0 <= copies <= _MOST_COPIES  # Spares a new game 27 calls.
        deck[face] = copies if plain else between("deck", copies, 0, _MOST_COPIES)
    cards = sum(deck.values())
    if cards < ROUNDS * players:
        raise BadSetup(
            "deck_too_small", option="deck", cards=cards, least=ROUNDS * players, players=players
        )
    return {face.text: deck[face.text] for face in FACES if face.text in deck}


def _check_duos(players: int, given: object) -> list[str]:
    if not isinstance(given, list | tuple):
        raise BadSetup("duos_shape", option="duos", value=quote(given))
    if len(given) > LONGEST_LIST:
        raise BadSetup("too_many_duos", option="duos", duos=len(given), most=LONGEST_LIST)
    for duo in given:
        if not isinstance(duo, str) or duo not in _DUO_NAMES:
            raise BadSetup("bad_option", option="duos", value=quote(duo), allowed=_DUO_NAMES.copy())
    if len(given) < players:
        raise BadSetup("too_few_duos", option="duos", duos=len(given), players=players)
    return list(given)


def _check_artefacts(given: object) -> dict[str, int]:
    """Points may be numbers or, as JSON writes keys, digits."""
    if not isinstance(given, Mapping) or len(given) == 0:
        raise BadSetup("artefacts_shape", option="artefacts", value=quote(given))
    weights: dict[str, int] = {}
    for points, weight in given.items():
        name = points if isinstance(points, str) else quote(whole(points))
        if name not in _POINT_NAMES or name in weights:
            raise BadSetup(
                "artefact_points", option="artefacts", points=quote(points), most=_POINT_NAMES[-1]
            )
        weights[name] = between("artefacts", weight, 1, _MOST_WEIGHT)
    return {name: weights[name] for name in sorted(weights)}


@final
class Variant:
    """Checked options, as the rules read them. All the copies of a game share one."""

    def __init__(self, options: Data) -> None:
        self._options: Final = options
        deck: dict[str, int] = options["deck"]
        duos: list[str] = options["duos"]
        artefacts: dict[str, int] = options["artefacts"]
        # Copies by face, copies by duo, and weights by points.
        self.deck: Final = [deck.get(face.text, 0) for face in FACES]
        self.duos: Final = [duos.count(name) for name in _DUO_NAMES]
        self.artefacts: Final = [artefacts.get(name, 0) for name in _POINT_NAMES]
        self.artefact_worth: Final = sum(
            points * weight for points, weight in enumerate(self.artefacts)
        ) / sum(self.artefacts)
        self.faces: Final = [face for face in FACES if self.deck[face.index] > 0]
        self.stone_cost: Final[int] = options["stone_cost"]
        self.same_count: Final[bool] = options["bluff"] == "same_count"
        self.supply_pays_for_empty_giver: Final[bool] = options["empty_giver"] == "supply"
        self.share_jewels: Final[bool] = options["share_jewels"]
        self.stones_break_ties: Final[bool] = options["tiebreak"] == "stones"
        self._claims: Final = [
            [face for face in self.faces if face.size == size] if self.same_count else self.faces
            for size in range(LARGEST_FACE + 1)
        ]
        self._takes: Final[list[list[Move]]] = [
            [TAKES[face.index] for face in claims] for claims in self._claims
        ]

    def claims(self, card: Face) -> list[Face]:
        """What a seat that holds `card` may claim."""
        return self._claims[card.size]

    def takes(self, card: Face) -> list[Move]:
        return self._takes[card.size]

    def __reduce__(self) -> tuple[object, ...]:
        return (Variant, (self._options,))
