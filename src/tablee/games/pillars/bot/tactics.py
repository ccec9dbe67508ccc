"""The bots of Les Piliers: rules of thumb, and the guidance of the search."""

from typing import Final, cast

from tablee.core.evaluator import Fitted
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Tactics, shortlist
from tablee.core.weights import read_weights
from tablee.games.pillars.bot import workshop
from tablee.games.pillars.bot.evaluation import FEATURES, ROUND_FEATURES, round_features
from tablee.games.pillars.bot.judgement import judge
from tablee.games.pillars.rules import moves, steps
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.player import STORING
from tablee.games.pillars.rules.position import Position

# A beginner looks less far ahead, and misjudges a move by up to so many points.
_EASY_FORESIGHT: Final = 0.3
_EASY_ERROR: Final = 1.5
_MEDIUM_ERROR: Final = 0.05
_CANDIDATES: Final = 5
# A move that is judged this many points worse than the best is not searched.
_HOPELESS: Final = 2.5


class PillarsEvaluator(Fitted):
    def features(self, state: State, seat: int) -> list[float]:
        return round_features(cast("Position", state), seat)

    def first_weight(self, state: State) -> int:
        return max(0, cast("Position", state).round - 2) * ROUND_FEATURES


class PillarsTactics(Tactics):
    def __init__(self) -> None:
        evaluator = PillarsEvaluator(read_weights("pillars", FEATURES), 4.0)
        super().__init__(evaluator, effort=250_000, spread=4.0, trust=10.0)

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.suggested_move(position, seat)
        return _best_judged(position, seat, _EASY_FORESIGHT, _EASY_ERROR, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.planned_move(position, seat)
        return _best_judged(position, seat, 1.0, _MEDIUM_ERROR, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.greedy_move(position, seat)
        return _best_judged(position, seat, 1.0, 0.0, rng)

    def candidates(self, state: State, seat: int, rng: Rng) -> list[Move]:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return _building_candidates(position, seat)
        choices = position.moves(seat)
        values = judge(position, seat, choices)
        found = shortlist(choices, values, _CANDIDATES, max(values) - _HOPELESS)
        for waiting in (moves.PASS, moves.PARK, moves.LEAVE):
            if waiting in choices and waiting not in found:
                found.append(waiting)
        return found

    def stage(self, state: State) -> int:
        return cast("Position", state).round


def _best_judged(position: Position, seat: int, foresight: float, error: float, rng: Rng) -> Move:
    choices = position.moves(seat)
    best, best_value = choices[0], -1e9
    if len(choices) > 1:
        for index, judged in enumerate(judge(position, seat, choices, foresight)):
            value = judged + error * rng.fraction() if error > 0 else judged
            if value > best_value:
                best, best_value = choices[index], value
    return best


def _building_candidates(position: Position, seat: int) -> list[Move]:
    """Good craftsmen work without question; what the poorer ones would use might be kept."""
    planned = workshop.planned_move(position, seat)
    action = cast("Action", planned)
    storing = position.seats[seat].building == STORING
    if position.round == ROUNDS:
        return [planned]
    if action.verb == moves.USES and position.figures.craftsmen[action.what].rate >= 1:
        return [planned]
    others = [move for move in position.moves(seat) if move is not planned]
    return [planned, *(others if storing else others[-_CANDIDATES:])]
