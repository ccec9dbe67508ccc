"""Every move, made once."""

from typing import Final, final

from tablee.core.move import Move
from tablee.core.seats import MOST_SEATS, NOBODY
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.components import Building, Character, District

MOVE_BY_TEXT: Final[dict[str, "Action"]] = {}


class Verb:
    """The first word of a move. Verbs compare by identity."""

    def __init__(self, word: str) -> None:
        self.word: Final = word


@final
class Action(Move):
    """A verb and what it names. The fields that a verb does not use mean nothing."""

    def __init__(
        self,
        verb: Verb,
        complement: str = "",
        *,
        seat: int = NOBODY,
        building: Building = cards.BUILDINGS[0],
        character: Character = cards.ASSASSIN,
    ) -> None:
        super().__init__(f"{verb.word} {complement}".strip())
        self.verb: Final = verb
        self.seat: Final = seat
        self.building: Final = building
        self.district: Final = building.district
        self.character: Final = character
        self.number: Final = len(MOVE_BY_TEXT)
        MOVE_BY_TEXT[self.text] = self


@final
class DistrictVerb(Verb):
    def __init__(self, word: str, districts: list[District]) -> None:
        super().__init__(word)
        self._moves: Final[list[Action | None]] = [
            Action(self, district.key, building=cards.plain(district))
            if district in districts
            else None
            for district in cards.DISTRICTS
        ]

    def of(self, district: District) -> Action:
        move = self._moves[district.index]
        assert move is not None
        return move

    def each(self, held: list[District]) -> list[Move]:
        """One move per name among cards that are in table order."""
        moves: list[Move] = []
        for at, card in enumerate(held):
            if at == 0 or card is not held[at - 1]:
                moves.append(self.of(card))
        return moves


@final
class CharacterVerb(Verb):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self._moves: Final = [Action(self, card.key, character=card) for card in cards.CHARACTERS]

    def of(self, character: Character) -> Action:
        return self._moves[character.index]


@final
class SeatVerb(Verb):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self._moves: Final = [Action(self, str(seat), seat=seat) for seat in range(MOST_SEATS)]

    def of(self, seat: int) -> Action:
        return self._moves[seat]


class BuildingVerb(Verb):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self._moves: Final = [Action(self, built.key, building=built) for built in cards.BUILDINGS]

    def of(self, building: Building) -> Action:
        return self._moves[building.index]


@final
class TargetVerb(Verb):
    """Names a district in a seat's city."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self._moves: Final = [
            [
                Action(self, f"{seat} {built.key}", seat=seat, building=built)
                for built in cards.BUILDINGS
            ]
            for seat in range(MOST_SEATS)
        ]

    def of(self, seat: int, building: Building) -> Action:
        return self._moves[seat][building.index]


OMIT: Final = DistrictVerb("omit", cards.BASE_PURPLES)
DRAW: Final = DistrictVerb("draw", cards.DISTRICTS)
FACE_UP: Final = CharacterVerb("faceup")
FACE_DOWN: Final = CharacterVerb("facedown")

PICK: Final = CharacterVerb("pick")
DROP: Final = CharacterVerb("drop")
KILL: Final = CharacterVerb("kill")
ROB: Final = CharacterVerb("rob")
BEWITCH: Final = CharacterVerb("bewitch")

KEEP_CARD: Final = DistrictVerb("keep", cards.DISTRICTS)
BUILD: Final = DistrictVerb("build", cards.DISTRICTS)
DISCARD: Final = DistrictVerb("discard", cards.DISTRICTS)
STEAL: Final = DistrictVerb("steal", cards.DISTRICTS)
GIVE: Final = DistrictVerb("give", cards.DISTRICTS)
DECORATE: Final = DistrictVerb("decorate", cards.DISTRICTS)
USE: Final = DistrictVerb("use", [cards.LABORATORY, cards.SMITHY, cards.ARMORY, cards.MUSEUM])

SWAP: Final = SeatVerb("swap")
LOOK: Final = SeatVerb("look")
CROWN: Final = SeatVerb("crown")

DESTROY: Final = TargetVerb("destroy")
CLAIM: Final = TargetVerb("claim")
OFFER: Final = BuildingVerb("offer")

TAKE: Final = Verb("take")
TAKE_GOLD: Final = Action(TAKE, "gold")
TAKE_CARDS: Final = Action(TAKE, "cards")
SAIL: Final = Verb("sail")
SAIL_GOLD: Final = Action(SAIL, "gold")
SAIL_CARDS: Final = Action(SAIL, "cards")
GIVE_GOLD: Final = Action(Verb("give"), "gold")
INCOME: Final = Action(Verb("income"))
TITHE: Final = Action(Verb("tithe"))
REDRAW: Final = Action(Verb("redraw"))
RECOVER: Final = Action(Verb("recover"))
RING: Final = Action(Verb("ring"))
PASS: Final = Action(Verb("pass"))
END: Final = Action(Verb("end"))

CHANCE_VERBS: Final[list[Verb]] = [OMIT, DRAW, FACE_UP, FACE_DOWN]
NAMING_VERBS: Final[list[Verb]] = [KILL, ROB, BEWITCH]
