"""The requests and replies about people."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from tablee.server.wire.bodies import Body, Secret
from tablee.server.wire.replies import PersonOut, SummaryOut
from tablee.server.wire.tournaments import TournamentSummaryOut


class NameIn(Body):
    name: str


class PasswordIn(Body):
    """The `invite` to the table or tournament `invited_to` stands in for the server's password."""

    password: str
    current: str | None = None
    invited_to: Secret | None = None
    invite: Secret | None = None


class SignInIn(Body):
    """A member's `name` and `password`, or a `code` from another device."""

    name: str | None = None
    password: str | None = None
    code: Secret | None = None
    bring: bool = False
    # Signs the caller's present token out. A program with a cookie jar may still need it.
    replace: bool = False


class FarewellIn(Body):
    password: str | None = None


class CodeIn(Body):
    lasting: bool = False


class OwnedSeat(Body):
    id: Secret
    token: Secret


class AdoptionIn(Body):
    tables: Annotated[list[OwnedSeat], Field(max_length=100)]


class ChallengeIn(Body):
    person: Secret


class SignedInOut(TypedDict):
    id: str
    token: str


class MeOut(PersonOut):
    tables: list[SummaryOut]


class DoneOut(TypedDict):
    done: bool


class CodeOut(TypedDict):
    code: str
    expires_at: float | None


class DeviceOut(TypedDict):
    id: str
    label: str
    seen_at: float
    current: bool
    alerts: bool


class DevicesOut(TypedDict):
    devices: list[DeviceOut]


class OpponentOut(PersonOut):
    games: int


class OpponentsOut(TypedDict):
    people: list[OpponentOut]


class RatingOut(TypedDict):
    rating: int
    games: int
    provisional: bool


class RungOut(RatingOut):
    person: str
    name: str


class LadderOut(TypedDict):
    ratings: list[RungOut]


class RatingChangeOut(TypedDict):
    player: int
    before: int
    after: int | None
    provisional: bool


class RatingChangesOut(TypedDict):
    ratings: list[RatingChangeOut]


class PastRatingOut(TypedDict):
    at: float
    rating: int


class ScoreOut(TypedDict):
    """Against a person or a bot's level: in how many games one finished ahead, level or behind."""

    person: str | None
    name: str | None
    bot: str | None
    won: int
    drawn: int
    lost: int


class CareerOut(TypedDict):
    game: str
    played: int
    won: int
    rating: RatingOut | None
    history: list[PastRatingOut]
    opponents: list[ScoreOut]


class ProfileOut(PersonOut):
    games: list[CareerOut]
    tournaments: list[TournamentSummaryOut]
