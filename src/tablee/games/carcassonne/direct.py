"""The encoding's numbers, read from a position without building its view."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8

from tablee.core.move import Move
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games.carcassonne.encoding import NEED_CODES, PER_SLOT, CarcassonneEncoding
from tablee.games.carcassonne.features import FEATURE_NAMES, features_of
from tablee.games.carcassonne.rules.additions.river import inflow
from tablee.games.carcassonne.rules.components import FOLLOWERS_EACH, GOODS, LETTERS, PLAIN
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.frontier import Frontier
from tablee.games.carcassonne.rules.geometry import x_of, y_of
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, Place
from tablee.games.carcassonne.rules.position import PLACE, Position
from tablee.games.carcassonne.view.facts import NEEDS

# By gap, then by side.
_SIDE_CODES: Final = vec[u8]([code for needs in NEEDS for code in NEED_CODES[needs]])
_RIVER_CODE: Final = NEED_CODES["W---"][0]


class DirectEncoding(CarcassonneEncoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._numbers: Final = vec[i64]([self._tile_numbers.get(letter, 0) for letter in LETTERS])

    def feature_names(self) -> list[str]:
        return FEATURE_NAMES.copy()

    def features(self, state: State, seat: int, moves: list[Move]) -> list[bytearray]:
        return features_of(cast(Position, state), moves)

    def indices_in(self, state: State, seat: int, moves: list[Move]) -> list[int]:
        position = cast(Position, state)
        if position.step != PLACE:
            return [self._follower_actions[move.text] for move in moves]
        frontier, first = position.board.frontier, len(self._follower_actions)
        hand = position.hands[seat]
        return [first + self._index_of(place, frontier, hand) for place in cast(list[Place], moves)]

    def _index_of(self, place: Place, frontier: Frontier, hand: list[int]) -> int:
        held = 0 if place.tile == DRAWN_TILE else hand.index(place.tile)
        return (held * self._slots + frontier.slot_of(place.square)) * 4 + place.turns

    def observe_in(self, state: State, seat: int) -> bytearray:
        position, counts = cast(Position, state), self._blank[:]
        counts[0] = u8(position.step)
        counts[1] = u8(position.bag.size)
        self._write_hand(counts, position, seat if self._hand_size > 1 else position.seat)
        self._write_tiles(counts, position)
        self._write_frontier(counts, position)
        for distance in range(self._players):
            owner = (seat + distance) % self._players
            self._write_seat(counts, 2 + distance * self._per_seat, position, owner)
            self._write_followers(counts, position, owner, distance)
        return bytearray(counts)

    def _write_seat(self, counts: vec[u8], at: i64, position: Position, seat: int) -> None:
        score = position.score(seat)
        counts[at] = int(seat == position.seat)
        counts[at + 1] = u8(score >> 8)
        counts[at + 2] = u8(score & 255)
        counts[at + 3] = u8(position.followers.supply[seat])
        counts[at + 4] = len(position.hands[seat])
        at += 5
        for figure in position.variant.figures:
            counts[at] = int(position.followers.node_of(seat, figure) == IN_SUPPLY)
            at += 1
        if position.variant.traders:
            for kind in range(len(GOODS)):
                counts[at + kind] = u8(position.goods[seat * len(GOODS) + kind])
            counts[at + len(GOODS)] = int(position.in_extra_turn and seat == position.seat)

    def _write_hand(self, counts: vec[u8], position: Position, seat: int) -> None:
        for held, tile in enumerate(position.hands[seat]):
            counts[self._hand_at + self._kinds * held + self._numbers[tile]] = 1
            counts[self._unseen_at + self._numbers[tile]] -= 1
        for tile in position.discarded:
            counts[self._unseen_at + self._numbers[tile]] -= 1

    def _write_tiles(self, counts: vec[u8], position: Position) -> None:
        board, at, offset = position.board, i64(self._tiles_at), i64(self._offset)
        for laid in range(board.last() + 1):
            face = board.face_numbers[laid]
            number = self._numbers[face // 4]
            counts[self._unseen_at + number] -= 1
            counts[at] = u8(1 + number)
            counts[at + 1] = u8(x_of(board.squares[laid]) + offset)
            counts[at + 2] = u8(y_of(board.squares[laid]) + offset)
            counts[at + 3] = u8(face % 4)
            at += self._per_tile

    def _write_frontier(self, counts: vec[u8], position: Position) -> None:
        frontier, at, offset = position.board.frontier, i64(self._slots_at), i64(self._offset)
        for slot in range(frontier.size):
            square, gap = frontier.square(slot), frontier.gap(slot)
            counts[at] = u8(x_of(square) + offset)
            counts[at + 1] = u8(y_of(square) + offset)
            if square == position.mouth:
                counts[at + 2 + inflow(position)] = _RIVER_CODE
            else:
                for side in range(i64(4)):
                    counts[at + 2 + side] = _SIDE_CODES[4 * gap + side]
            at += PER_SLOT

    def _write_followers(
        self, counts: vec[u8], position: Position, seat: i64, distance: i64
    ) -> None:
        followers = position.followers
        for follower in range(seat * FOLLOWERS_EACH, (seat + 1) * FOLLOWERS_EACH):
            self._write_figure(counts, position, followers.nodes[follower], PLAIN, distance)
        for figure in position.variant.figures:
            self._write_figure(counts, position, followers.node_of(seat, figure), figure, distance)

    def _write_figure(
        self, counts: vec[u8], position: Position, node: i64, figure: i64, distance: i64
    ) -> None:
        if node == IN_SUPPLY:
            return
        segment = position.board.segment(node)
        at = self._tiles_at + self._per_tile * position.board.laid_of(node)
        counts[at + 4] = u8(1 + distance)
        counts[at + 5] = u8(segment.feature)
        counts[at + 6] = segment.index
        if figure != PLAIN:
            counts[at + 7] = u8(figure)
