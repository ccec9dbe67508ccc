"""Rank 5."""

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.moves import TITHE, Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import richest


class Bishop(Role):
    """His city is safe from rank 8."""

    def open(self, position: Position) -> None:
        position.round.protected = position.seat
        if position.narrating:
            position.tell({"type": "protected", "seat": position.seat})


class Abbot(Role):
    """Takes 1 gold from the richest seat, unless that is himself or there is a tie."""

    def offer(self, position: Position, moves: list[Move]) -> None:
        if richest(position, position.seat) != NOBODY:
            moves.append(TITHE)

    def use(self, position: Position, move: Action) -> None:
        position.levy(richest(position, position.seat), position.seat, "tithe")

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        most = max(player.gold for player in position.seats)
        reason = "you_are_richest" if position.player.gold == most else "tithe_tie"
        return IllegalMove(reason, gold=most)

    def collect(self, position: Position) -> None:
        if not position.current.power_used and richest(position, position.seat) != NOBODY:
            position.current.power_used = True
            self.use(position, TITHE)
