"""Rank 1. The calls then silence the one's victim, and hand the other's turn to the Witch."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.characters.role import Role, announce, naming_refusal, offer_victims
from tablee.games.citadels.moves import BEWITCH, KILL, Action
from tablee.games.citadels.table import Step, Table


class Assassin(Role):
    """Names a character, which stays hidden and loses its turn."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        offer_victims(table, KILL, moves)

    def use(self, table: Table, move: Action) -> None:
        table.round.killed = move.character.rank
        announce(table, "killed", move.character)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return naming_refusal(table, move.character)

    def close(self, table: Table) -> None:
        if table.current.built > 0:
            table.round.tax_debtor = table.seat


class Witch(Step):
    """Takes the action, must name a character, and stops until that one is called."""

    def moves(self, table: Table) -> list[Move]:
        moves: list[Move] = []
        offer_victims(table, BEWITCH, moves)
        return moves

    def play(self, table: Table, move: Action) -> None:
        table.round.bewitched = move.character.rank
        table.round.witch = table.seat
        announce(table, "bewitched", move.character)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return naming_refusal(table, move.character) if move.verb is BEWITCH else None


BEWITCHING: Final = Witch("bewitch")
