"""The bots try every turn that they could play, and differ in how they judge the result."""

from typing import Final, cast

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.core.tactics import Plan, Player, Tactics
from tablee.games.carcassonne.bot.evaluation import CarcassonneEvaluator
from tablee.games.carcassonne.bot.manner import BEGINNER, LEARNED, SOUND, Manner
from tablee.games.carcassonne.bot.player import CarcassonnePlayer
from tablee.games.carcassonne.bot.table import Table
from tablee.games.carcassonne.bot.turns import Turn, best_of, every_turn, reconsidered
from tablee.games.carcassonne.rules.position import Position

# So that equal turns are all played, now and then.
_TIE_BREAK: Final = 0.01
# `medium` thinks twice about so many turns, which puts it halfway between `easy` and `strong`.
_SECOND_THOUGHTS: Final = 3
# With no more tiles than this, trials go to the end of the game.
_LAST_TILES: Final = 5
# The turns that a trial plays, the searched one included. Longer trials see more and are noisier,
# so they come once enough worlds have shown what the short ones can.
_SHORT: Final = 3
_LONG: Final = 5
_SHORT_WORLDS: Final = 56
# The search looks at so many turns, if they are within so many points of the best.
_BREADTH: Final = 6
_REACH: Final = 2.0


class CarcassonneTactics(Tactics):
    def __init__(self, looks: int = 3, hunch_reach: float = 1.5) -> None:
        super().__init__(CarcassonneEvaluator(), effort=16_000, spread=8.0, trust=5.0)
        # A trial checks so many placements, if their hunches are within so many points.
        self._looks: Final = looks
        self._hunch_reach: Final = hunch_reach

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast(Position, state), BEGINNER, rng)[0].moves[0]

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast(Position, state)
        noticed = _by_thumb(position, SOUND, rng)[:_SECOND_THOUGHTS]
        return best_of(reconsidered(position, noticed, LEARNED)).moves[0]

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        return best_of(every_turn(cast(Position, state), LEARNED)).moves[0]

    def player(self, state: State, seat: int) -> Player:
        return CarcassonnePlayer(self, state, seat, self._looks, self._hunch_reach)

    def plans(self, state: State, seat: int, rng: Rng) -> list[Plan]:
        position = cast(Position, state)
        turns = sorted(every_turn(position, LEARNED), key=_shortfall)
        # Two tiles can be solved whatever the move, and three after the best few.
        tiles = Table(position).tiles
        solved = self.solvable(state) and position.bag.size <= 1
        breadth = _BREADTH * (2 if tiles <= _LAST_TILES else 1)
        plans: list[Plan] = []
        listed: set[Move] = set()
        for rank, turn in enumerate(turns):
            loss = turns[0].lead - turn.lead
            serious = solved or (rank < breadth and loss <= _REACH)
            if turn.moves[0] not in listed or (serious and not solved):
                plans.append(Plan(turn.moves, -loss, serious=serious))
                listed.add(turn.moves[0])
        return plans

    def horizon(self, state: State, worlds: int) -> int:
        tiles = int(Table(cast(Position, state)).tiles)
        depth = _SHORT if worlds < _SHORT_WORLDS else _LONG
        return state.turn + (tiles + 1 if tiles <= _LAST_TILES else depth)

    def glance(self, state: State) -> int:
        return 0 if state.actor() == CHANCE else 1

    def solvable(self, state: State) -> bool:
        position = cast(Position, state)
        return position.has_no_secrets() and position.bag.size <= (2 if state.players == 2 else 1)


def _by_thumb(position: Position, manner: Manner, rng: Rng) -> list[Turn]:
    """Every turn, best first."""
    turns = every_turn(position, manner)
    shaken = [Turn(turn.moves, turn.lead + _TIE_BREAK * rng.fraction()) for turn in turns]
    return sorted(shaken, key=_shortfall)


def _shortfall(turn: Turn) -> float:
    return -turn.lead
