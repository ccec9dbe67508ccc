"""The course of a game: draw, place, follower, score."""

from typing import cast

from mypy_extensions import i64

from tablee.core.move import Move
from tablee.games.carcassonne.rules.awards import recall_abbot, score_completed, score_the_rest
from tablee.games.carcassonne.rules.components import LETTERS
from tablee.games.carcassonne.rules.events import Drew
from tablee.games.carcassonne.rules.following import follow
from tablee.games.carcassonne.rules.moves import RECALL, Draw, Follow, Place
from tablee.games.carcassonne.rules.placing import can_place, place
from tablee.games.carcassonne.rules.position import DRAW, OVER, PLACE, Position


def apply(position: Position, move: Move) -> None:
    if type(move) is Draw:
        _draw(position, move.tile)
    elif type(move) is Place:
        place(position, move)
    else:
        assert isinstance(move, Follow)
        if move is RECALL:
            recall_abbot(position)
        else:
            follow(position, move)
        score_completed(position)
        _end_turn(position)


def final_scores(position: Position) -> list[int]:
    """Each seat's total if the game ended now."""
    if position.step != OVER:
        position = cast(Position, position.copy())
        _end_game(position)
    return position.scores()


def _draw(position: Position, tile: i64) -> None:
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
        if len(hand) < position.tiles_to_hold() and position.bag.size > 0:
            position.step = DRAW
            return
        if can_place(position):
            position.step = PLACE
            return
        if hand:
            _discard(position, hand)
        elif any(position.hands):
            _pass_on(position)
        else:
            _end_game(position)
            return


def _discard(position: Position, hand: list[int]) -> None:
    if position.narrating:
        for tile in hand:
            position.tell({"type": "discarded", "seat": position.seat, "tile": LETTERS[tile]})
    position.discarded += hand
    hand.clear()


def _end_turn(position: Position) -> None:
    position.turn += 1
    if position.extra_turn_due and (position.bag.size > 0 or position.hands[position.seat]):
        position.in_extra_turn = True
        if position.narrating:
            position.tell({"type": "extra_turn", "seat": position.seat})
    else:
        _pass_on(position)
    position.extra_turn_due = False
    if position.hand_size > 1 and position.bag.size == 0:
        position.disclosures += 1  # With no draw to come, all learn whether the next hand fits.
    _get_ready(position)


def _pass_on(position: Position) -> None:
    position.seat = (position.seat + 1) % position.players
    position.in_extra_turn = False


def _end_game(position: Position) -> None:
    position.step = OVER
    position.in_extra_turn = False
    if position.narrating:
        position.tell({"type": "final_scoring"})
    score_the_rest(position)
