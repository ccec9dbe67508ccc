"""The built-in bots. They stay uncompiled, so that they pickle and can be subclassed."""

from typing import Protocol, SupportsIndex

import orjson

from tablee.bots.analysis import checked_seconds, require_moves
from tablee.bots.budget import Budget
from tablee.bots.search import best_move
from tablee.core.errors import BadSetup, quote
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.rng import Rng, keyed, seeded
from tablee.core.state import State
from tablee.games import rules_of

LEVELS = ("random", "easy", "medium", "strong")
_LONGEST_THOUGHT = 1.0


class Bot(Protocol):
    def choose(self, game: Game, seat: int) -> Move | str:
        """A legal move for a seat that is to act."""


class BuiltInBot:
    def __init__(self, level: str, seed: SupportsIndex | None, seconds: float | None) -> None:
        if level not in LEVELS:
            raise BadSetup("unknown_level", level=quote(level), allowed=LEVELS)
        self.level = level
        self.seconds = checked_seconds(seconds)
        self._key = None if seed is None else f"{level} {seeded(seed).word()}"

    def choose(self, game: Game, seat: SupportsIndex) -> Move:
        moves = require_moves(game, seat)
        if len(moves) == 1:
            return moves[0]
        state, who = state_of(game), seat.__index__()
        rng = self._rng(state, who)
        return self.choose_in(state.sample(who, rng), who, rng)

    def choose_in(self, sample: State, seat: int, rng: Rng) -> Move:
        tactics = rules_of(sample.setup.game).tactics
        if self.level == "random":
            return rng.pick(sample.moves(seat))
        if self.level == "easy":
            return tactics.easy(sample, seat, rng)
        if self.level == "medium":
            return tactics.medium(sample, seat, rng)
        return best_move(tactics, sample, seat, rng, self._budget(tactics.effort))

    def _budget(self, effort: int) -> Budget:
        """A seed asks for repeatable choices, which rules out the clock."""
        if self.seconds is not None:
            return Budget(None, self.seconds)
        return Budget(effort, _LONGEST_THOUGHT if self._key is None else None)

    def _rng(self, state: State, seat: int) -> Rng:
        """With a seed, the bot keeps no state: what the seat knows picks its random numbers."""
        if self._key is None:
            return seeded(None)
        known = orjson.dumps([self._key, seat, state.facts(seat)], option=orjson.OPT_SORT_KEYS)
        return keyed(known.decode())

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def bot(level: str, seed: SupportsIndex | None = None, seconds: float | None = None) -> BuiltInBot:
    """A `random`, `easy`, `medium` or `strong` bot; `seconds` caps its thinking per decision."""
    return BuiltInBot(level, seed, seconds)


def ask(player: Bot, game: Game, seat: int, seed: int) -> Move | str:
    """Its move, chosen without sight of any secret. Our own bots take their sample themselves."""
    own = type(player) is BuiltInBot
    return player.choose(game if own else game.sample(seat, seed=seed), seat)
