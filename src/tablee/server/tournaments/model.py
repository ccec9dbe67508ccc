"""What a tournament is made of. It is stored whole, so its fields are a format."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations

from tablee.core.data import Data
from tablee.server.errors import Refused
from tablee.server.table.model import Clock
from tablee.server.wire.terms import Status
from tablee.server.wire.tournaments import Decided, Out, System, Tie

# Entrants, by their index in `Tournament.entrants`, in seat order. One alone has a bye.
Seating = tuple[int, ...]


@dataclass(slots=True)
class Plan:
    game: str
    system: System
    size: int
    # The numbers of seats at which the game can be played with these options.
    sizes: tuple[int, ...]
    options: Data = field(default_factory=dict)
    # Swiss rounds. If the organiser names no number, the first round fixes one.
    rounds: int | None = None
    top: int | None = None
    league: bool = False
    tie: Tie = "better_seed"
    move_seconds: float | None = None
    clock: Clock | None = None
    rated: bool = False
    undo: bool = True
    automatic: bool = False


@dataclass(slots=True)
class Entrant:
    person: str
    name: str
    member: bool
    # Drawn on entering, and never shown: it orders those whom nothing else separates.
    lot: int
    out: Out | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    """A game's result, in seat order."""

    reason: Decided
    places: tuple[int, ...]
    scores: tuple[int, ...] | None = None
    # The seats that earn nothing, whatever their place; and of those, the ones that never came.
    forfeits: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()


@dataclass(slots=True)
class Pairing:
    # From 1. In a bracket, the winners of 1 and 2 meet at the next round's 1.
    number: int
    seating: Seating
    table: str | None = None
    result: Decision | None = None
    # What the result was before the organiser last changed it.
    corrected: Decision | None = None
    on_board: bool = False

    @property
    def awaits_table(self) -> bool:
        return self.table is not None and self.result is None and not self.on_board


Round = list[Pairing]


@dataclass(slots=True)
class Tournament:
    id: str
    invite: str
    name: str
    plan: Plan
    # None once that person is gone.
    organiser: str | None
    organiser_name: str
    entrants: list[Entrant] = field(default_factory=list)
    # Those whom the organiser keeps out.
    barred: list[str] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    # The order of a round robin's schedule, or of a knockout's seeds.
    seeds: list[int] = field(default_factory=list)
    # How many rounds came before the knockout, once it has begun.
    cut: int | None = None
    # In play time: when the next round starts by itself.
    next_at: float | None = None
    ended_at: float | None = None

    @property
    def status(self) -> Status:
        if self.ended_at is not None:
            return "over"
        return "playing" if self.rounds else "open"

    @property
    def knockout(self) -> list[Round]:
        return [] if self.cut is None else self.rounds[self.cut :]

    @property
    def between_rounds(self) -> bool:
        return all(pairing.result for pairing in self.pairings())

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for pairings in self.rounds for pairing in pairings)

    def awaited_tables(self) -> dict[str, Pairing]:
        return {one.table: one for one in self.pairings() if one.table and one.awaits_table}

    def find(self, person: str | None) -> int | None:
        return next((at for at, one in enumerate(self.entrants) if one.person == person), None)

    def includes(self, person: str | None) -> bool:
        return person is not None and (person == self.organiser or self.find(person) is not None)

    def check_organiser(self, person: str) -> None:
        if person != self.organiser:
            raise Refused("organiser_only")

    def check_not_over(self) -> None:
        if self.status == "over":
            raise Refused("tournament_over")

    def active(self) -> list[int]:
        """Those to pair. No-shows are left out, unless no game could be played without them."""
        present = [at for at, one in enumerate(self.entrants) if one.out is None]
        if len(present) >= self.plan.sizes[0]:
            return present
        return [at for at, one in enumerate(self.entrants) if one.out in (None, "absent")]

    def by_lot(self, entrants: list[int]) -> list[int]:
        return sorted(entrants, key=lambda entrant: self.entrants[entrant].lot)

    def meetings(self) -> defaultdict[int, Counter[int]]:
        """How often each entrant has met each other one."""
        met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for pairing in self.pairings():
            for one, other in permutations(pairing.seating, 2):
                met[one][other] += 1
        return met
