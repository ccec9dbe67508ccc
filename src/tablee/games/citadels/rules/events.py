"""The log's events, and the words that they share with views."""

from typing import TYPE_CHECKING, Literal

from typing_extensions import TypeAliasType, TypedDict

from tablee.games.citadels.rules import components

if TYPE_CHECKING:
    CharacterId = str
    DistrictId = str
    BuildingId = str
    Colour = str
else:
    # Read from the components, so that the page's types name every card.
    CharacterId = TypeAliasType("CharacterId", Literal[*components.CHARACTER_BY_KEY])
    DistrictId = TypeAliasType("DistrictId", Literal[*components.DISTRICT_BY_KEY])
    BuildingId = TypeAliasType("BuildingId", Literal[*components.BUILDING_BY_KEY])
    Colour = TypeAliasType("Colour", Literal[*components.COLOURS])

Part = TypeAliasType("Part", Literal["full", "resumed", "witch", "bewitched", "hospital"])
Choice = Literal["picked", "dropped"]
Announcement = Literal["killed", "marked", "bewitched", "resumed"]
Stowing = Literal["kept", "discarded", "exhibited", "searched"]
Handing = Literal["stole", "gave"]


class _BySeat(TypedDict):
    seat: int


class _AtSeat(_BySeat):
    target: int


class Omitted(TypedDict):
    type: Literal["omitted"]
    district: DistrictId


class RoundBegun(_BySeat):
    type: Literal["round_began"]
    round: int


class FaceDown(TypedDict):
    type: Literal["face_down"]


class Absent(TypedDict):
    type: Literal["face_up", "silent"]
    character: CharacterId


class Chosen(_BySeat):
    type: Choice
    character: CharacterId | None
    packet: list[CharacterId] | None


class Called(_BySeat):
    type: Literal["called"]
    character: CharacterId
    part: Part


class CharacterEvent(_BySeat):
    type: Announcement | Literal["unmasked"]
    character: CharacterId


class Thanked(_AtSeat):
    type: Literal["thanked"]


class Robbed(_AtSeat):
    type: Literal["robbed"]
    character: CharacterId
    gold: int


class Crowned(_BySeat):
    type: Literal["crowned"]
    previous: int


class Protected(_BySeat):
    type: Literal["protected"]


class Gained(_BySeat):
    type: Literal["gained"]
    gold: int
    source: str


class Paid(_AtSeat):
    type: Literal["paid"]
    gold: int
    reason: str


class Drew(_BySeat):
    type: Literal["drew"]
    count: int
    source: str
    districts: list[DistrictId] | None


class DistrictEvent(_BySeat):
    type: Stowing | Literal["recovered", "decorated"]
    district: DistrictId | None


class Handed(_AtSeat):
    type: Handing
    district: DistrictId | None


class Swapped(_AtSeat):
    type: Literal["swapped"]
    gave: int
    took: int
    given: list[DistrictId] | None
    taken: list[DistrictId] | None


class Looked(_AtSeat):
    type: Literal["looked"]
    count: int
    districts: list[DistrictId] | None


class Built(_BySeat):
    type: Literal["built"]
    district: DistrictId
    price: int


class Destroyed(_AtSeat):
    type: Literal["destroyed"]
    district: DistrictId
    decorated: bool
    price: int
    by: str


class Exchanged(_AtSeat):
    type: Literal["exchanged"]
    taken: DistrictId
    given: DistrictId
    price: int


class Rang(_BySeat):
    type: Literal["rang"]
    size: int


class BellFell(TypedDict):
    type: Literal["bell_fell"]
    size: int


class Completed(_BySeat):
    type: Literal["completed"]
    first: bool


class Passed(_BySeat):
    type: Literal["passed"]
    step: str


class Ended(TypedDict):
    type: Literal["ended"]
    round: int


_Course = Omitted | RoundBegun | FaceDown | Absent | Chosen | Called | Passed | Ended
_Powers = CharacterEvent | Thanked | Robbed | Crowned | Protected | Gained | Paid
_Cards = Drew | DistrictEvent | Handed | Swapped | Looked
_Cities = Built | Destroyed | Exchanged | Rang | BellFell | Completed
Event = _Course | _Powers | _Cards | _Cities
