"""The bodies and replies of tournaments."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from tablee.core.data import Data
from tablee.server.wire.bodies import Body, ClockIn, MoveSeconds, Secret, Word
from tablee.server.wire.replies import ClockOut
from tablee.server.wire.terms import Status

System = Literal["swiss", "round_robin", "knockout"]
Tie = Literal["better_seed", "later_seat"]
Top = Literal[2, 4, 8]
# Why an entrant is no longer paired.
Out = Literal["withdrew", "absent"]
Decided = Literal["played", "resigned", "time", "bye", "void", "organiser"]

MOST_ROUNDS = 15

Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Score = Annotated[int, Field(ge=-9999, le=9999)]


class TournamentIn(Body):
    name: str
    game: Word
    system: System
    rounds: Rounds | None = None
    top: Top | None = None
    players: int | None = None
    options: dict[str, Any] | None = None
    move_seconds: MoveSeconds | None = None
    clock: ClockIn | None = None
    rated: bool | None = None
    undo: bool | None = None
    league: bool | None = None
    tie: Tie | None = None
    automatic: bool | None = None


class TournamentPatch(Body):
    name: str | None = None
    rounds: Rounds | None = None
    top: Top | None = None
    automatic: bool | None = None


class EntrantIn(Body):
    invite: Secret | None = None


class DecisionIn(Body):
    """In seat order. Without `places`, the higher score has the better place."""

    places: Annotated[list[int], Field(max_length=100)] | None = None
    scores: Annotated[list[Score], Field(max_length=100)] | None = None


class NewTournamentOut(TypedDict):
    id: str
    invite: str


class EntrantOut(TypedDict):
    person: str


class RoundOut(TypedDict):
    round: int


class DecisionOut(TypedDict):
    places: list[int]
    scores: list[int] | None
    reason: Decided


class PairingOut(TypedDict):
    number: int
    table: str | None
    people: list[str]
    winners: list[str]
    scores: list[int] | None
    result: DecisionOut | None
    corrected: DecisionOut | None
    on_board: bool


class RankOut(TypedDict):
    place: int
    person: str
    name: str
    points: float
    buchholz: float
    difference: float
    out: Out | None


class OrganiserOut(TypedDict):
    person: str
    name: str


class TournamentHeading(TypedDict):
    name: str
    game: str
    system: System
    status: Status
    league: bool


class TournamentSummaryOut(TournamentHeading):
    id: str | None
    entrants: int
    round: int
    place: int | None
    organising: bool
    ended_at: float | None


class TournamentsOut(TypedDict):
    tournaments: list[TournamentSummaryOut]


class TournamentOut(TournamentHeading):
    id: str
    organiser: OrganiserOut | None
    players: int
    options: Data
    move_seconds: float | None
    clock: ClockOut | None
    rated: bool
    undo: bool
    tie: Tie
    automatic: bool
    top: int | None
    planned: int | None
    bracket: list[int]
    knockout_from: int | None
    next_at: float | None
    entries_open: bool
    rounds: list[list[PairingOut]]
    standings: list[RankOut]
    ranked: bool
    you: str | None
    invite: str | None
