"""The rules protocol: what an engine provides, and what it gets for free."""

from collections.abc import Mapping
from typing import Any, Final, Generic, cast

from mypy_extensions import mypyc_attr
from typing_extensions import TypeVar

from tablee.core.data import Data, copy_data
from tablee.core.errors import IllegalMove, quote, unknown_move
from tablee.core.events import Event
from tablee.core.move import Move
from tablee.core.parts import FRESH, Parts
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, MOST_SEATS, NOBODY, SPECTATOR
from tablee.core.setup import Setup

# The union of a game's event types, against which all that it tells is checked.
E = TypeVar("E", default=Any)

_ALONE: Final[list[tuple[int, ...]]] = [tuple([seat]) for seat in range(CHANCE, MOST_SEATS)]
_NO_ONE: Final[tuple[int, ...]] = tuple(range(0))


@mypyc_attr(serializable=True)
class State(Generic[E]):
    """A position, without its history. A `viewer` is a seat or SPECTATOR.

    States pickle attribute by attribute, so a subclass declares no `Final` one.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.players = setup.players
        # Rises whenever a new turn begins, as a clock counts turns. Everyone may know it.
        self.turn = 0
        # Rises whenever a seat's move shows anyone something new. Undo and previews stop there.
        self.disclosures = 0
        # Off during play and search, which then build no events.
        self.narrating = False
        self.events: list[Event] | None = None

    # Every engine provides these.

    def actor(self) -> int:
        """The lowest seat to act, CHANCE, or NOBODY once the game is over."""
        raise NotImplementedError

    def moves(self, seat: int) -> list[Move]:
        """The legal moves of a seat that is to act. Callers never change the list."""
        raise NotImplementedError

    def chances(self) -> list[tuple[Move, int]]:
        """The outcomes of the draw that is due, with their weights."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> None:
        """Plays a listed move, unchecked."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """The referee's scores, secrets included."""
        raise NotImplementedError

    def facts(self, viewer: int) -> Mapping[str, Any]:
        """All that the viewer sees and remembers, in fresh lists and dicts. Keep it cheap."""
        raise NotImplementedError

    def copy(self) -> "State":
        """An independent state: `cls.__new__(cls)`, then `inherit`, then the game's attributes."""
        raise NotImplementedError

    # An engine overrides these where the default does not fit, or is too slow.

    def to_act(self) -> tuple[int, ...]:
        actor = self.actor()
        return _NO_ONE if actor == NOBODY else _ALONE[actor - CHANCE]

    def simultaneous(self) -> bool:
        """Whether the seats choose at once in this step, even if only one has yet to."""
        return False

    def has_no_secrets(self) -> bool:
        """Whether all viewers get the same facts and advice, so that a table builds them once."""
        return False

    def interpret(self, seat: int, text: str) -> Move:
        """The listed move that `text` is another name for; else raises the rule that refuses it."""
        raise unknown_move(text)

    def interpret_draw(self, text: str) -> Move:
        """The same, for an outcome of the draw that is due."""
        raise IllegalMove("impossible_draw", move=quote(text))

    def respell(self, text: str) -> str:
        """A lower-case notation, as a record or a person may give it, with its capitals back."""
        return text

    def redraw(self, viewer: int, rng: Rng) -> None:
        """Replaces all that the viewer does not know, other seats' memories included.

        The result depends on the viewer's knowledge and on `rng` alone.
        """

    def advice(self, viewer: int, parts: Parts) -> Mapping[str, Any]:
        """What the screen needs besides the facts: prices, previews, why a choice is refused."""
        return {}

    def constants(self) -> Mapping[str, Any]:
        """What the screen needs that the set-up alone decides, so that a table encodes it once."""
        return {}

    def shown_scores(self, viewer: int) -> list[int]:
        """The scores, without the points that are secret from the viewer."""
        return self.scores()

    def tiebreak(self, seat: int) -> list[int]:
        """What ranks seats with equal scores: the higher, the better."""
        return []

    def forced(self, seat: int) -> Move | None:
        """The move that a table plays for the seat, if its being the only one reveals nothing."""
        moves = self.moves(seat)
        return moves[0] if len(moves) == 1 else None

    def why_forced(self, seat: int) -> Data | None:
        """Why the seat has one move only, shaped like an event, where a player would wonder."""
        return None

    def cautions(self, seat: int) -> dict[str, Data]:
        """By notation, what the seat's moves would give up for nothing, shaped like events."""
        return {}

    def standing_answers(self) -> dict[str, int]:
        """Moves that a seat may ask a table to repeat for it, for as long as their number holds."""
        return {}

    def random_move(self, seat: int, rng: Rng) -> Move:
        """A uniform choice among the legal moves."""
        return rng.pick(self.moves(seat))

    def draw(self, rng: Rng) -> Move:
        """An outcome of the draw that is due, by its weight."""
        chances = self.chances()
        return chances[rng.by_count([weight for _, weight in chances])][0]

    # The rest is the same for every game.

    def inherit(self, source: "State") -> None:
        """Gives a blank copy the attributes that every state has. A copy does not narrate."""
        self.setup = source.setup
        self.players = source.players
        self.turn = source.turn
        self.disclosures = source.disclosures
        self.narrating = False
        self.events = None

    def narrate(self) -> list[Event]:
        """Starts building events, into the list returned."""
        events: list[Event] = []
        self.narrating = True
        self.events = events
        return events

    def stop_narrating(self) -> None:
        self.narrating = False
        self.events = None

    def tell(self, event: E) -> None:
        """Logs an event for everyone. Callers check `narrating` before they build it."""
        self._log(Event(cast(Data, event)))

    def confide(self, knowers: tuple[int, ...], private: E, public: E | None) -> None:
        """Logs `private` for the knowers, and `public`, if any, for everyone else."""
        self._log(Event(cast("Data | None", public), cast(Data, private), knowers))

    def _log(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def moves_open_to(self, seat: int) -> list[Move]:
        """The moves open to anyone, chance included; none if it is not to act."""
        if seat == NOBODY or (seat != self.actor() and seat not in self.to_act()):
            return []
        return [move for move, _ in self.chances()] if seat == CHANCE else self.moves(seat)

    def check(self, seat: int, text: str) -> Move:
        """The legal move with this notation; else raises IllegalMove."""
        try:
            if self.actor() == NOBODY:
                raise IllegalMove("game_over")
            if seat not in self.to_act():
                raise IllegalMove("not_your_turn")
            for move in self.moves_open_to(seat):
                if move.text == text:
                    return move
            if seat == CHANCE:
                return self.interpret_draw(text)
            return self.interpret(seat, text)
        except IllegalMove as refusal:
            refusal.game = self.setup.game
            raise

    def sample(self, viewer: int, rng: Rng) -> "State":
        sample = self.copy()
        sample.redraw(viewer, rng)
        return sample

    def places(self) -> list[int]:
        """Each seat's place, from 1. Seats that nothing separates share one."""
        scores = self.scores()
        ranks = [[scores[seat], *self.tiebreak(seat)] for seat in range(self.players)]
        return [1 + sum(1 for other in ranks if other > rank) for rank in ranks]

    def winners(self) -> list[int]:
        if self.actor() != NOBODY:
            return []
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def lean_view(self, viewer: int) -> Data:
        """The view without options and advice: all that an agent's observation needs."""
        view = cast(Data, self.facts(viewer))
        view["game"] = self.setup.game
        view["players"] = self.players
        view["seat"] = None if viewer == SPECTATOR else viewer
        view["to_act"] = list(self.to_act())
        view["over"] = self.actor() == NOBODY
        view["scores"] = self.shown_scores(viewer)
        return view

    def view(self, viewer: int) -> Data:
        view = self.changing_view(viewer, FRESH)
        view.update(self.fixed_view())
        return view

    def changing_view(self, viewer: int, parts: Parts) -> Data:
        view = self.lean_view(viewer)
        view["winners"] = self.winners()
        view["places"] = self.places() if self.actor() == NOBODY else []
        view.update(self.advice(viewer, parts))
        return view

    def fixed_view(self) -> Data:
        """The rest of the view, which is the same for everyone from the first move to the last."""
        return {"options": copy_data(self.setup.options), **self.constants()}
