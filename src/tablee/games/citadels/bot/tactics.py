"""How the bots play Citadels."""

import math
from typing import Final, cast

from tablee.core.learned import LearnedTactics, Menu, gumbel
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.citadels.bot.beginner import first_impression
from tablee.games.citadels.bot.characters import draft_likelihood, pick_odds
from tablee.games.citadels.bot.drafting import OBVIOUS_PICKS, fill_draft, learned_odds
from tablee.games.citadels.bot.evaluation import CitadelsEvaluator
from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.playing import fill_turn
from tablee.games.citadels.bot.ratings import rate
from tablee.games.citadels.rules.moves import BEWITCH, DROP, KILL, PICK, ROB, Action, Verb
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.sampling import redraw_characters

# How many drafts are imagined, for one to be kept by its likelihood.
_DRAFTS: Final = 6
# Picks and victims stay mixed, since a predictable player gets killed. One that rates this much
# less is chosen e times less often.
_PICK_WHIM: Final = 0.4
_VICTIM_WHIM: Final = 0.3
# How often a rival is thought to make the obvious choice, and not the learned policy's.
_OBVIOUS: Final[dict[Verb, float]] = {PICK: OBVIOUS_PICKS, KILL: 0.55, BEWITCH: 0.55, ROB: 0.85}


def _by_thumb(position: Position, seat: int, rng: Rng, *, beginner: bool) -> Move:
    moves = position.moves(seat)
    if len(moves) == 1:
        return moves[0]
    outlook = Outlook(position, seat, pick_odds)
    best, best_rating = moves[0], -math.inf
    for move in moves:
        action = cast("Action", move)
        rating = first_impression(outlook, action) if beginner else rate(outlook, action)
        verb = action.verb
        if verb is PICK or verb is DROP:
            rating += _PICK_WHIM * gumbel(rng)
        elif verb is KILL or verb is ROB or verb is BEWITCH:
            rating += _VICTIM_WHIM * gumbel(rng)
        if rating > best_rating:
            best, best_rating = move, rating
    return best


class CitadelsTactics(LearnedTactics):
    def __init__(self) -> None:
        super().__init__(CitadelsEvaluator(), effort=25_000, spread=3.5, trust=4.0)
        self.reach = 2.5

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast("Position", state), seat, rng, beginner=True)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast("Position", state), seat, rng, beginner=False)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        move = super().quick(state, seat, rng)
        obvious = _OBVIOUS.get(cast("Action", move).verb)
        if obvious is not None and rng.fraction() < obvious:
            return self.medium(state, seat, rng)
        return move

    def fill(self, menu: Menu, state: State, seat: int, moves: list[Move]) -> None:
        verb = cast("Action", moves[0]).verb
        if verb is PICK or verb is DROP:
            fill_draft(menu, cast("Position", state), seat, moves)
        else:
            fill_turn(menu, cast("Position", state), seat, moves)

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        """Rivals tend to hold the characters that suit them."""
        world = cast("Position", state.sample(seat, rng))
        odds = [learned_odds(world, at) if at != seat else [] for at in range(world.players)]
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
