"""A learner's games against bots, one or many at a time. It is compiled with the engines."""

from collections.abc import Callable
from typing import Final

from tablee.core.encoding import Encoding
from tablee.core.errors import IllegalMove
from tablee.core.game import Game, play_listed, start_game, state_of
from tablee.core.move import Move
from tablee.core.rng import Rng, seeded
from tablee.core.seats import NOBODY
from tablee.core.state import State

# Chooses a move for a seat, given a seed. None stands for uniformly random moves.
Rivals = Callable[[Game, int, int], object] | None


def deal(origin: State, rng: Rng) -> Game:
    return start_game(origin, int(rng.word()) << 32 | int(rng.word()), "auto", [])


def let_rivals_play(game: Game, learner: int, rivals: Rivals, rng: Rng) -> None:
    state = state_of(game)
    seat = state.actor()
    while seat != learner and seat != NOBODY:
        if rivals is None:
            play_listed(game, seat, state.random_move(seat, rng))
        else:
            game.play(seat, rivals(game, seat, int(rng.word())))
        seat = state.actor()


def earned(state: State, seat: int, by_score: bool) -> float:
    """The seat's rewards so far. Those of a whole game sum to zero."""
    players = state.players
    if by_score:
        scores = state.shown_scores(seat)
        return (players * scores[seat] - sum(scores)) / (players - 1)
    if state.actor() != NOBODY:
        return 0.0
    winners = state.winners()
    share = 1 / len(winners) if seat in winners else 0.0
    return (players * share - 1) / (players - 1)


def write_features(cells: bytearray, start: int, actions: list[int], rows: list[bytearray]) -> None:
    for index, row in enumerate(rows):
        at = start + actions[index] * len(row)
        cells[at : at + len(row)] = row


class Lane:
    """One of a batch's games under way."""

    def __init__(self, game: Game, seat: int, rivals: Rivals, rng: Rng) -> None:
        self.game: Final = game
        self.seat: Final = seat
        self.rivals: Final = rivals
        self.rng: Final = rng
        self.paid = 0.0
        self.moves: list[Move] = []
        self.actions: list[int] = []


class Batch:
    """Games side by side. Each writes its row of the three buffers, which never move."""

    def __init__(
        self,
        origin: State,
        encoding: Encoding,
        count: int,
        make_rivals: Callable[[int], Rivals],
        by_score: bool,
        features: int,
    ) -> None:
        self._origin: Final = origin
        self._encoding: Final = encoding
        self._make_rivals: Final = make_rivals
        self._by_score: Final = by_score
        self._no_features: Final = [bytearray(features)] if features else []
        self._features_size: Final = encoding.actions * features
        self._seeded: Final = [False] * count
        self.lanes: Final[list[Lane]] = []
        self.observations: Final = bytearray(count * encoding.size)
        self.masks: Final = bytearray(count * encoding.actions)
        self.features: Final = bytearray(count * self._features_size)

    def start(self, index: int, seed: object) -> None:
        """A seed also fixes the lane's later games. Lanes are first started in order."""
        fresh = seed is not None or not self._seeded[index]
        rng = seeded(seed) if fresh else self.lanes[index].rng
        self._seeded[index] = self._seeded[index] or seed is not None
        game = deal(self._origin, rng)
        seat = int(rng.below(game.players))
        lane = Lane(game, seat, self._make_rivals(int(rng.word())), rng)
        if index == len(self.lanes):
            self.lanes.append(lane)
        else:
            self._erase(index)
            self.lanes[index] = lane
        let_rivals_play(game, seat, lane.rivals, rng)
        self._show(index)

    def step(self, actions: list[int]) -> tuple[list[float], list[int]]:
        """Plays checked actions, and gives the rewards and the lanes whose games ended.

        A game that was already over is replaced instead.
        """
        rewards: list[float] = []
        ended: list[int] = []
        for index, lane in enumerate(self.lanes):
            if not lane.moves:
                self.start(index, None)
                rewards.append(0.0)
                continue
            play_listed(lane.game, lane.seat, lane.moves[_find(lane.actions, actions[index])])
            let_rivals_play(lane.game, lane.seat, lane.rivals, lane.rng)
            self._erase(index)
            self._show(index)
            total = earned(state_of(lane.game), lane.seat, self._by_score)
            rewards.append(total - lane.paid)
            lane.paid = total
            if not lane.moves:
                ended.append(index)
        return rewards, ended

    def seats(self) -> list[int]:
        return [lane.seat for lane in self.lanes]

    def check(self, actions: list[int]) -> None:
        for index, lane in enumerate(self.lanes):
            if lane.moves and _find(lane.actions, actions[index]) < 0:
                raise IllegalMove("illegal_action_in", action=str(actions[index]), game=str(index))

    def _erase(self, index: int) -> None:
        actions, start = self.lanes[index].actions, index * self._encoding.actions
        for action in actions:
            self.masks[start + action] = 0
        if self._no_features:
            blanks = self._no_features * len(actions)
            write_features(self.features, index * self._features_size, actions, blanks)

    def _show(self, index: int) -> None:
        lane, encoding = self.lanes[index], self._encoding
        state, size = state_of(lane.game), encoding.size
        self.observations[index * size : (index + 1) * size] = encoding.observe_in(state, lane.seat)
        if state.actor() == NOBODY:
            lane.moves, lane.actions = [], []
            return
        lane.moves = state.moves(lane.seat)
        lane.actions = encoding.indices_in(state, lane.seat, lane.moves)
        start = index * encoding.actions
        for action in lane.actions:
            self.masks[start + action] = 1
        if self._no_features:
            rows = encoding.features(state, lane.seat, lane.moves)
            write_features(self.features, index * self._features_size, lane.actions, rows)


def _find(actions: list[int], action: int) -> int:
    for index, each in enumerate(actions):
        if each == action:
            return index
    return -1
