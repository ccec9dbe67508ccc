"""The built-in bots. They stay uncompiled, so that they pickle and can be subclassed."""

import math
from numbers import Real
from typing import Protocol, SupportsIndex

from tablee.bots.search import Budget, best_move
from tablee.core.errors import BadSetup, IllegalMove, quote, quote_value
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.rng import Rng, keyed, seeded
from tablee.core.state import State
from tablee.games import rules_of

LEVELS = ("random", "easy", "medium", "strong")


class Bot(Protocol):
    def choose(self, game: Game, seat: int) -> Move | str:
        """A legal move for a seat that is to act."""


class BuiltInBot:
    def __init__(self, level: str, seed: SupportsIndex | None, seconds: float | None) -> None:
        if level not in LEVELS:
            raise BadSetup("unknown_level", level=quote(level), allowed=LEVELS)
        if seconds is not None and not (isinstance(seconds, Real) and 0 < seconds < math.inf):
            raise BadSetup("bad_seconds", seconds=quote_value(seconds))
        self.level = level
        self.seconds = None if seconds is None else float(seconds)
        self._key = None if seed is None else f"{level} {seeded(seed).word()}"

    def choose(self, game: Game, seat: SupportsIndex) -> Move:
        tactics = rules_of(game.name).tactics
        budget = Budget(tactics.rollouts, self.seconds)
        moves = game.moves(seat)
        if not moves:
            raise IllegalMove("game_over" if game.over else "not_your_turn")
        if len(moves) == 1:
            return moves[0]
        who = seat.__index__()
        known = state_of(game.sample(who, seed=0))
        rng = self._rng(known, who)
        if self.level == "random":
            return rng.pick(moves)
        state = known.sample(who, rng)
        if self.level == "easy":
            return tactics.easy(state, who, rng)
        if self.level == "medium":
            return tactics.medium(state, who, rng)
        return best_move(tactics, state, who, rng, budget)

    def _rng(self, state: State, seat: int) -> Rng:
        """With a seed, the bot keeps no state: what the seat sees picks its random numbers."""
        return seeded(None) if self._key is None else keyed(f"{self._key} {state.lean_view(seat)}")

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def bot(level: str, seed: SupportsIndex | None = None, seconds: float | None = None) -> BuiltInBot:
    """A `random`, `easy`, `medium` or `strong` bot; `seconds` caps its thinking per decision."""
    return BuiltInBot(level, seed, seconds)
