"""The bots try every turn that they could play, and differ in how they judge the result."""

from typing import Final

from tablee.core.evaluator import Fitted
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.core.tactics import Player, Tactics, shortlist
from tablee.core.weights import read_weights
from tablee.games.carcassonne.bot import evaluation
from tablee.games.carcassonne.bot.evaluation import FEATURES, FIGURES, KNOTS, Outlook
from tablee.games.carcassonne.rules.components import ABBOT, BIG, BUILDER, PIG
from tablee.games.carcassonne.rules.position import PLACE, Position


def _by_hand(always: dict[int, float], early: dict[int, float]) -> list[float]:
    """Weights of which the `early` ones fade over the last turns."""
    return [
        always.get(figure, 0.0) + early.get(figure, 0.0) * min(1.0, turns_left / 12.0)
        for turns_left in KNOTS
        for figure in range(FIGURES)
    ]


_POINTS_NOW: Final = {
    evaluation.SCORE: 1.0,
    evaluation.CITY_POINTS: 1.0,
    evaluation.ROAD_POINTS: 1.0,
    evaluation.MONASTERY_POINTS: 1.0,
    evaluation.FIELD_POINTS: 1.0,
    evaluation.ABBOT_POINTS: 1.0,
    evaluation.PIG_POINTS: 1.0,
    evaluation.GOODS_HOPES: 1.0,
}
# Counts the points on the table, and thinks little of keeping followers.
_EASY: Final = _by_hand(
    {**_POINTS_NOW, evaluation.EXTRA_TURN: 2.0},
    {
        evaluation.SUPPLY: 0.5,
        evaluation.FIELD_POINTS: -0.5,
        evaluation.BUILDER_HOPES: 1.5,
        evaluation.ABBOT_MISSING: 0.4,
        evaluation.IN_HAND + ABBOT - BIG: 1.5,
    },
)
# Also knows what is likely to be completed, and keeps followers in hand.
_MEDIUM: Final = _by_hand(
    {
        **_POINTS_NOW,
        evaluation.CITY_BONUS: 0.7,
        evaluation.FIELD_HOPES: 0.5,
        evaluation.EXTRA_TURN: 3.0,
    },
    {
        evaluation.SUPPLY: 3.5,
        evaluation.SUPPLY_OF_ONE: 3.0,
        evaluation.SUPPLY_OF_ONE + 1: 1.0,
        evaluation.FOLLOWERS_BACK: 3.5,
        evaluation.CITY_ALIVE: 1.5,
        evaluation.MONASTERY_MISSING: 0.6,
        evaluation.FIELD_POINTS: -0.2,
        evaluation.BUILDER_HOPES: 3.5,
        evaluation.ABBOT_MISSING: 0.5,
        **{evaluation.IN_HAND + figure - BIG: 2.0 for figure in (BIG, BUILDER, PIG, ABBOT)},
    },
)

# How many points each level may misjudge a move by.
_EASY_BLUR: Final = 3.0
_TIE_BREAK: Final = 0.01
# The search looks at the best few moves, as long as they are within this many points of the best.
_MOST_CANDIDATES: Final = 6
_WITHIN: Final = 3.0


class CarcassonneEvaluator(Fitted):
    def points(self, state: State) -> list[float]:
        assert isinstance(state, Position)
        judge = Outlook(state, self.weights)
        judge.assess(state)
        return [judge.value(seat) for seat in range(state.players)]


class _Player(Player):
    def play(self, state: State, seat: int, rng: Rng) -> int:
        return super().play(state, seat, rng) * 40


class CarcassonneTactics(Tactics):
    def __init__(self) -> None:
        evaluator = CarcassonneEvaluator(read_weights("carcassonne", FEATURES), 12.0)
        super().__init__(evaluator, effort=200_000, spread=12.0, trust=4.0)
        self.weights = evaluator.weights

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _best(state, seat, _EASY, _EASY_BLUR, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        return _best(state, seat, _MEDIUM, _TIE_BREAK, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        return _best(state, seat, self.weights, _TIE_BREAK, rng)

    def candidates(self, state: State, seat: int, rng: Rng) -> list[Move]:
        moves = state.moves(seat)
        leads = _leads(state, moves, self.weights, _TIE_BREAK, rng)
        return shortlist(moves, leads, _MOST_CANDIDATES, max(leads) - _WITHIN)

    def player(self) -> Player:
        return _Player(self)

    def horizon(self, state: State) -> int:
        return state.turn + 3

    def glance(self, state: State) -> int:
        return 0 if state.actor() == CHANCE else 1

    def solvable(self, state: State) -> bool:
        assert isinstance(state, Position)
        return state.has_no_secrets() and state.bag.size <= (2 if state.players == 2 else 1)


def _best(state: State, seat: int, weights: list[float], blur: float, rng: Rng) -> Move:
    moves = state.moves(seat)
    leads = _leads(state, moves, weights, blur, rng)
    return moves[leads.index(max(leads))]


def _leads(
    state: State, moves: list[Move], weights: list[float], blur: float, rng: Rng
) -> list[float]:
    """For each move, the lead that the turn can then end on."""
    assert isinstance(state, Position)
    judge = Outlook(state, weights)
    return [_best_lead(state, move, judge) + blur * rng.fraction() for move in moves]


def _best_lead(position: Position, move: Move, judge: Outlook) -> float:
    seat = position.seat
    after = position.copy()
    assert isinstance(after, Position)
    after.apply(seat, move)
    if position.step != PLACE:
        return judge.lead(after, seat)
    return max([_best_lead(after, follower, judge) for follower in after.moves(seat)])
