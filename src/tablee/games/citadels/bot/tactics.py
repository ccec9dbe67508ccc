"""How the bots play Citadels."""

import math
from typing import Final, cast

from tablee.core.arithmetic import log
from tablee.core.evaluator import Fitted
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Tactics, shortlist
from tablee.core.weights import read_weights
from tablee.games.citadels.bot.characters import draft_likelihood, pick_odds
from tablee.games.citadels.bot.evaluation import FEATURES, features_of
from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.ratings import AT_ONCE, POINTLESS, rate
from tablee.games.citadels.rules.moves import BEWITCH, DROP, KILL, PASS, PICK, ROB, Action, Verb
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.sampling import redraw_characters

_MOST_CANDIDATES: Final = 6
# How many drafts are imagined, for one to be kept by its likelihood.
_DRAFTS: Final = 4
# Picks and victims stay mixed, since a predictable player gets killed.
_MIXED: Final[list[Verb]] = [PICK, DROP, KILL, ROB, BEWITCH]
# In chances of winning.
_TEMPERATURE: Final = 0.008


class Style:
    """A move that rates this much less is played e times less often."""

    def __init__(self, *, picks: float, victims: float, others: float) -> None:
        self.picks: Final = picks
        self.victims: Final = victims
        self.others: Final = others


_EASY: Final = Style(picks=2.5, victims=2.5, others=1.0)
_MEDIUM: Final = Style(picks=0.4, victims=0.3, others=0.0)


def _choose(position: Position, seat: int, style: Style, rng: Rng) -> Move:
    moves = position.moves(seat)
    if len(moves) == 1:
        return moves[0]
    outlook = Outlook(position, seat)
    best, best_rating = moves[0], -math.inf
    for move in moves:
        action = cast("Action", move)
        rating = rate(outlook, action)
        verb = action.verb
        if verb is PICK or verb is DROP:
            rating += style.picks * _gumbel(rng)
        elif verb is KILL or verb is ROB or verb is BEWITCH:
            rating += style.victims * _gumbel(rng)
        elif style.others > 0.0 and rating > 0.0:
            # A beginner mistakes one good move for another, but never for doing nothing.
            rating += style.others * abs(_gumbel(rng))
        if rating > best_rating:
            best, best_rating = move, rating
    return best


def _gumbel(rng: Rng) -> float:
    """The noise under which the best rating makes a softmax choice."""
    return -log(-log(max(rng.fraction(), 1e-9)))


class CitadelsEvaluator(Fitted):
    def features(self, state: State, seat: int) -> list[float]:
        return features_of(cast("Position", state), seat)


class CitadelsTactics(Tactics):
    def __init__(self) -> None:
        evaluator = CitadelsEvaluator(read_weights("citadels", FEATURES), 4.0)
        super().__init__(evaluator, effort=120_000, spread=4.0, trust=10.0)

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _choose(cast("Position", state), seat, _EASY, rng)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        return _choose(cast("Position", state), seat, _MEDIUM, rng)

    def candidates(self, state: State, seat: int, rng: Rng) -> list[Move]:
        outlook, moves = Outlook(cast("Position", state), seat), state.moves(seat)
        ratings = [rate(outlook, cast("Action", move)) for move in moves]
        floor = AT_ONCE / 2 if max(ratings) > AT_ONCE / 2 else POINTLESS
        best = shortlist(moves, ratings, _MOST_CANDIDATES, floor)
        return [*best, PASS] if PASS in moves and PASS not in best else best

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        """Rivals tend to hold the characters that suit them."""
        world = cast("Position", state.sample(seat, rng))
        odds = [pick_odds(world, rival) for rival in range(world.players)]
        kept, total = world.round, 0.0
        for draft in range(_DRAFTS):
            if draft > 0:
                world.round = kept.copy()
                redraw_characters(world, seat, rng)
            likelihood = draft_likelihood(world, odds, seat)
            total += likelihood
            if rng.fraction() * total <= likelihood:
                kept = world.round
        world.round = kept
        return world

    def stage(self, state: State) -> int:
        return cast("Position", state).round.number

    def temperature(self, state: State, seat: int) -> float:
        verbs = [cast("Action", move).verb for move in state.moves(seat)]
        return _TEMPERATURE if any(verb in _MIXED for verb in verbs) else 0.0
