"""Why a move is refused. Each step knows the rules against its own moves."""

from tablee.core.errors import IllegalMove, unknown_move
from tablee.games.citadels.rules.components import Building
from tablee.games.citadels.rules.moves import MOVE_BY_TEXT, Action
from tablee.games.citadels.rules.position import Position


def refusal_of(position: Position, text: str) -> IllegalMove:
    """For a notation that is not among the legal moves."""
    move = MOVE_BY_TEXT.get(text)
    if move is None:
        return unknown_move(text)
    if move.seat >= position.players:
        return IllegalMove("no_such_seat", seat=str(move.seat), last=position.players - 1)
    step = position.step
    return step.refusal(position, move) or IllegalMove("wrong_step", step=step.name)


def not_in_hand(move: Action) -> IllegalMove:
    return IllegalMove("not_in_hand", district=move.district.key)


def not_in_city(building: Building) -> IllegalMove:
    return IllegalMove("not_in_city", district=building.district.key, decorated=building.decorated)
