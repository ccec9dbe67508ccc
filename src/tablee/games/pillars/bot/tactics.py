"""The bots of Les Piliers: rules of thumb, and the guidance of the search."""

from typing import Final, cast

from tablee.core.learned import LearnedTactics, Menu
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.pillars.bot import workshop
from tablee.games.pillars.bot.evaluation import PillarsEvaluator
from tablee.games.pillars.bot.judgement import judge
from tablee.games.pillars.bot.menus import fill_menu
from tablee.games.pillars.bot.outlook import Outlook
from tablee.games.pillars.rules import moves, steps
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.player import STORING
from tablee.games.pillars.rules.position import Position

_TIE_BREAK: Final = 0.05
# A beginner thinks of this round alone, and would rather pay than risk losing a space.
_EASY_FORESIGHT: Final = 0.0
_EASY_IMPATIENCE: Final = 1.2
_OTHER_WORK: Final = 5
_SECOND_THOUGHT: Final = -0.3


class PillarsTactics(LearnedTactics):
    def __init__(self) -> None:
        super().__init__(PillarsEvaluator(), effort=85_000, spread=2.5, trust=5.0)

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.suggested_move(position, seat)
        return _best_judged(position, seat, _EASY_FORESIGHT, _EASY_IMPATIENCE, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.planned_move(position, seat)
        return _best_judged(position, seat, 1.0, 0.0, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast("Position", state)
        if position.step == steps.BUILD:
            return workshop.greedy_move(position, seat)
        return super().quick(state, seat, rng)

    def fill(self, menu: Menu, state: State, seat: int, moves: list[Move]) -> None:
        position = cast("Position", state)
        if position.step != steps.BUILD:
            fill_menu(menu, position, seat, moves)
            return
        for index, move in enumerate(_building_candidates(position, seat)):
            menu.offer(move, _SECOND_THOUGHT if index > 0 else 0.0)

    def stage(self, state: State) -> int:
        return cast("Position", state).round


def _best_judged(
    position: Position, seat: int, foresight: float, impatience: float, rng: Rng
) -> Move:
    choices = position.moves(seat)
    best, best_value = choices[0], -1e9
    if len(choices) > 1:
        outlook = Outlook(position, seat, foresight)
        for index, judged in enumerate(judge(position, seat, choices, outlook)):
            waits = choices[index] is moves.PARK
            value = judged + _TIE_BREAK * rng.fraction() - (impatience if waits else 0.0)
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
    return [planned, *(others if storing else others[-_OTHER_WORK:])]
