"""How the bots play Citadels."""

import math
from typing import cast

from tablee.core.learned import LearnedTactics, Menu, gumbel
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Player
from tablee.games.citadels.bot.beginner import first_impression
from tablee.games.citadels.bot.characters import pick_odds
from tablee.games.citadels.bot.evaluation import CitadelsEvaluator
from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.player import CitadelsPlayer
from tablee.games.citadels.bot.playing import fill_menu
from tablee.games.citadels.bot.ratings import rate, whim_of
from tablee.games.citadels.bot.readings import Readings
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.position import Position


def _by_thumb(position: Position, seat: int, rng: Rng, *, beginner: bool) -> Move:
    moves = position.moves(seat)
    if len(moves) == 1:
        return moves[0]
    outlook = Outlook(position, seat, lambda rival: pick_odds(position, rival))
    best, best_rating = moves[0], -math.inf
    for move in moves:
        action = cast("Action", move)
        rating = first_impression(outlook, action) if beginner else rate(outlook, action)
        whim = whim_of(action.verb)
        if whim > 0.0:
            rating += whim * gumbel(rng)
        if rating > best_rating:
            best, best_rating = move, rating
    return best


class CitadelsTactics(LearnedTactics):
    def __init__(self) -> None:
        super().__init__(CitadelsEvaluator(), effort=40_000, spread=3.5, trust=16.0)
        self.reach = 1.8
        self.mixing = 0.35

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast("Position", state), seat, rng, beginner=True)

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        return _by_thumb(cast("Position", state), seat, rng, beginner=False)

    def fill(self, menu: Menu, state: State, seat: int, moves: list[Move]) -> None:
        position = cast("Position", state)
        fill_menu(menu, position, seat, moves, Readings(position))

    def player(self, state: State, seat: int) -> Player:
        return CitadelsPlayer(self, state, seat)

    def stage(self, state: State) -> int:
        return cast("Position", state).round.number
