"""How the trials of a search are played: by hunches, checked once and then remembered."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.learned import Tally
from tablee.core.move import Move
from tablee.core.network import Memory
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Player, Tactics
from tablee.games.carcassonne.bot.evaluation import Outlook, surveyed
from tablee.games.carcassonne.bot.hunches.placements import Hunches
from tablee.games.carcassonne.bot.manner import LEARNED
from tablee.games.carcassonne.bot.turns import Turn, best_of, every_turn, turns_with
from tablee.games.carcassonne.rules.faces import face_number, face_of
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, Place
from tablee.games.carcassonne.rules.position import PLACE, Position

# Steps round a circle that never fall in line with one another: one for each turn of a trial.
_STRIDES: Final = [0.618034, 0.414214, 0.302776, 0.236068, 0.732051]
# A placement whose hunch has moved by less than this is thought to gain what it did.
_GRAIN: Final = 0.3
# With fewer tiles left than this, each one changes what a placement gains.
_LAST_TILES: Final = 6


@final
@mypyc_attr(acyclic=True)
class Idea:
    def __init__(self, move: Place, tile: i64, hunch: float) -> None:
        self.move: Final = move
        self.tile: Final = tile
        self.hunch: Final = hunch


def best_ideas(position: Position, outlook: Outlook, most: int, reach: float) -> list[Idea]:
    """Within reach of the first. Of placements with equal hunches, one stands for all."""
    outlook.muster(position)
    hunches, frontier = Hunches(position, outlook), position.board.frontier
    held: i64 = position.hands[position.seat][0]
    ideas: list[Idea] = []
    for move in position.moves(position.seat):
        place = cast(Place, move)
        tile = held if place.tile == DRAWN_TILE else place.tile
        hunch = hunches.of(frontier.slot_of(place.square), face_of(tile, place.turns))
        rank = len(ideas)
        while rank > 0 and ideas[rank - 1].hunch < hunch:
            rank -= 1
        if rank < most and (rank == 0 or ideas[rank - 1].hunch != hunch):
            ideas.insert(rank, Idea(place, tile, hunch))
            while len(ideas) > most or ideas[-1].hunch < ideas[0].hunch - reach:
                ideas.pop()
    return ideas


class CarcassonnePlayer(Player):
    def __init__(self, tactics: Tactics, state: State, seat: int, looks: int, reach: float) -> None:
        super().__init__(tactics, state, seat)
        self._looks: Final = looks
        self._reach: Final = reach
        # The trials differ in a few squares only. Elsewhere a tile gains what it did.
        self._gains: Final[dict[int, Turn]] = {}
        self._memory: Final = Memory()
        # By turn: where in the bag its tile is drawn, from 0 to 1.
        self._depths: Final[list[float]] = []

    def imagine(self, rng: Rng) -> State:
        """Worlds go evenly through the bag, so that a few of them meet every kind of tile."""
        if not self._depths:
            self._depths.extend([rng.fraction() for _ in _STRIDES])
        for turn, stride in enumerate(_STRIDES):
            self._depths[turn] = (self._depths[turn] + stride) % 1.0
        return super().imagine(rng)

    def draw(self, state: State, luck: Rng) -> Move:
        if not self._depths:
            return state.draw(luck)
        draws = state.chances()
        left = int(self._depths[state.turn % len(_STRIDES)] * sum(lots for _, lots in draws))
        for draw, lots in draws:
            left -= lots
            if left < 0:
                return draw
        return draws[-1][0]

    def play(self, state: State, seat: int, rng: Rng) -> int:
        position = cast(Position, state)
        if position.step != PLACE:
            turns = every_turn(position, LEARNED)
            position.apply(seat, best_of(turns).moves[0])
            return len(turns)
        outlook = surveyed(position, Tally(position.players, memory=self._memory))
        turns, before = [], 0.0
        for idea in best_ideas(position, outlook, self._looks, self._reach):
            key = _key(position, idea)
            turn = self._gains.get(key)
            if turn is None:
                if outlook.positions == 0:
                    before = outlook.lead(_passed(position), seat)
                turn = best_of(turns_with(position, idea.move, outlook))
                turn = self._gains[key] = Turn(turn.moves, turn.lead - before)
            turns.append(turn)
        placement, follower = best_of(turns).moves
        position.apply(seat, placement)
        # Else its region has been taken since, and the next call chooses afresh.
        if follower in position.moves(seat):
            position.apply(seat, follower)
        return 2 + outlook.positions


def _key(position: Position, idea: Idea) -> int:
    seat: i64 = position.seat
    key: i64 = int(idea.hunch / _GRAIN)
    key = (key << 16 | idea.move.square) << 10 | face_number(idea.tile, idea.move.turns)
    key = (key << 3 | seat) << 2 | min(position.followers.supply[seat], i64(2))
    return key << 3 | min(position.bag.size, i64(_LAST_TILES))


def _passed(position: Position) -> Position:
    """As if the seat threw its tile away: a turn's gain over this depends little on the rest."""
    passed = cast(Position, position.copy())
    passed.hands[position.seat].pop()
    passed.seat = (position.seat + 1) % position.players
    return passed
