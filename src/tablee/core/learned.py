"""An evaluator and a quick policy that self-play has taught.

Both start from the game's rules of thumb, and their networks learn what those get wrong.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.arithmetic import exp, log
from tablee.core.evaluator import Evaluator, Forecast
from tablee.core.model import Model
from tablee.core.move import Move
from tablee.core.network import Inputs, Memory, Network
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Plan, Tactics

_UNKNOWN: Final = 1e30
_NOTHING_KNOWN: Final = vec[float]([_UNKNOWN] * 256)
# The promise of a move that a menu leaves out, often only because another loses nothing by
# coming first.
_LEFT_OUT: Final = -1.0
_STEEPEST: Final = 4.0


@final
class Tally:
    """Each seat's final score, added up from rows of features: its own, and its holdings'."""

    def __init__(self, players: int, recording: bool = False, memory: Memory | None = None) -> None:
        self.inputs: Final = Inputs()
        self._memory: Final = memory
        # What the rules of thumb expect, and what the networks add.
        self.guessed: Final = vec[float]([0.0] * players)
        self._learned: Final = vec[float]([0.0] * players)
        self._recording: Final = recording
        self.rows: Final[list[tuple[str, int, object]]] = []

    def credit(self, network: Network, seat: i64) -> None:
        """Adds what the network makes of the features just put."""
        if self._recording:
            self.rows.append((network.name, seat, self.inputs.row()))
        if self._memory is None:
            self._learned[seat] += self.inputs.value(network)
        else:
            self._learned[seat] += self._memory.value(network, self.inputs)

    def take(self) -> list[float]:
        """The totals. The tally then starts again."""
        points: list[float] = []
        for seat in range(i64(len(self.guessed))):
            points.append(self.guessed[seat] + self._learned[seat])
            self.guessed[seat] = self._learned[seat] = 0.0
        return points


class LearnedEvaluator(Evaluator):
    def __init__(self, model: Model, doubt: Network) -> None:
        self.model: Final = model
        # Gives the logarithm of the spread.
        self.doubt: Final = doubt

    def describe(self, state: State, tally: Tally) -> None:
        """Credits each row of features, and then puts those of the doubt."""
        raise NotImplementedError

    def foresee(self, state: State) -> Forecast:
        tally = Tally(state.players)
        self.describe(state, tally)
        spread = exp(max(-_STEEPEST, min(tally.inputs.value(self.doubt), _STEEPEST)))
        return Forecast(tally.take(), spread, [])


@final
class Menu:
    """A decision's moves, each with its worth in points. Only their differences matter.

    The network reads the seat's situation, and says what each trait of a move is worth in it.
    """

    def __init__(self, recording: bool = False) -> None:
        self.moves: Final[list[Move]] = []
        self.values: Final[list[float]] = []
        # Where a rival could read a habit, a move worth this much less is played e times less.
        self.whim = 0.0
        self.network: Network | None = None
        self._units = vec[float]()
        self._worths = vec[float]()
        self._value = 0.0
        self._recording: Final = recording
        # For training: the features, and each move's first guess and traits.
        self.row: object = None
        self.guesses: Final[list[float]] = []
        self.traits: Final[list[tuple[int, int, float]]] = []

    def read(self, network: Network, situation: Inputs) -> None:
        if self._recording:
            self.row = situation.row()
        self.network = network
        self._units = situation.feed(network)
        self._worths = _NOTHING_KNOWN[: len(network.outputs)]

    def trait(self, trait: i64, amount: float = 1.0) -> None:
        """Of the move that is offered next."""
        if amount == 0.0:
            return
        if self._worths[trait] == _UNKNOWN:
            assert self.network is not None
            self._worths[trait] = self.network.output(trait, self._units)
        self._value += amount * self._worths[trait]
        if self._recording:
            self.traits.append((len(self.moves), trait, amount))

    def offer(self, move: Move, guess: float) -> None:
        self.moves.append(move)
        self.values.append(guess + self._value)
        self._value = 0.0
        if self._recording:
            self.guesses.append(guess)

    def choice(self, rng: Rng) -> Move:
        best, best_value = 0, -_UNKNOWN
        for index, value in enumerate(self.values):
            if self.whim > 0.0:
                value += self.whim * gumbel(rng)
            if value > best_value:
                best, best_value = index, value
        return self.moves[best]


_GUMBELS: Final = vec[float]([-log(-log((step + 0.5) / 1024)) for step in range(1024)])


def gumbel(rng: Rng) -> float:
    """The noise under which the best value makes a softmax choice."""
    return _GUMBELS[rng.below(1024)]


class LearnedTactics(Tactics):
    """Tactics whose quick policy and plans both come from a menu."""

    def __init__(self, evaluator: Evaluator, *, effort: int, spread: float, trust: float) -> None:
        super().__init__(evaluator, effort=effort, spread=spread, trust=trust)
        # The search looks at so many moves, if they are within so many points of the best.
        self.breadth = 6
        self.reach = 1.5
        # It knows more than the menu, so it needs only this share of the menu's whim.
        self.mixing = 0.6

    def fill(self, menu: Menu, state: State, seat: int, moves: list[Move]) -> None:
        """Offers at least one of the seat's legal moves, from what the seat knows."""
        raise NotImplementedError

    def menu(self, state: State, seat: int, recording: bool = False) -> Menu:
        menu = Menu(recording)
        self.fill(menu, state, seat, state.moves(seat))
        return menu

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        moves = state.moves(seat)
        if len(moves) == 1:
            return moves[0]
        menu = Menu()
        self.fill(menu, state, seat, moves)
        return menu.choice(rng)

    def plans(self, state: State, seat: int, rng: Rng) -> list[Plan]:
        menu = self.menu(state, seat)
        best = max(menu.values)
        ranked = sorted([(best - value, index) for index, value in enumerate(menu.values)])
        plans = [
            Plan([menu.moves[index]], -loss, serious=rank < self.breadth and loss <= self.reach)
            for rank, (loss, index) in enumerate(ranked)
        ]
        others = [move for move in state.moves(seat) if move not in menu.moves]
        return plans + [Plan([move], _LEFT_OUT, serious=False) for move in others]

    def temperature(self, state: State, seat: int) -> float:
        return self.mixing * self.menu(state, seat).whim


class Names:
    """Numbers the outputs of a network as they are named."""

    def __init__(self) -> None:
        self.names: Final[list[str]] = []

    def add(self, *names: str) -> int:
        """Returns the number of the first."""
        self.names.extend(names)
        return len(self.names) - len(names)
