"""The public face of every engine: checked moves, history, chance and samples."""

from typing import cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.core.data import Data, copy_data
from tablee.core.errors import BadRecord, BadSetup, IllegalMove, quote, quote_value, unknown_move
from tablee.core.events import Event, log_of
from tablee.core.move import Move
from tablee.core.options import whole
from tablee.core.record import write_record
from tablee.core.rng import Rng, seeded
from tablee.core.seats import CHANCE, NOBODY, SPECTATOR
from tablee.core.state import State
from tablee.core.terminal import as_html, as_text


@final
class Game:
    """A game in progress. Get one from `tablee.new` or `tablee.load`."""

    def __init__(self, state: State, origin: State, rng: Rng | None, has_past: bool) -> None:
        self._state = state
        # Where the history starts. It never changes, so copies share it.
        self._origin = origin
        # Draws the chance moves; None when the caller plays them.
        self._rng = rng
        self._has_past = has_past
        self._seats = vec[i64]()
        self._moves: list[Move] = []
        self._narrator: _Narrator | None = None
        # The last list of moves given out, so that playing one of them needs no second listing.
        self._listed_for = NOBODY
        self._listed: list[Move] = self._moves

    @property
    def name(self) -> str:
        return self._state.setup.game

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def options(self) -> Data:
        return copy_data(self._state.setup.options)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now; empty once the game is over."""
        return self._state.to_act()

    @property
    def over(self) -> bool:
        return self._state.actor() == NOBODY

    @property
    def scores(self) -> list[int]:
        """The referee's scores by seat, which may count secrets."""
        return self._state.scores()

    @property
    def winners(self) -> list[int]:
        return self._state.winners()

    def moves(self, seat: object) -> list[Move]:
        """The seat's legal moves, in a stable order; empty if it is not to act."""
        return self._list(_number(seat)).copy()

    def chances(self) -> list[tuple[Move, int]]:
        """With manual chance, the outcomes of the draw that is due, and their weights."""
        return self._state.chances().copy() if self._state.actor() == CHANCE else []

    def play(self, seat: object, move: object) -> None:
        """Plays a move or its notation; else raises IllegalMove and changes nothing."""
        who = _number(seat)
        if who == NOBODY or who >= self._state.players:
            raise self._no_such_seat(seat)
        self._append(who, self._check(who, move))
        self._draw()

    def view(self, seat: object = None) -> Data:
        """What the seat sees, as JSON-ready data. None is a spectator."""
        return self._state.view(self._viewer(seat))

    def log(self, seat: object = None) -> list[Data]:
        """The events that the seat has seen, as JSON-ready data. None is a spectator."""
        viewer = self._viewer(seat)
        if self._narrator is None:
            self._narrator = _Narrator(self._origin)
        events = self._narrator.catch_up(self._seats, self._moves)
        return [copy_data(seen) for seen in log_of(events, viewer)]

    def copy(self) -> "Game":
        """An independent game with the same secrets and the same draws to come."""
        rng = None if self._rng is None else self._rng.copy()
        twin = Game(self._state.copy(), self._origin, rng, self._has_past)
        twin._seats = self._seats[:]
        twin._moves = self._moves.copy()
        return twin

    def sample(self, seat: object, seed: object = None) -> "Game":
        """A game that agrees with all that the seat knows; the rest is redrawn. It has no past."""
        rng = seeded(seed)
        state = self._state.sample(self._viewer(seat), rng)
        return Game(state, state.copy(), None if self._rng is None else rng, False)

    def playout(self, seed: object = None) -> None:
        """Plays uniformly random legal moves to the end, in place. The seed also draws chance."""
        rng = seeded(seed)
        state = self._state
        actor = state.actor()
        while actor != NOBODY:
            move = state.draw(rng) if actor == CHANCE else state.random_move(actor, rng)
            self._append(actor, move)
            actor = state.actor()

    def record(self) -> str:
        """The game as text, which `tablee.load` reads. It holds every secret."""
        if not self._has_past:
            raise BadRecord("sample_has_no_record")
        notations = [move.text for move in self._moves]
        return write_record(self._state.setup, zip(self._seats, notations, strict=True))

    def _list(self, seat: int) -> list[Move]:
        if seat != self._listed_for or seat == NOBODY:
            self._listed = self._state.moves_open_to(seat)
            self._listed_for = seat
        return self._listed

    def _check(self, seat: int, move: object) -> Move:
        if isinstance(move, str):
            return self._state.check(seat, move)
        # As plain objects, since compiled code would check the class of each.
        for legal in cast("list[object]", self._list(seat)):
            if legal is move:
                return cast(Move, move)
        if isinstance(move, Move):
            return self._state.check(seat, move.text)
        raise unknown_move(move)

    def _append(self, seat: int, move: Move) -> None:
        self._state.apply(seat, move)
        self._seats = append(self._seats, seat)
        self._moves.append(move)
        self._listed_for = NOBODY

    def _draw(self) -> None:
        rng = self._rng
        if rng is not None:
            while self._state.actor() == CHANCE:
                self._append(CHANCE, self._state.draw(rng))

    def _viewer(self, seat: object) -> int:
        if seat is None:
            return SPECTATOR
        viewer = _number(seat)
        if not 0 <= viewer < self._state.players:
            raise self._no_such_seat(seat)
        return viewer

    def _no_such_seat(self, seat: object) -> IllegalMove:
        return IllegalMove("no_such_seat", seat=quote_value(seat), last=self._state.players - 1)

    def __repr__(self) -> str:
        stage = "over" if self.over else f"to act {self.to_act}"
        return f"<Game {self.name}, {self.players} players, {stage}>"

    def __str__(self) -> str:
        """The table as a spectator sees it."""
        return as_text(self.view())

    def _repr_html_(self) -> str:
        return as_html(self.view())

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        seats = [int(seat) for seat in self._seats]
        parts = (self._state, self._origin, self._rng, self._has_past, seats, self._moves)
        return (_restore, parts)


class _Narrator:
    """Replays a history with events on, so that a game whose log nobody reads builds none."""

    def __init__(self, origin: State) -> None:
        self._state = origin.copy()
        self._events = self._state.narrate()
        self._told = 0

    def catch_up(self, seats: vec[i64], moves: list[Move]) -> list[Event]:
        for step in range(self._told, len(moves)):
            self._state.apply(seats[step], moves[step])
        self._told = len(moves)
        return self._events


def start_game(origin: State, seed: object, chance: object, steps: list[tuple[int, Move]]) -> Game:
    """The game reached from a first position by legal `steps`, and by any draw then due."""
    if chance not in ("auto", "manual"):
        raise BadSetup("bad_chance", chance=quote(chance))
    rng = seeded(seed)
    game = Game(origin.copy(), origin, rng if chance == "auto" else None, True)
    for seat, move in steps:
        game._append(seat, move)
    game._draw()
    return game


def state_of(game: Game) -> State:
    """The position itself, secrets and all, for the package's own use."""
    return game._state


def play_listed(game: Game, seat: int, move: Move) -> None:
    """Plays a move that the position itself has just listed, without checking it again."""
    game._append(seat, move)
    game._draw()


def steps_of(game: Game) -> list[tuple[int, Move]]:
    return list(zip(game._seats, game._moves, strict=True))


def _number(seat: object) -> int:
    """A seat or CHANCE as a plain integer; NOBODY for anything else."""
    if type(seat) is int:
        return _at_least_chance(seat)
    number = whole(seat)
    return NOBODY if number is None else _at_least_chance(number)


def _at_least_chance(number: int) -> int:
    return number if number >= CHANCE else NOBODY


def _restore(
    state: State,
    origin: State,
    rng: Rng | None,
    has_past: bool,
    seats: list[int],
    moves: list[Move],
) -> Game:
    game = Game(state, origin, rng, has_past)
    game._seats = vec[i64](seats)
    game._moves = moves
    return game
