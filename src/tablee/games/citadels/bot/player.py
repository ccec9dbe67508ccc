"""How the trials of a search are played.

Each seat has its own luck, and its own fancy for each character. So two trials in one world differ
only as far as the moves being compared force them to, and few trials tell those moves apart.
"""

import math
from typing import Final, cast

from librt.vecs import vec

from tablee.core.learned import Menu, gumbel
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Player, Tactics
from tablee.games.citadels.bot.drafting import OBVIOUS_PICKS, learned_odds
from tablee.games.citadels.bot.drafts import Drafts
from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.playing import fill_menu
from tablee.games.citadels.bot.ratings import rate, whim_of
from tablee.games.citadels.bot.readings import Readings
from tablee.games.citadels.rules.components import HIGHEST_RANK
from tablee.games.citadels.rules.moves import BEWITCH, DROP, KILL, PICK, ROB, Action, Verb
from tablee.games.citadels.rules.position import Position

# How often a rival is thought to make the obvious choice, and not the learned policy's.
_OBVIOUS: Final[dict[Verb, float]] = {PICK: OBVIOUS_PICKS, KILL: 0.35, BEWITCH: 0.35, ROB: 0.85}
_RANKS: Final = HIGHEST_RANK + 1
# Times the policy's whim. The seat that searches will choose with care, and rivals reason in ways
# of their own: a sharper guess at their choices is wrong more often than it is right.
_OWN_WHIM: Final = 0.4
_RIVAL_WHIM: Final = 2.7


class CitadelsPlayer(Player):
    def __init__(self, tactics: Tactics, state: State, seat: int) -> None:
        super().__init__(tactics, state, seat)
        self._readings = Readings(cast("Position", state))
        self._drafts: Drafts | None = None
        # Each trial brings new generators. From them come each seat's cards, and its fancies.
        self._luck: Rng | None = None
        self._whims: Rng | None = None
        self._decks: list[Rng] = []
        self._moods: list[Rng] = []

    def imagine(self, rng: Rng) -> State:
        """Rivals tend to hold the characters that suit them."""
        world = cast("Position", self.state.sample(self.seat, rng))
        if self._drafts is None:
            seats = range(world.players)
            odds = [learned_odds(self._readings, at) if at != self.seat else [] for at in seats]
            self._drafts = Drafts(self.seat, odds, rng)
        self._drafts.deal(world, rng)
        return world

    def draw(self, state: State, luck: Rng) -> Move:
        if luck is not self._luck:
            self._luck, self._decks = luck, [luck.split() for _ in range(state.players)]
        return state.draw(self._decks[cast("Position", state).seat])

    def play(self, state: State, seat: int, rng: Rng) -> int:
        moves = state.moves(seat)
        position = cast("Position", state)
        state.apply(seat, moves[0] if len(moves) == 1 else self._choice(position, seat, moves, rng))
        return 1

    def _choice(self, position: Position, seat: int, moves: list[Move], rng: Rng) -> Move:
        verb, menu = _naming(moves), Menu()
        if verb is None:
            fill_menu(menu, position, seat, moves, self._readings)
            return menu.choice(rng)
        if not self._readings.fit(position):
            self._readings = Readings(cast("Position", position.copy()))
        mood = self._mood(position, seat, verb, rng)
        if mood.fraction() < _OBVIOUS.get(verb, 0.0) and seat != self.seat:
            self._fill_obvious(menu, position, seat, moves, verb)
        else:
            fill_menu(menu, position, seat, moves, self._readings)
            menu.whim *= _OWN_WHIM if seat == self.seat else _RIVAL_WHIM
        fancies = vec[float]([gumbel(mood) for _ in range(_RANKS)])
        best, best_value = moves[0], -math.inf
        for index, move in enumerate(menu.moves):
            value = menu.values[index] + menu.whim * fancies[cast("Action", move).character.rank]
            if value > best_value:
                best, best_value = move, value
        return best

    def _mood(self, position: Position, seat: int, verb: Verb, whims: Rng) -> Rng:
        """One generator for a seat's draft, and one for its victims."""
        if whims is not self._whims:
            self._whims, self._moods = whims, [whims.split() for _ in range(2 * position.players)]
        return self._moods[2 * seat + int(verb is PICK or verb is DROP)]

    def _fill_obvious(
        self, menu: Menu, position: Position, seat: int, moves: list[Move], verb: Verb
    ) -> None:
        outlook = Outlook(position, seat, lambda rival: self._readings.obvious()[rival])
        menu.whim = whim_of(verb)
        for move in moves:
            if cast("Action", move).verb is verb:
                menu.offer(move, rate(outlook, cast("Action", move)))


def _naming(moves: list[Move]) -> Verb | None:
    """The verb of the moves that name a character, if any does. They come before all others."""
    for move in moves:
        verb = cast("Action", move).verb
        if whim_of(verb) > 0.0:
            return verb
    return None
