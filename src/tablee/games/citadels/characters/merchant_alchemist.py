"""Rank 6."""

from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.table import Table


class Merchant(Role):
    """Gains 1 extra gold."""

    def open(self, table: Table) -> None:
        table.gain(table.seat, 1, "merchant")


class Alchemist(Role):
    """Gets back the gold that he paid to build, and no other."""

    def close(self, table: Table) -> None:
        table.gain(table.seat, table.current.spent, "alchemist")
