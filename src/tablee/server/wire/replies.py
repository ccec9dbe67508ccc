"""Replies. They are plain dictionaries, since a move builds one for every seat."""

from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from tablee.core.data import Data
from tablee.server.wire.terms import Colour, Ending, Fault, Status


class ErrorOut(TypedDict):
    error: str
    message: str
    reason: NotRequired[str]
    facts: NotRequired[Data]


class HealthOut(TypedDict):
    ready: bool


class PersonOut(TypedDict):
    id: str
    name: str
    member: bool


class ServerOut(TypedDict):
    version: str
    now: float
    base_url: str | None
    # Whether `base_url` ends with this run of the server, as a tunnel's does.
    temporary: bool
    password: bool
    admitted: bool
    me: PersonOut | None
    push_key: str
    levels: list[str]
    colours: list[Colour]
    longest_name: int
    longest_message: int
    arrival_seconds: float


class GameOut(TypedDict):
    name: str
    least: int
    most: int
    defaults: dict[str, Data]
    needs: dict[str, Data]


class GamesOut(TypedDict):
    games: list[GameOut]


class ExampleOut(TypedDict):
    view: Data


class SetupOut(TypedDict):
    options: Data


class PlayerOut(TypedDict):
    id: int
    name: str
    person: str | None
    member: bool
    colour: Colour
    host: bool
    seat: int | None
    bot: str | None
    left: bool
    stand_in: bool
    to_act: bool
    deadline: float | None
    bank: float | None
    forfeit: Ending | None
    absent_at: float | None
    device: int | None


class PromptOut(TypedDict):
    id: str
    moves: list[str]
    cautions: dict[str, Data]


class StandingOut(TypedDict):
    offered: list[str]
    chosen: list[str]


class MessageOut(TypedDict):
    id: int
    player: int
    name: str
    text: str
    phrase: str | None


class ClockOut(TypedDict):
    seconds: float
    increment: float


class ResultOut(TypedDict):
    winners: list[int]
    places: list[int]
    reason: Ending
    date: str | None


class ChallengedOut(TypedDict):
    person: str
    name: str


class Heading(TypedDict):
    id: str
    game: str
    status: Status
    closed: bool
    version: int
    players: int
    seats: list[PlayerOut]
    rated: bool
    undo: bool
    tournament: str | None
    challenged: list[ChallengedOut]
    move_seconds: float | None
    clock: ClockOut | None
    result: ResultOut | None


class ReadersPlace(TypedDict):
    you: int | None
    yours: list[int]
    seat: int | None
    log_length: int
    invite: str | None


class SummaryOut(Heading, ReadersPlace):
    your_turn: bool
    removed: bool
    winners: list[int]
    changed_at: float


class SummariesOut(TypedDict):
    tables: list[SummaryOut]


class CommonOut(Heading):
    options: Data
    listed: bool
    shuffle: bool
    chat: list[MessageOut]


class OwnOut(ReadersPlace):
    fault: Fault | None
    prompt: PromptOut | None
    deadline: float | None
    can_undo: bool
    can_hint: bool
    has_moved: bool
    standing: StandingOut
    alerts: bool
    latest: list[Data]
    rematch: str | None


class TableOut(CommonOut, OwnOut):
    view: Data | None


class MovedOut(TableOut):
    answered: list[str]
    overtaken: bool


class NewTableOut(TypedDict):
    id: str
    invite: str
    token: str


class SeatOut(TypedDict):
    token: str | None
    player: int


class ChatOut(TypedDict):
    token: str | None


class MessagesOut(TypedDict):
    messages: list[MessageOut]


class LogOut(TypedDict):
    events: list[Data]


class PreviewOut(TypedDict):
    view: Data
    moves: list[str]
    cautions: dict[str, Data]
    events: list[Data]
    played: int


class HintOut(TypedDict):
    prompt: str
    move: str
    moves: list[str]


class FrameOut(TypedDict):
    seat: int | None
    move: str | None
    scores: list[int]
    log_length: int
    turn: int | None


class ReplayOut(TypedDict):
    frames: list[FrameOut]
    events: list[Data]


class PositionOut(TypedDict):
    view: Data
    moves: list[str]
    views: list[Data] | None
    events: list[Data]


class OpenedOut(TypedDict):
    id: str
