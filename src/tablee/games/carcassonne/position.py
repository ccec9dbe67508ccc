"""The course of a game: draw, place, follower, score."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.core.vectors import filled
from tablee.games.carcassonne.bag import Bag
from tablee.games.carcassonne.board import Board
from tablee.games.carcassonne.faces import FEATURES, FIELD, NO_SEGMENT, fitting_turns
from tablee.games.carcassonne.followers import Followers
from tablee.games.carcassonne.geometry import x_of, y_of
from tablee.games.carcassonne.moves import (
    DRAWN_TILE,
    DRAWS,
    FOLLOWS_BY_FACE,
    NO_FOLLOWER,
    Draw,
    Follow,
    Place,
    placement,
)
from tablee.games.carcassonne.scoring import arithmetic, majority, points_of
from tablee.games.carcassonne.tiles import LETTERS, TILE_KINDS

DRAW: Final = 0
PLACE: Final = 1
FOLLOWER: Final = 2
OVER: Final = 3
STEPS: Final = ["draw", "place", "follower", "over"]

NO_TILE: Final = -1
_FEATURE_KINDS: Final = 4
# The lowest of each set of rotations. Testing all four in turn costs mispredicted branches.
_FIRST_TURNS: Final = vec[i64]([(bits & -bits).bit_length() - 1 for bits in range(16)])


class Position(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.farmers: bool = setup.options["farmers"]
        self.two_tile_city: i64 = setup.options["two_tile_city"]
        self.hand_size: int = setup.options["hand"]
        self.board = Board()
        self.bag = Bag()
        self.followers = Followers(setup.players)
        self.hands: list[list[int]] = [[] for _ in range(setup.players)]
        self.discarded: list[int] = []
        # Each seat's points from each kind of feature.
        self.earned = filled(0, setup.players * _FEATURE_KINDS)
        self.last_laid = filled(NO_TILE, setup.players)
        self.seat = 0
        self.step: i64 = DRAW

    def copy_from(self, source: "Position") -> None:
        """Fills a blank copy."""
        self.inherit(source)
        self.farmers = source.farmers
        self.two_tile_city = source.two_tile_city
        self.hand_size = source.hand_size
        self.board = source.board.copy()
        self.bag = source.bag.copy()
        self.followers = source.followers.copy()
        self.hands = [hand.copy() for hand in source.hands]
        self.discarded = source.discarded.copy()
        self.earned = source.earned[:]
        self.last_laid = source.last_laid[:]
        self.seat = source.seat
        self.step = source.step

    def actor(self) -> int:
        if self.step == OVER:
            return NOBODY
        return CHANCE if self.step == DRAW else self.seat

    def earned_from(self, seat: i64, feature: i64) -> i64:
        return self.earned[seat * _FEATURE_KINDS + feature]

    def score(self, seat: i64) -> i64:
        total: i64 = 0
        for feature in range(i64(_FEATURE_KINDS)):
            total += self.earned_from(seat, feature)
        return total

    def scores(self) -> list[int]:
        return [int(self.score(seat)) for seat in range(self.players)]

    def final_scores(self) -> list[int]:
        """Each seat's total if the game ended now."""
        scores = self.scores()
        if self.step != OVER:
            regions = self.board.regions
            for root in self.followers.occupied(regions):
                for seat in majority(self.followers.count_in(root, regions)):
                    scores[seat] += int(points_of(self.board, root, self.two_tile_city))
        return scores

    # Legal moves

    def chances(self) -> list[tuple[Move, int]]:
        copies = self.bag.copies
        return [(DRAWS[tile], int(copies[tile])) for tile in range(TILE_KINDS) if copies[tile] > 0]

    def draw(self, rng: Rng) -> Move:
        return DRAWS[self.bag.pick(rng)]

    def moves(self, seat: int) -> list[Move]:
        return self._placements() if self.step == PLACE else self._follower_moves()

    def random_move(self, seat: int, rng: Rng) -> Move:
        if self.step == FOLLOWER or self.hand_size > 1:
            return rng.pick(self.moves(seat))
        # Trying squares and rotations until one fits is as uniform as listing them, and quicker.
        frontier = self.board.frontier
        tile: i64 = self.hands[seat][0]
        while True:
            attempt = rng.below(4 * frontier.size)
            slot, turns = attempt // 4, attempt % 4
            if fitting_turns(tile, frontier.gap(slot)) >> turns & 1:
                return placement(frontier.square(slot), turns, DRAWN_TILE)

    def forced(self, seat: int) -> Move | None:
        # A lone placement is left to the player: it could betray a hand, and it is the fun part.
        return super().forced(seat) if self.step == FOLLOWER else None

    def follower_bar(self, node: i64) -> str | None:
        """The rule that keeps the seat's follower off a segment of the tile just laid, if any."""
        if self.followers.supply[self.seat] == 0:
            return "no_follower_left"
        if not self.farmers and self.board.segment(node).feature == FIELD:
            return "no_farmers"
        regions = self.board.regions
        return "feature_occupied" if regions.occupied(regions.find(node)) else None

    def can_place(self, seat: int) -> bool:
        return any(self.board.has_room_for(tile) for tile in self.hands[seat])

    def _placements(self) -> list[Move]:
        frontier = self.board.frontier
        moves: list[Move] = []
        previous: i64 = NO_TILE
        for held in self.hands[self.seat]:
            tile: i64 = held
            if tile == previous:
                continue
            previous = tile
            named = tile if self.hand_size > 1 else DRAWN_TILE
            for slot in range(frontier.size):
                rotations = fitting_turns(tile, frontier.gap(slot))
                while rotations:
                    moves.append(placement(frontier.square(slot), _FIRST_TURNS[rotations], named))
                    rotations &= rotations - 1
        return moves

    def _follower_moves(self) -> list[Move]:
        moves: list[Move] = [NO_FOLLOWER]
        laid = self.board.last()
        node = self.board.first_nodes[laid]
        for move in FOLLOWS_BY_FACE[self.board.face_numbers[laid]]:
            if self.follower_bar(node) is None:
                moves.append(move)
            node += 1
        return moves

    # Playing

    def apply(self, seat: int, move: Move) -> None:
        if isinstance(move, Draw):
            self._draw(move.tile)
        elif isinstance(move, Place):
            self._place(move)
        else:
            assert isinstance(move, Follow)
            self._follow(move)
            self._score_completed()
            self._end_turn()

    def _draw(self, tile: int) -> None:
        self.bag.take(tile)
        hand = self.hands[self.seat]
        hand.append(tile)
        if self.hand_size > 1:
            hand.sort()
        if self.narrating:
            drew: Data = {"type": "drew", "seat": self.seat, "tile": LETTERS[tile]}
            self.confide((self.seat,), drew, {**drew, "tile": None} if self.hand_size > 1 else drew)
        self._get_ready()

    def _get_ready(self) -> None:
        """Moves on to the next draw, to the next placement, or to the end of the game."""
        while True:
            hand = self.hands[self.seat]
            if len(hand) < self.hand_size and self.bag.size > 0:
                self.step = DRAW
                return
            if self.can_place(self.seat):
                self.step = PLACE
                return
            if hand:
                self._discard(hand)
            elif any(self.hands):
                self.seat = (self.seat + 1) % self.players
            else:
                self._end_game()
                return

    def _discard(self, hand: list[int]) -> None:
        if self.narrating:
            for tile in hand:
                self.tell({"type": "discarded", "seat": self.seat, "tile": LETTERS[tile]})
        self.discarded += hand
        hand.clear()

    def _place(self, move: Place) -> None:
        hand = self.hands[self.seat]
        tile = hand.pop() if move.tile == DRAWN_TILE else hand.pop(hand.index(move.tile))
        self.board.lay(tile, move.turns, move.square)
        self.last_laid[self.seat] = self.board.last()
        self.step = FOLLOWER
        if self.narrating:
            self.tell({"type": "placed", "seat": self.seat, **self.laid_tile(self.board.last())})

    def _follow(self, move: Follow) -> None:
        board = self.board
        laid = board.last()
        place = move.places[board.face_numbers[laid]]
        if place == NO_SEGMENT:
            if self.narrating and len(self._follower_moves()) == 1:
                reason = "no_room" if self.followers.supply[self.seat] else "no_supply"
                self.tell({"type": "no_follower", "seat": self.seat, "reason": reason})
            return
        node = board.first_nodes[laid] + place
        self.followers.put(self.seat, node, board.regions)
        if self.narrating:
            self.tell({"type": "follower", "seat": self.seat, **self.spot(node)})

    def _score_completed(self) -> None:
        board = self.board
        for node in range(board.first_nodes[board.last()], board.regions.size()):
            self._score_if_complete(board.regions.find(node))
        for monastery in board.monasteries:
            self._score_if_complete(monastery)

    def _score_if_complete(self, root: i64) -> None:
        regions = self.board.regions
        if regions.occupied(root) and self.board.complete(root):
            self._award(root)
            self.followers.take_back(root, regions)

    def _award(self, root: i64) -> None:
        board = self.board
        points = points_of(board, root, self.two_tile_city)
        scorers = majority(self.followers.count_in(root, board.regions))
        for seat in scorers:
            self.earned[seat * _FEATURE_KINDS + board.segment(root).feature] += points
            if self.narrating:
                award: Data = {"type": "scored", "seat": seat, "shared": len(scorers) > 1}
                self.tell({**award, **arithmetic(board, root, self.two_tile_city)})

    def _end_turn(self) -> None:
        self.turn += 1
        self.seat = (self.seat + 1) % self.players
        if self.hand_size > 1 and self.bag.size == 0:
            self.disclosures += 1  # With no draw to come, all learn whether the next hand fits.
        self._get_ready()

    def _end_game(self) -> None:
        self.step = OVER
        if self.narrating:
            self.tell({"type": "final_scoring"})
        for root in self.followers.occupied(self.board.regions):
            self._award(root)

    # How views and events name things

    def laid_tile(self, laid: i64) -> Data:
        square, face = self.board.squares[laid], self.board.face(laid)
        return {
            "tile": LETTERS[face.tile],
            "x": x_of(square),
            "y": y_of(square),
            "rotation": 90 * face.turns,
        }

    def spot(self, node: i64) -> Data:
        square, segment = self.board.squares[self.board.laid_of(node)], self.board.segment(node)
        return {
            "x": x_of(square),
            "y": y_of(square),
            "feature": FEATURES[segment.feature],
            "index": segment.index,
        }
