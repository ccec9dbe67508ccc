"""Trying whole turns: a placement, and each follower that could go with it."""

from typing import Final, cast, final

from tablee.core.learned import Tally
from tablee.core.move import Move
from tablee.core.network import Memory
from tablee.games.carcassonne.bot.evaluation import Outlook
from tablee.games.carcassonne.bot.manner import Manner
from tablee.games.carcassonne.rules.faces import FIELD, NO_SEGMENT
from tablee.games.carcassonne.rules.moves import Follow
from tablee.games.carcassonne.rules.position import PLACE, Position


@final
class Turn:
    def __init__(self, moves: list[Move], lead: float) -> None:
        self.moves: Final = moves
        self.lead: Final = lead


def every_turn(position: Position, manner: Manner) -> list[Turn]:
    """The ways to end the turn from here, at least one for each legal move."""
    outlook, seat = _outlook(position, manner), position.seat
    if position.step == PLACE:
        return [
            turn for move in position.moves(seat) for turn in turns_with(position, move, outlook)
        ]
    outlook.prospects.survey(position)
    return [
        Turn([move], outlook.lead(_after(position, move), seat)) for move in position.moves(seat)
    ]


def reconsidered(position: Position, turns: list[Turn], manner: Manner) -> list[Turn]:
    """The same turns, judged in another manner."""
    outlook, judged = _outlook(position, manner), []
    for turn in turns:
        placed = _after(position, turn.moves[0]) if position.step == PLACE else position
        outlook.prospects.survey(placed)
        judged.append(Turn(turn.moves, outlook.lead(_after(placed, turn.moves[-1]), position.seat)))
    return judged


def _outlook(position: Position, manner: Manner) -> Outlook:
    return Outlook(position, manner, Tally(position.players, memory=Memory()))


def turns_with(position: Position, placement: Move, outlook: Outlook) -> list[Turn]:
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
