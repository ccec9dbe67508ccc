"""Rank 1. The calls then silence the one's victim, and hand the other's turn to the Witch."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.rules.characters import role
from tablee.games.citadels.rules.moves import BEWITCH, KILL, Action
from tablee.games.citadels.rules.position import Position, Step


class Assassin(role.Role):
    """Names a character, which stays hidden and loses its turn."""

    def offer(self, position: Position, moves: list[Move]) -> None:
        role.offer_victims(position, KILL, moves)

    def use(self, position: Position, move: Action) -> None:
        position.round.killed = move.character.rank
        role.announce(position, "killed", move.character)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return role.naming_refusal(position, move.character)

    def close(self, position: Position) -> None:
        if position.current.built > 0:
            position.round.tax_debtor = position.seat


class Witch(Step):
    """Takes the action, must name a character, and stops until that one is called."""

    def moves(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        role.offer_victims(position, BEWITCH, moves)
        return moves

    def play(self, position: Position, move: Action) -> None:
        position.round.bewitched = move.character.rank
        position.round.witch = position.seat
        role.announce(position, "bewitched", move.character)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return role.naming_refusal(position, move.character) if move.verb is BEWITCH else None


BEWITCHING: Final = Witch("bewitch")
