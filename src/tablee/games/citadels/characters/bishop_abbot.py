"""Rank 5."""

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.moves import TITHE, Action
from tablee.games.citadels.prices import richest
from tablee.games.citadels.table import Table


class Bishop(Role):
    """His city is safe from rank 8."""

    def open(self, table: Table) -> None:
        table.round.protected = table.seat
        if table.narrating:
            table.tell({"type": "protected", "seat": table.seat})


class Abbot(Role):
    """Takes 1 gold from the richest seat, unless that is himself or there is a tie."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        if richest(table, table.seat) != NOBODY:
            moves.append(TITHE)

    def use(self, table: Table, move: Action) -> None:
        table.levy(richest(table, table.seat), table.seat, "tithe")

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        most = max(player.gold for player in table.seats)
        return IllegalMove(
            "you_are_richest" if table.player.gold == most else "tithe_tie", gold=most
        )

    def collect(self, table: Table) -> None:
        if not table.current.power_used and richest(table, table.seat) != NOBODY:
            table.current.power_used = True
            self.use(table, TITHE)
