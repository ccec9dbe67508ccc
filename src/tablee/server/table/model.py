"""What a table is made of. The sheet and the entries are stored, so their fields are a format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import orjson

from tablee.core.data import Data
from tablee.core.events import Event
from tablee.core.parts import Parts
from tablee.core.seats import SPECTATOR
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table.secrets import digest
from tablee.server.wire.terms import Colour, Ending, Fault, Status

STAND_IN_LEVEL = "medium"
TIMEOUT_LEVEL = "easy"
NO_TURN = -1

Step = tuple[int, str]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Person:
    """Someone whom the server remembers: a guest, or with a password a member."""

    id: str
    name: str
    member: bool


@dataclass(slots=True)
class Claim:
    """How a caller comes to a table: with a seat's token, as a person, or as nobody."""

    token: str | None = None
    person: Person | None = None
    # Which of the person's seats, where several share their device.
    player: int | None = None
    token_digest: str | None = field(init=False)

    def __post_init__(self) -> None:
        self.token_digest = None if self.token is None else digest(self.token)

    def choose(self, held: "list[Player]") -> "Player | None":
        """Which of their seats the caller means."""
        for player in held:
            if self.player is None or self.player == player.id:
                return player
        return None


@dataclass(frozen=True, slots=True)
class Prompt:
    id: str
    asked_at: float
    opens_turn: bool
    alert_at: float | None = None
    # The ids of the channels that need no further alert, and how often the others were retried.
    alerted: tuple[str, ...] = ()
    alert_retries: int = 0


@dataclass(frozen=True, slots=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str


@dataclass(frozen=True, slots=True)
class Link:
    """The owner's way to give a seat to one more device."""

    digest: str
    expires_at: float


@dataclass(frozen=True, slots=True)
class Clock:
    """The time bank that each person starts with, and what each turn adds to it."""

    seconds: float
    increment: float


@dataclass(frozen=True, slots=True)
class Bank:
    seconds: float
    # Since when it has been running down, if it is.
    since: float | None = None
    # The last turn that earned its increment, so that an undo earns none again.
    turn: int = NO_TURN

    @property
    def empty_at(self) -> float | None:
        return None if self.since is None else self.since + self.seconds


@dataclass(frozen=True, slots=True)
class Result:
    """Kept apart from the game's scores, since no engine knows of resigning or of time."""

    reason: Ending
    places: tuple[int, ...]
    date: str | None


@dataclass
class Player:
    id: int
    name: str
    colour: Colour
    token_digest: str | None = None
    # Those of the tokens that the seat's other devices were given.
    later_digests: tuple[str, ...] = ()
    link: Link | None = None
    # Whose game this is, and who else can play it: the owner of a shared device, for one.
    person: str | None = None
    keepers: tuple[str, ...] = ()
    # The name is a member's own.
    member: bool = False
    # The person has deleted themselves. Their id stays, for the ratings of others.
    forgotten: bool = False
    # Seats with the same number pass one device round.
    device: int | None = None
    bot: str | None = None
    # Gave up the game, after so many steps; a bot finishes it.
    left: bool = False
    left_at: int = 0
    out_of_time: bool = False
    bank: Bank | None = None
    stand_in: bool = False
    prompt: Prompt | None = None
    # The turn in which the seat was last asked, and that turn's clock.
    turn: int = NO_TURN
    deadline: float | None = None
    # Since when that clock stands still: the seat is not asked, or waits for its device.
    paused_at: float | None = None
    late: bool = False
    late_turns: int = 0
    has_moved: bool = False
    standing: dict[str, int] = field(default_factory=dict)
    subscriptions: tuple[Subscription, ...] = ()
    # At a rematch, the id that this player had at the table before.
    formerly: int | None = None

    @property
    def is_person(self) -> bool:
        return self.bot is None

    @property
    def digests(self) -> tuple[str, ...]:
        return () if self.token_digest is None else (self.token_digest, *self.later_digests)

    @property
    def people(self) -> tuple[str, ...]:
        return self.keepers if self.person is None else (self.person, *self.keepers)

    @property
    def holders(self) -> tuple[str, ...]:
        """The people who can act for the seat, which is nobody once it has been left."""
        return () if self.token_digest is None else self.people

    @property
    def awaited(self) -> bool:
        """Whether the table waits for this person."""
        return self.prompt is not None and self.played_by is None

    @property
    def on_the_clock(self) -> bool:
        return self.awaited and self.paused_at is None

    @property
    def running_deadline(self) -> float | None:
        """When the turn's time or the bank runs out, whichever comes first."""
        if (self.deadline is None and self.bank is None) or not self.on_the_clock:
            return None
        times = (self.deadline, self.bank.empty_at if self.bank else None)
        return min((time for time in times if time is not None), default=None)

    @property
    def played_by(self) -> str | None:
        """The level of the bot that answers for this seat now, if one does."""
        if self.bot is not None:
            return self.bot
        if self.stand_in:
            return STAND_IN_LEVEL
        return TIMEOUT_LEVEL if self.late else None


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    player: int
    name: str
    text: str
    phrase: str | None


@dataclass(frozen=True, slots=True)
class UndoPoint:
    """How things stood before a move that `seat` can still take back."""

    seat: int
    steps: int
    log_lengths: tuple[int, ...]
    turn: int
    deadline: float | None


@dataclass(frozen=True, slots=True)
class Rematch:
    id: str
    invite: str


@dataclass(frozen=True, slots=True)
class Removed:
    """What is kept of a person whom the host removed: enough to tell them, and keep them out."""

    digests: tuple[str, ...]
    formerly: int | None
    name: str
    people: tuple[str, ...] = ()


@dataclass
class Sheet:
    """All about a table but its history, so that its size does not grow with the game's length.

    Players are changed in place. Every other value is replaced whole, and copies share it.
    """

    id: str
    invite: str
    game: str
    rules: int
    size: int
    chosen_options: Data
    options: Data
    move_seconds: float | None = None
    clock: Clock | None = None
    listed: bool = False
    shuffle: bool = True
    rated: bool = False
    undo_allowed: bool = True
    tournament: str | None = None
    status: Status = "open"
    started: bool = False
    closed: bool = False
    version: int = 0
    changed_at: float = 0.0
    expires_at: float | None = None
    players: list[Player] = field(default_factory=list)
    next_player: int = 0
    host: int | None = None
    steps: int = 0
    events: int = 0
    # How many events each seat has seen, and then a spectator.
    log_lengths: tuple[int, ...] = ()
    latest: tuple[Event, ...] = ()
    undo: tuple[UndoPoint, ...] = ()
    chat: tuple[Message, ...] = ()
    # The final scores; until then, at a tournament's table, those that a spectator sees.
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    result: Result | None = None
    rematch: Rematch | None = None
    # People sit here from the table before, without a look at the set-up.
    is_rematch: bool = False
    removed: tuple[Removed, ...] = ()
    challenged: tuple[Person, ...] = ()
    # Made from a record: it expires, and its events are told again from its moves when asked for.
    uploaded: bool = False
    # Made from a record that named nobody.
    nameless: bool = False
    # Begun from a position of another game, so that its result is part of nobody's record.
    forked: bool = False

    def copy(self) -> "Sheet":
        twin = _twin(self)
        twin.players = list(map(_twin, self.players))
        return twin

    @property
    def setup(self) -> Setup:
        additions = rules_of(self.game).additions
        return Setup(self.game, self.rules, self.size, self.options, additions)

    @property
    def viewers(self) -> list[int]:
        """In the order of `log_lengths`."""
        return [*range(self.size), SPECTATOR]

    @property
    def timed(self) -> bool:
        return self.move_seconds is not None or self.clock is not None

    @property
    def refereed(self) -> bool:
        """Whether the game counts, so that no host has power over it and no bot helps."""
        return self.rated or self.tournament is not None

    def expects(self, player: Player) -> bool:
        """Whether a tournament's table has yet to see this player, who may never come."""
        return self.tournament is not None and not player.has_moved

    def held(self, claim: Claim) -> list[Player]:
        """The caller's seats, their own first."""
        if (wanted := claim.token_digest) is None:
            return [] if claim.person is None else self.held_by(claim.person.id)
        return [
            player
            for player in self.players
            if wanted == player.token_digest or wanted in player.later_digests
        ]

    def held_by(self, person: str) -> list[Player]:
        held = [player for player in self.players if person in player.holders]
        return held if len(held) < 2 else sorted(held, key=lambda player: player.person != person)

    def challenges(self, claim: Claim) -> bool:
        person = claim.person
        return person is not None and any(other.id == person.id for other in self.challenged)

    def find(self, claim: Claim) -> Player | None:
        return claim.choose(self.held(claim))

    def was_removed(self, claim: Claim) -> bool:
        if claim.token is not None:
            return any(claim.token_digest in gone.digests for gone in self.removed)
        person = claim.person and claim.person.id
        return not self.held(claim) and any(person in gone.people for gone in self.removed)

    def holder(self, claim: Claim) -> Player | None:
        """The caller's seat, or None for a spectator. A token that holds none is refused."""
        player = self.find(claim)
        if player is None and claim.token is not None:
            raise Refused("bad_token", removed=self.was_removed(claim))
        return player

    def seated(self, claim: Claim) -> Player:
        player = self.holder(claim)
        if player is None:
            raise Refused("token_needed" if claim.person is None else "not_seated")
        return player

    def hosting(self, claim: Claim) -> Player:
        player = self.seated(claim)
        if player.id != self.host:
            raise Refused("host_only")
        return player

    def forfeit_of(self, player: Player) -> Ending | None:
        # In a game that ended under release 0.1.0, leaving was no forfeit.
        if not player.left or (self.status == "over" and self.result is None):
            return None
        return "time" if player.out_of_time else "resigned"

    def player(self, player_id: int) -> Player:
        return self.players[self._place(player_id)]

    def seat_of(self, player: Player) -> int:
        return self._place(player.id)

    def viewer(self, player: Player | None) -> int:
        return SPECTATOR if player is None or not self.started else self.seat_of(player)

    def log_length(self, viewer: int) -> int:
        if not self.started:
            return 0
        return self.log_lengths[-1 if viewer == SPECTATOR else viewer]

    def _place(self, player_id: int) -> int:
        for place, player in enumerate(self.players):
            if player.id == player_id:
                return place
        raise Refused("no_such_player")


def new_parts() -> Parts:
    return Parts(_encoded)


def _encoded(part: object) -> orjson.Fragment:
    """As text, since orjson's own bytes take 4 kB however few they are."""
    return orjson.Fragment(orjson.dumps(part).decode())


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """A table as it was stored. Nobody changes it, nor its state."""

    sheet: Sheet
    # Counts every write, even those that players do not see and that leave `version` alone.
    revision: int = 0
    state: State | None = None
    fault: Fault | None = None
    # By their number of steps, the positions of `sheet.undo` that this node has seen.
    earlier: Mapping[int, State] = field(default_factory=dict)
    # Filled as the table is shown, and shared with the revisions that follow on from it.
    parts: Parts = field(default_factory=new_parts)

    def position(self) -> State:
        """The state of a game under way."""
        if self.sheet.status != "playing":
            raise Refused("not_playing")
        if self.state is None:
            raise Refused("damaged_table")
        return self.state


class Entry(NamedTuple):
    """What one change adds to the history. An undo's `first_step` lies before the end."""

    first_step: int
    steps: list[Step]
    events: list[Event]
    prompt: str | None = None
    answer: str | None = None


class Change(NamedTuple):
    table: Table
    entry: Entry | None
    due_at: float | None
    # The chat lines that have just made way in the sheet.
    older_chat: tuple[Message, ...] = ()
    # Whether what people's pages say of this table has changed.
    concerns_people: bool = False
    # A request's id and sealed reply, to be stored with what it made.
    receipt: tuple[str, str] | None = None


def _twin(original: T) -> T:
    """Every move makes four, and `copy.copy` takes several times as long."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin
