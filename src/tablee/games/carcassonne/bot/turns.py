"""Trying whole turns: a placement, and each follower that could go with it."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.core.network import Memory
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Player, Tactics
from tablee.games.carcassonne.bot.evaluation import Outlook
from tablee.games.carcassonne.bot.manner import LEARNED, Manner
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.faces import CITY, FIELD, FREE, NO_SEGMENT, need_of
from tablee.games.carcassonne.rules.geometry import facing, opposite
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, Follow, Place
from tablee.games.carcassonne.rules.position import PLACE, Position

_PRIME: Final = 16_777_213
# Of the placements that it remembers, a player takes a fresh look at so many.
_SECOND_LOOKS: Final = 2
# Steps round a circle that never fall in line with one another: one for each turn of a trial.
_STRIDES: Final = [0.618034, 0.414214, 0.302776, 0.236068, 0.732051]


@final
class Turn:
    def __init__(self, moves: list[Move], lead: float) -> None:
        self.moves: Final = moves
        self.lead: Final = lead


def every_turn(position: Position, manner: Manner) -> list[Turn]:
    """The ways to end the turn from here, at least one for each legal move."""
    outlook, seat = Outlook(position, manner, Memory()), position.seat
    if position.step == PLACE:
        return [turn for move in position.moves(seat) for turn in _turns(position, move, outlook)]
    outlook.prospects.survey(position)
    return [
        Turn([move], outlook.lead(_after(position, move), seat)) for move in position.moves(seat)
    ]


def _turns(position: Position, placement: Move, outlook: Outlook) -> list[Turn]:
    placed, seat = _after(position, placement), position.seat
    outlook.prospects.survey(placed)
    followers = [move for move in placed.moves(seat) if not _barren(placed, move, outlook)]
    turns = [
        Turn([placement, move], outlook.lead(_after(placed, move), seat)) for move in followers[1:]
    ]
    # Nothing needs the placed position any more, so the last try saves a copy.
    placed.apply(seat, followers[0])
    turns.append(Turn([placement, followers[0]], outlook.lead(placed, seat)))
    return turns


def _barren(placed: Position, move: Move, outlook: Outlook) -> bool:
    """Whether it farms a field that has no city, and is near none that has."""
    board = placed.board
    place = cast(Follow, move).places[board.face_numbers[board.last()]]
    if place == NO_SEGMENT:
        return False
    region = outlook.prospects.region(board, board.first_nodes[board.last()] + place)
    return region.feature == FIELD and region.cities == 0 and not region.borders_another


def _after(position: Position, move: Move) -> Position:
    after = cast(Position, position.copy())
    after.apply(position.seat, move)
    return after


def best_of(turns: list[Turn]) -> Turn:
    best = turns[0]
    for turn in turns:
        if turn.lead > best.lead:
            best = turn
    return best


class RememberingPlayer(Player):
    """The trials of a search differ in a few squares only. Elsewhere a tile gains what it did."""

    def __init__(self, tactics: Tactics) -> None:
        super().__init__(tactics)
        self._gains: Final[dict[int, float]] = {}
        self._memory: Final = Memory()
        # By turn: where in the bag its tile is drawn, from 0 to 1.
        self._depths: Final[list[float]] = []

    def enter_world(self, rng: Rng) -> None:
        """Worlds go evenly through the bag, so that a few of them meet every kind of tile."""
        if not self._depths:
            self._depths.extend([rng.fraction() for _ in _STRIDES])
        for turn, stride in enumerate(_STRIDES):
            self._depths[turn] = (self._depths[turn] + stride) % 1.0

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
        outlook = Outlook(position, LEARNED, self._memory)
        outlook.prospects.survey(position)
        before = outlook.lead(position, seat)
        turns = []
        for key, placement in self._worth_a_look(position):
            turns.append(best_of(_turns(position, placement, outlook)))
            self._gains[key] = turns[-1].lead - before
        for move in best_of(turns).moves:
            position.apply(seat, move)
        return outlook.positions

    def _worth_a_look(self, position: Position) -> list[tuple[int, Move]]:
        """The placements that are new, and the best of the others, each with its key."""
        seat: i64 = position.seat
        held: i64 = position.hands[seat][0]
        who = seat << 2 | min(position.followers.supply[seat], i64(2))
        new: list[tuple[int, Move]] = []
        best: list[tuple[int, Move]] = []
        gains: list[float] = []
        for move in position.moves(seat):
            place = cast(Place, move)
            what = (held if place.tile == DRAWN_TILE else place.tile) << 2 | place.turns
            key = _surroundings(position.board, place.square) << 32 | place.square << 16
            key |= what << 5 | who
            gain = self._gains.get(key)
            if gain is None:
                new.append((key, move))
            elif len(gains) < _SECOND_LOOKS:
                best.append((key, move))
                gains.append(gain)
            else:
                worst = 0
                for index in range(1, _SECOND_LOOKS):
                    worst = index if gains[index] < gains[worst] else worst
                if gain > gains[worst]:
                    best[worst], gains[worst] = (key, move), gain
        return best + new


def _surroundings(board: Board, square: i64) -> i64:
    """A number that changes with what an empty square touches."""
    regions, slot = board.regions, board.frontier.slot_of(square)
    gap = board.frontier.gap(slot)
    digest = gap
    for side in range(i64(4)):
        need = need_of(gap, side)
        if need == FREE:
            continue
        laid = board.frontier.neighbour(slot, side)
        digest = digest * 521 + board.face_numbers[laid]
        if need != FIELD:
            root = regions.find(board.node_at_side(laid, opposite(side)))
            digest = (digest * 31 + regions.openings(root)) * 2 + i64(regions.occupied(root))
        if need != CITY:
            for half_side in range(2 * side, 2 * side + 2):
                root = regions.find(board.node_at_half_side(laid, facing(half_side)))
                digest = digest * 2 + i64(regions.occupied(root))
        digest %= _PRIME
    return digest
