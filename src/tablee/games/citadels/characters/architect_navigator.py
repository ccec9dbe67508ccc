"""Rank 7."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.hands import draw_cards
from tablee.games.citadels.moves import SAIL_CARDS, SAIL_GOLD, Action
from tablee.games.citadels.table import Table

ARCHITECT_CARDS: Final = 2
ARCHITECT_BUILDS: Final = 3
NAVIGATOR_HAUL: Final = 4


class Architect(Role):
    """Draws 2 extra cards, and may build 3 districts."""

    def open(self, table: Table) -> None:
        draw_cards(table, ARCHITECT_CARDS, "architect", ARCHITECT_CARDS)


class Navigator(Role):
    """Cannot build. After the action he takes 4 gold or 4 cards, which ends the turn."""

    def offer_ending(self, moves: list[Move]) -> None:
        moves += [SAIL_GOLD, SAIL_CARDS]

    def use(self, table: Table, move: Action) -> None:
        if move is SAIL_GOLD:
            table.gain(table.seat, NAVIGATOR_HAUL, "navigator")
        else:
            draw_cards(table, NAVIGATOR_HAUL, "navigator", NAVIGATOR_HAUL)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return IllegalMove("action_first")
