"""The bots try every turn that they could play, and differ in how they judge the result."""

from typing import Final, cast

from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.core.tactics import Plan, Player, Tactics
from tablee.games.carcassonne.bot.evaluation import CarcassonneEvaluator
from tablee.games.carcassonne.bot.features import Table
from tablee.games.carcassonne.bot.manner import BEGINNER, LEARNED, SOUND, Manner
from tablee.games.carcassonne.bot.turns import RememberingPlayer, Turn, best_of, every_turn
from tablee.games.carcassonne.rules.position import Position

# So that equal turns are all played, now and then.
_TIE_BREAK: Final = 0.01
# With no more tiles than this, trials go to the end of the game.
_LAST_TILES: Final = 5


class CarcassonneTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(CarcassonneEvaluator(), effort=22_000, spread=8.0, trust=12.0)
        # The search looks at so many turns, if they are within so many points of the best.
        self.breadth = 6
        self.reach = 2.5
        # The turns that a trial plays, the searched one included.
        self.depth = 3

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast(Position, state), BEGINNER, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast(Position, state), SOUND, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        return best_of(every_turn(cast(Position, state), LEARNED)).moves[0]

    def player(self) -> Player:
        return RememberingPlayer(self)

    def plans(self, state: State, seat: int, rng: Rng) -> list[Plan]:
        position = cast(Position, state)
        turns = sorted(every_turn(position, LEARNED), key=_shortfall)
        # Two tiles can be solved whatever the move, and three after the best few.
        tiles = Table(position).tiles
        solved = self.solvable(state) and position.bag.size <= 1
        breadth = self.breadth * (2 if tiles <= _LAST_TILES else 1)
        plans: list[Plan] = []
        listed: set[Move] = set()
        for rank, turn in enumerate(turns):
            loss = turns[0].lead - turn.lead
            serious = solved or (rank < breadth and loss <= self.reach)
            if turn.moves[0] not in listed or (serious and not solved):
                plans.append(Plan(turn.moves, -loss, serious=serious))
                listed.add(turn.moves[0])
        return plans

    def horizon(self, state: State) -> int:
        tiles = int(Table(cast(Position, state)).tiles)
        return state.turn + (tiles + 1 if tiles <= _LAST_TILES else self.depth)

    def glance(self, state: State) -> int:
        return 0 if state.actor() == CHANCE else 1

    def solvable(self, state: State) -> bool:
        position = cast(Position, state)
        return position.has_no_secrets() and position.bag.size <= (2 if state.players == 2 else 1)


def _by_thumb(position: Position, manner: Manner, rng: Rng) -> Move:
    turns = every_turn(position, manner)
    return best_of([Turn(t.moves, t.lead + _TIE_BREAK * rng.fraction()) for t in turns]).moves[0]


def _shortfall(turn: Turn) -> float:
    return -turn.lead
