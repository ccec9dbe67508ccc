"""Rank 7."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.hands import draw_cards
from tablee.games.citadels.rules.moves import SAIL_CARDS, SAIL_GOLD, Action
from tablee.games.citadels.rules.position import Position

ARCHITECT_CARDS: Final = 2
NAVIGATOR_HAUL: Final = 4


class Architect(Role):
    """Draws 2 extra cards, and may build 3 districts."""

    def open(self, position: Position) -> None:
        draw_cards(position, ARCHITECT_CARDS, "architect", ARCHITECT_CARDS)


class Navigator(Role):
    """Cannot build. After the action he takes 4 gold or 4 cards, which ends the turn."""

    def offer_ending(self, moves: list[Move]) -> None:
        moves += [SAIL_GOLD, SAIL_CARDS]

    def use(self, position: Position, move: Action) -> None:
        if move is SAIL_GOLD:
            position.gain(position.seat, NAVIGATOR_HAUL, "navigator")
        else:
            draw_cards(position, NAVIGATOR_HAUL, "navigator", NAVIGATOR_HAUL)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return IllegalMove("action_first")
