"""The course of a game: draw, place, follower, score."""

from typing import cast

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.rules.components import LETTERS
from tablee.games.carcassonne.rules.events import Drew
from tablee.games.carcassonne.rules.following import follow
from tablee.games.carcassonne.rules.moves import Draw, Follow, Place
from tablee.games.carcassonne.rules.narration import region_of
from tablee.games.carcassonne.rules.placing import can_place, place
from tablee.games.carcassonne.rules.position import DRAW, OVER, PLACE, Position
from tablee.games.carcassonne.rules.scoring import majority, points_of


def apply(position: Position, move: Move) -> None:
    if isinstance(move, Draw):
        _draw(position, move.tile)
    elif isinstance(move, Place):
        place(position, move)
    else:
        assert isinstance(move, Follow)
        follow(position, move)
        _score_completed(position)
        _end_turn(position)


def final_scores(position: Position) -> list[int]:
    """Each seat's total if the game ended now."""
    if position.step != OVER:
        position = cast(Position, position.copy())
        _end_game(position)
    return position.scores()


def _draw(position: Position, tile: int) -> None:
    seat = position.seat
    position.bag.take(tile)
    position.hands[seat].append(tile)
    if position.hand_size > 1:
        position.hands[seat].sort()
    if position.narrating:
        drew: Drew = {"type": "drew", "seat": seat, "tile": LETTERS[tile]}
        hidden: Drew = {**drew, "tile": None}
        position.confide((seat,), drew, drew if position.has_no_secrets() else hidden)
    _get_ready(position)


def _get_ready(position: Position) -> None:
    """Moves on to the next draw, to the next placement, or to the end of the game."""
    while True:
        hand = position.hands[position.seat]
        if len(hand) < position.hand_size and position.bag.size > 0:
            position.step = DRAW
            return
        if can_place(position):
            position.step = PLACE
            return
        if hand:
            _discard(position, hand)
        elif any(position.hands):
            position.seat = (position.seat + 1) % position.players
        else:
            _end_game(position)
            return


def _discard(position: Position, hand: list[int]) -> None:
    if position.narrating:
        for tile in hand:
            position.tell({"type": "discarded", "seat": position.seat, "tile": LETTERS[tile]})
    position.discarded += hand
    hand.clear()


def _score_completed(position: Position) -> None:
    board = position.board
    for node in range(board.first_nodes[board.last()], board.regions.size()):
        _score_if_complete(position, board.regions.find(node))
    for monastery in board.monasteries:
        _score_if_complete(position, monastery)


def _score_if_complete(position: Position, root: i64) -> None:
    board = position.board
    if board.regions.occupied(root) and board.complete(root):
        _award(position, root)
        position.followers.take_back(root, board.regions)


def _award(position: Position, root: i64) -> None:
    board = position.board
    points = points_of(position, root)
    scorers = majority(position.followers.count_in(root, board.regions))
    for seat in scorers:
        position.earn(seat, board.segment(root).feature, points)
        if position.narrating:
            region = region_of(position, root)
            position.tell({"type": "scored", "seat": seat, "shared": len(scorers) > 1, **region})


def _end_turn(position: Position) -> None:
    position.turn += 1
    position.seat = (position.seat + 1) % position.players
    if position.hand_size > 1 and position.bag.size == 0:
        position.disclosures += 1  # With no draw to come, all learn whether the next hand fits.
    _get_ready(position)


def _end_game(position: Position) -> None:
    position.step = OVER
    if position.narrating:
        position.tell({"type": "final_scoring"})
    for root in position.followers.occupied(position.board.regions):
        _award(position, root)
