"""Notations that are not listed: other names for a legal move, or the rule that refuses them."""

import re
from typing import Final

from tablee.core.errors import IllegalMove, unknown_move
from tablee.core.move import Move
from tablee.games.carcassonne.rules.additions.abbot import recall_bar
from tablee.games.carcassonne.rules.additions.river import river_fault
from tablee.games.carcassonne.rules.components import FIGURES, LETTERS, PLAIN
from tablee.games.carcassonne.rules.faces import FEATURES, face_of, listed_turns, need_of
from tablee.games.carcassonne.rules.following import figure_bar
from tablee.games.carcassonne.rules.frontier import NO_SLOT
from tablee.games.carcassonne.rules.geometry import REACH, SIDES, square_at
from tablee.games.carcassonne.rules.moves import DRAWN_TILE, FOLLOWS, placement
from tablee.games.carcassonne.rules.position import FOLLOWER, PLACE, Position

_PLACEMENT: Final = re.compile(
    r"place (0|-?[1-9][0-9]{0,8}),(0|-?[1-9][0-9]{0,8}) (-?[0-9]{1,9})(?: ([A-Z][A-Z0-9]{0,4}))?"
)
_FOLLOWER: Final = re.compile(
    r"follower (?:(big|builder|pig|abbot) )?"
    r"(monastery|garden|field inner|(?:city|road|field) [NESW]{1,3})|follower (?:none|recall)"
)
_TILE_OR_SIDE: Final = re.compile(r" ([a-x]g?|(?:ic|tb|rv)[0-9]{1,2}g?|[nesw]{2,3})$")
_ROTATIONS: Final = ["0", "90", "180", "270"]


def with_capitals(text: str) -> str:
    last = _TILE_OR_SIDE.search(text)
    return text if last is None else text[: last.start()] + last[0].upper()


def interpret_notation(position: Position, text: str) -> Move:
    placing, following = _PLACEMENT.fullmatch(text), _FOLLOWER.fullmatch(text)
    if placing is not None:
        if position.step != PLACE:
            raise IllegalMove("already_placed")
        return _placement(position, int(placing[1]), int(placing[2]), placing[3], placing[4])
    if following is not None:
        if position.step != FOLLOWER:
            raise IllegalMove("place_first")
        if following[2] is None:
            # Going without is always listed, so this is a recall.
            raise IllegalMove(str(recall_bar(position)), figure="abbot")
        return _follower(position, following[1] or "follower", following[2])
    raise unknown_move(text)


def _placement(position: Position, x: int, y: int, rotation: str, letter: str | None) -> Move:
    tile = _held_tile(position, letter)
    if rotation not in _ROTATIONS:
        raise IllegalMove("bad_rotation", rotation=rotation)
    if max(abs(x), abs(y)) > REACH:
        raise IllegalMove("square_apart")
    square, turns = square_at(x, y), _ROTATIONS.index(rotation)
    frontier = position.board.frontier
    slot = frontier.slot_of(square)
    if slot == NO_SLOT:
        raise IllegalMove("square_taken" if square in position.board.squares else "square_apart")
    face, gap = face_of(tile, turns), frontier.gap(slot)
    if position.river_flows():
        fault = river_fault(position, face) if square == position.mouth else "river_elsewhere"
        if fault is not None:
            raise IllegalMove(fault)
    side = face.clash(gap)
    if side >= 0:
        shows, meets = FEATURES[face.edges[side]], FEATURES[need_of(gap, side)]
        raise IllegalMove("sides_differ", side=SIDES[side], shows=shows, meets=meets)
    return placement(square, listed_turns(tile, turns), DRAWN_TILE if letter is None else tile)


def _held_tile(position: Position, letter: str | None) -> int:
    hand = position.hands[position.seat]
    if position.hand_size == 1:
        if letter is not None:
            raise IllegalMove("name_no_tile")
        return hand[0]
    if letter is None:
        raise IllegalMove("name_the_tile")
    if letter not in [LETTERS[tile] for tile in hand]:
        raise IllegalMove("not_in_hand", tile=letter)
    return LETTERS.index(letter)


def _follower(position: Position, name: str, spot: str) -> Move:
    figure = [str(each) for each in FIGURES].index(name)
    if figure != PLAIN and figure not in position.variant.figures:
        raise IllegalMove("figure_not_in_play", figure=name)
    board = position.board
    laid = board.last()
    for place, segment in enumerate(board.face(laid).segments):
        if spot in segment.names():
            bar = figure_bar(position, figure, board.first_nodes[laid] + place)
            if bar is not None:
                raise IllegalMove(bar, feature=FEATURES[segment.feature], figure=name)
            return FOLLOWS[figure][board.face_numbers[laid]][place]
    raise IllegalMove("no_such_segment", feature=spot.split()[0])
