"""What a card is worth to a seat, in points. A gold is worth about one."""

from typing import Final

from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.cities import has_room
from tablee.games.citadels.rules.components import DISTRICTS, PURPLE, District
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.prices import ACTION_GOLD
from tablee.games.citadels.rules.scoring import ALL_COLOURS, COLOUR_BONUS, printed_colours

# What a purple district adds to its cost: points at the end, and help over a whole game.
_END_POINTS: Final = {
    cards.HAUNTED_CITY: 1.0,
    cards.IMPERIAL_TREASURY: 2.0,
    cards.MAP_ROOM: 2.0,
    cards.WISHING_WELL: 1.0,
    cards.UNIVERSITY: 2.0,
    cards.DRAGON_GATE: 2.0,
}
_HELP: Final = {
    cards.KEEP: 0.5,
    cards.LABORATORY: 1.5,
    cards.SMITHY: 1.5,
    cards.OBSERVATORY: 0.5,
    cards.GRAVEYARD: 0.5,
    cards.LIBRARY: 1.5,
    cards.SCHOOL_OF_MAGIC: 3.0,
    cards.GREAT_WALL: 1.0,
    cards.LIGHTHOUSE: 2.0,
    cards.ARMORY: 0.5,
    cards.MUSEUM: 2.5,
    cards.POOR_HOUSE: 2.5,
    cards.QUARRY: 1.0,
    cards.FACTORY: 1.0,
    cards.PARK: 2.0,
    cards.HOSPITAL: 1.0,
    cards.THRONE_ROOM: 3.0,
}
END_POINTS: Final = [_END_POINTS.get(card, 0.0) for card in DISTRICTS]
HELP: Final = [_HELP.get(card, 0.0) for card in DISTRICTS]


def useful_cards(player: Player) -> list[District]:
    """One of each card in hand that the city could take."""
    useful: list[District] = []
    for card in player.hand:
        if has_room(player, card) and not (useful and useful[-1] is card):
            useful.append(card)
    return useful


def built_worth(player: Player, card: District, future: float) -> float:
    """`future` is the share of the game still to play."""
    worth = float(card.cost) + END_POINTS[card.index] + HELP[card.index] * future
    colours, colour = printed_colours(player), 1 << card.colour
    if not colours & colour:
        worth += float(COLOUR_BONUS) if colours | colour == ALL_COLOURS else 0.5
    if card.colour != PURPLE:
        worth += future * (0.8 + 0.3 * float(player.count(card.colour)))
    return worth


def held_worth(player: Player, card: District, future: float) -> float:
    """A card in hand must still be paid for, and a dear one may take too long."""
    if not has_room(player, card):
        return 0.0
    shortfall = float(max(0, card.cost - player.gold - ACTION_GOLD))
    return 4.0 + built_worth(player, card, future) - 1.1 * float(card.cost) - 0.35 * shortfall
