"""The position, and the steps that a game is made of.

The rules are an agenda: a stack of steps, of which the top one begins next. A step either does its
work at once or waits for a decision, and it goes on by scheduling more steps, itself included.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import NOBODY, SPECTATOR
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games.citadels.rules.components import THRONE_ROOM, Character, District
from tablee.games.citadels.rules.deck import Deck
from tablee.games.citadels.rules.events import Event
from tablee.games.citadels.rules.memory import Memory
from tablee.games.citadels.rules.moves import PASS, Action
from tablee.games.citadels.rules.options import cast_of, omitted_by, pool_of
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.recall import Recall
from tablee.games.citadels.rules.rounds import FULL_PART, LAST_ROUND, Round, Turn

STEPS: Final[dict[str, "Step"]] = {}


class Step:
    def __init__(self, name: str, *, discreet: bool = False) -> None:
        self.name: Final = name
        # Its moves depend on a hand, so the speed of an answer could tell that there is only one.
        self.discreet: Final = discreet
        STEPS[name] = self

    def __reduce__(self) -> tuple[object, ...]:
        return (step_named, (self.name,))

    def begin(self, position: "Position") -> int:
        """Does what needs no decision, and returns who must decide: a seat, CHANCE or NOBODY."""
        return position.seat

    def moves(self, position: "Position") -> list[Move]:
        return []

    def chances(self, position: "Position") -> list[tuple[Move, int]]:
        return [(move, 1) for move in self.moves(position)]

    def draw(self, position: "Position", rng: Rng) -> Move:
        """A chance outcome, by its weight."""
        chances = self.chances(position)
        return chances[rng.by_count([weight for _, weight in chances])][0]

    def play(self, position: "Position", move: Action) -> None:
        raise NotImplementedError

    def refusal(self, position: "Position", move: Action) -> IllegalMove | None:
        """The rule against a move that is not listed; None if it is no answer to this step."""
        return None


def step_named(name: str) -> Step:
    return STEPS[name]


OVER: Final = Step("over")


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Agenda:
    """The next step, and those after it. It never changes, so copies of a game share it."""

    def __init__(self, step: Step, rest: "Agenda | None") -> None:
        self.step: Final = step
        self.rest: Final = rest

    def __reduce__(self) -> tuple[object, ...]:
        return (Agenda, (self.step, self.rest))


@mypyc_attr(serializable=True)
class Position(State[Event]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        # By rank, from 1. Copies share it, and `omitted`.
        self.cast = cast_of(setup.options)
        self.omitted = omitted_by(setup.options)
        self.deck = Deck(pool_of(setup.options))
        self.seats = [Player() for _ in range(setup.players)]
        self.recall = Recall([Memory([])] * (setup.players + 1))
        self.crown = 0
        self.city_size: int = setup.options["city_size"]
        self.bell_rung = False
        self.builds = 0
        self.haunted_round = 0
        self.round = Round(0, 0)
        self.current = Turn(0, self.cast[0], FULL_PART)
        self.agenda: Agenda | None = None
        self.step = OVER
        self.decider = NOBODY

    def copy_from(self, source: "Position") -> None:
        """Fills a blank copy."""
        self.inherit(source)
        self.cast = source.cast
        self.omitted = source.omitted
        self.deck = source.deck.copy()
        self.seats = [player.copy() for player in source.seats]
        self.recall = Recall(source.memories.copy())
        self.crown = source.crown
        self.city_size = source.city_size
        self.bell_rung = source.bell_rung
        self.builds = source.builds
        self.haunted_round = source.haunted_round
        self.round = source.round.copy()
        self.current = source.current.copy()
        self.agenda = source.agenda
        self.step = source.step
        self.decider = source.decider

    @final
    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.current.seat

    @final
    @property
    def player(self) -> Player:
        return self.seats[self.current.seat]

    @final
    @property
    def character(self) -> Character:
        return self.current.character

    @final
    @property
    def memories(self) -> list[Memory]:
        """One per seat, then the spectator's."""
        if len(self.recall.news) > 0:
            self.recall = self.recall.caught_up()
        return self.recall.memories

    def actor(self) -> int:
        return self.decider

    @final
    def schedule(self, step: Step) -> None:
        """Makes a step the next one, ahead of all that is already scheduled."""
        self.agenda = Agenda(step, self.agenda)

    def play(self, move: Action) -> None:
        if self.narrating and move is PASS:
            self.tell({"type": "passed", "seat": self.decider, "step": self.step.name})
        self.step.play(self, move)
        self.advance()

    @final
    def advance(self) -> None:
        """Runs the agenda up to the next decision."""
        while self.agenda is not None:
            self.step, self.agenda = self.agenda.step, self.agenda.rest
            self.decider = self.step.begin(self)
            if self.decider != NOBODY:
                return
        self.step = OVER
        self.decider = NOBODY

    @final
    def character_at(self, rank: int) -> Character:
        return self.cast[rank - 1]

    def memory_of(self, viewer: int) -> Memory:
        return self.recall.memory_of(self.players if viewer == SPECTATOR else viewer)

    def owner_of(self, district: District) -> int:
        """The seat whose city has a district of which there is one copy, or NOBODY."""
        for seat, player in enumerate(self.seats):
            if player.owns(district):
                return seat
        return NOBODY

    def is_last_round(self) -> bool:
        return self.round.number >= LAST_ROUND or any(seat.is_complete() for seat in self.seats)

    @final
    def gain(self, seat: int, gold: int, source: str) -> None:
        """Pays a seat from the bank."""
        self.seats[seat].gold += gold
        if self.narrating and gold > 0:
            self.tell({"type": "gained", "seat": seat, "gold": gold, "source": source})

    def levy(self, payer: int, payee: int, reason: str) -> None:
        """Makes a seat pay another 1 gold, if it has any."""
        if payer == payee or self.seats[payer].gold == 0:
            return
        self.seats[payer].gold -= 1
        self.seats[payee].gold += 1
        if self.narrating:
            self.tell({"type": "paid", "seat": payer, "target": payee, "gold": 1, "reason": reason})

    def pass_crown(self, seat: int) -> None:
        if seat == self.crown:
            return
        if self.narrating:
            self.tell({"type": "crowned", "seat": seat, "previous": self.crown})
        self.crown = seat
        owner = self.owner_of(THRONE_ROOM)
        if owner != NOBODY:
            self.gain(owner, 1, "throne_room")
