"""The log's events, and the words that they share with views."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

Colour = TypeAliasType("Colour", Literal["B", "R", "Y"])
Step = TypeAliasType("Step", Literal["duo", "deal", "take", "vote", "artefact", "discard", "over"])
Verdict = TypeAliasType("Verdict", Literal["honest", "bluffed", "caught"])
Outcome = TypeAliasType(
    "Outcome", Literal["rightly_believed", "wrongly_believed", "rightly_accused", "wrongly_accused"]
)


class RoundBegun(TypedDict):
    type: Literal["round"]
    round: int


class SeatEvent(TypedDict):
    type: Literal["dealt_face_down", "discarded", "kept"]
    seat: int


class DuoDrawn(TypedDict):
    type: Literal["duo"]
    seat: int
    duo: str


class Dealt(TypedDict):
    type: Literal["dealt"]
    seat: int
    card: str


class Claimed(TypedDict):
    type: Literal["claimed"]
    seat: int
    claim: str


class Revealed(TypedDict):
    type: Literal["revealed"]
    seat: int
    card: str
    claim: str
    verdict: Verdict


class Judged(TypedDict):
    type: Outcome
    seat: int
    target: int
    stone: bool


class ArtefactEarned(TypedDict):
    type: Literal["artefact"]
    seat: int
    points: int | None


class Cursed(TypedDict):
    type: Literal["cursed"]
    seat: int
    colour: Colour
    stones: int


class CurseTied(TypedDict):
    type: Literal["curse_tied"]
    colour: Colour
    stones: int


class Scored(TypedDict):
    type: Literal["scored"]
    seat: int
    score: int
    artefacts: int


_Pieces = DuoDrawn | Dealt | Claimed | Revealed | ArtefactEarned
Event = _Pieces | RoundBegun | SeatEvent | Judged | Cursed | CurseTied | Scored
