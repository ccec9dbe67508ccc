"""Rank 6."""

from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.position import Position


class Merchant(Role):
    """Gains 1 extra gold."""

    def open(self, position: Position) -> None:
        position.gain(position.seat, 1, "merchant")


class Alchemist(Role):
    """Gets back the gold that he paid to build, and no other."""

    def close(self, position: Position) -> None:
        position.gain(position.seat, position.current.spent, "alchemist")
