"""Exact values, where nothing is hidden and few draws remain.

Every seat plays for its share of the win, and then for its lead. Draws are averaged. Between two
seats, lines that cannot matter are cut off, by alpha-beta.
"""

from typing import Final

from tablee.bots.budget import Budget
from tablee.core.evaluator import result_of
from tablee.core.move import Move
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State

# No lead makes up for a smaller share of the win.
_WIN: Final = 1e6
_UNBOUNDED: Final = 1e9
_MOST_REMEMBERED: Final = 6


class Solution:
    """By seat, what best play leads to; and its moves, up to the next draw."""

    def __init__(self, chances: list[float], margins: list[float]) -> None:
        self.chances: Final = chances
        self.margins: Final = margins
        self.line: list[Move] = []

    def worth(self, seat: int) -> float:
        """Between two seats, one's worth is the opposite of the other's."""
        return (self.chances[seat] - 0.5) * _WIN + self.margins[seat]


class Solver:
    def __init__(self, budget: Budget, share: float) -> None:
        self._budget: Final = budget
        self._share: Final = share
        # The best answers to each move so far. They often are again, and so are tried first.
        self._answers: Final[dict[Move, list[Move]]] = {}

    def after(self, state: State, seat: int, move: Move) -> Solution:
        """Raises TimeoutError once the solver has used up its share of the budget."""
        return self._after(state, seat, move, -_UNBOUNDED, _UNBOUNDED)

    def _after(self, state: State, actor: int, move: Move, low: float, high: float) -> Solution:
        """Exact if its worth to seat 0 is between `low` and `high`, and else beyond them."""
        state = state.copy()
        state.apply(actor, move)
        actor = state.actor()
        if actor == NOBODY:
            self._budget.positions += 1
            result, seats = result_of(state), list(range(state.players))
            return Solution([result.chance(s) for s in seats], [result.margin(s) for s in seats])
        if self._budget.spent() >= self._share:
            raise TimeoutError
        if actor == CHANCE:
            return self._drawn(state, low, high)
        return self._chosen(state, actor, self._answers.setdefault(move, []), low, high)

    def _drawn(self, state: State, low: float, high: float) -> Solution:
        draws = state.chances()
        if len(draws) > 1:
            low, high = -_UNBOUNDED, _UNBOUNDED
        chances, margins = [0.0] * state.players, [0.0] * state.players
        lots = 0
        for draw, weight in draws:
            found = self._after(state, CHANCE, draw, low, high)
            lots += weight
            for seat in range(state.players):
                chances[seat] += weight * found.chances[seat]
                margins[seat] += weight * found.margins[seat]
        return Solution([each / lots for each in chances], [each / lots for each in margins])

    def _chosen(
        self, state: State, seat: int, answers: list[Move], low: float, high: float
    ) -> Solution:
        moves = state.moves(seat)
        if answers:
            known = [move for move in answers if move in moves]
            moves = known + [move for move in moves if move not in known]
        best: Solution | None = None
        chosen = moves[0]
        for move in moves:
            found = self._after(state, seat, move, low, high)
            if best is None or found.worth(seat) > best.worth(seat):
                best, chosen = found, move
                if state.players == 2:
                    low = max(low, found.worth(0)) if seat == 0 else low
                    high = min(high, found.worth(0)) if seat == 1 else high
                    if low >= high:
                        break
        assert best is not None
        answers[:] = [chosen, *[move for move in answers if move is not chosen]][:_MOST_REMEMBERED]
        best.line = [chosen, *best.line]
        return best
