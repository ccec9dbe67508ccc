"""The bodies of requests."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tablee.server.wire.terms import LONGEST_CLOCK, SHORTEST_CLOCK, Colour

Secret = Annotated[str, Field(max_length=200)]
Word = Annotated[str, Field(max_length=200)]
Notation = Annotated[str, Field(max_length=200)]
MoveSeconds = Annotated[float, Field(ge=SHORTEST_CLOCK, le=LONGEST_CLOCK)]
Steps = Annotated[list[Notation], Field(min_length=1, max_length=100)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ClockIn(Body):
    """A time bank: `seconds` for the whole game, and `increment` more for each turn."""

    seconds: MoveSeconds
    increment: Annotated[float, Field(ge=0, le=LONGEST_CLOCK)] = 0


class SetupIn(Body):
    game: Word
    players: int
    options: dict[str, Any] | None = None


class TableIn(SetupIn):
    name: str | None = None
    rated: bool | None = None
    undo: bool | None = None
    colour: Colour | None = None
    move_seconds: MoveSeconds | None = None
    clock: ClockIn | None = None
    listed: bool | None = None
    shuffle: bool | None = None


class TablePatch(Body):
    rated: bool | None = None
    undo: bool | None = None
    players: int | None = None
    options: dict[str, Any] | None = None
    move_seconds: MoveSeconds | None = None
    clock: ClockIn | None = None
    listed: bool | None = None
    shuffle: bool | None = None
    order: Annotated[list[int], Field(max_length=100)] | None = None


class SeatIn(Body):
    """A person's `invite` and `name`, a `bot`'s level, or the code of the owner's `link`."""

    invite: Secret | None = None
    name: str | None = None
    colour: Colour | None = None
    bot: Word | None = None
    link: Secret | None = None


class DeviceIn(Body):
    tokens: Annotated[list[Secret], Field(max_length=100)]


class SeatPatch(Body):
    name: str | None = None
    colour: Colour | None = None
    bot: Word | None = None


class MoveIn(Body):
    """One `move`, or several `moves` that are stored together or not at all."""

    prompt: Secret
    move: Notation | None = None
    moves: Steps | None = None


class Gesture(Body):
    """Moves that come by a socket."""

    prompt: Secret
    moves: Steps


class MovesIn(Body):
    moves: Annotated[list[Notation], Field(max_length=100)]


class UndoIn(Body):
    version: int


class ChatIn(Body):
    text: str
    phrase: Annotated[str, Field(pattern="^[a-z][a-z0-9_-]{0,39}$")] | None = None
    invite: Secret | None = None
    name: str | None = None


class HeldSeat(Body):
    id: Secret
    token: Secret | None = None


class SummariesIn(Body):
    tables: Annotated[list[HeldSeat], Field(max_length=100)]


class Greeting(BaseModel):
    """The first message on a socket."""

    token: Secret | None
    player: int | None = None
    deflate: bool = False
