"""The score, as if the game ended now."""

from collections.abc import Callable
from typing import Final

from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.cities import is_first
from tablee.games.citadels.rules.components import COLOURS, PURPLE, District
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.position import Position

COLOUR_BONUS: Final = 3
FIRST_BONUS: Final = 4
LATER_BONUS: Final = 2
# Sets of colours have one bit each.
ALL_COLOURS: Final = 0b11111


def district_values(player: Player) -> int:
    return player.worth


def printed_colours(player: Player) -> int:
    colours = 0
    for colour in range(PURPLE + 1):
        colours |= min(player.count(colour), 1) << colour
    return colours


def haunted_colour(position: Position, player: Player) -> int:
    """It changes colour only to win the colour bonus, which outweighs the Wishing Well's point."""
    can_change = player.owns(cards.HAUNTED_CITY) and position.haunted_round != position.round.number
    if can_change and player.count(PURPLE) > 1:
        colours = printed_colours(player)
        for colour in range(PURPLE):
            if colours ^ (1 << colour) == ALL_COLOURS:
                return colour
    return PURPLE


def scored_colours(position: Position, player: Player) -> int:
    colours, haunted = printed_colours(player), haunted_colour(position, player)
    return colours if haunted == PURPLE else colours | 1 << haunted


def colours_of(position: Position, seat: int) -> list[str]:
    colours = scored_colours(position, position.seats[seat])
    return [name for colour, name in enumerate(COLOURS) if colours & 1 << colour]


def colour_bonus(position: Position, player: Player) -> int:
    return COLOUR_BONUS if scored_colours(position, player) == ALL_COLOURS else 0


def completion_bonus(position: Position, player: Player) -> int:
    if not player.is_complete():
        return 0
    return FIRST_BONUS if is_first(position, player) else LATER_BONUS


def _wishing_well(position: Position, player: Player) -> int:
    others = player.count(PURPLE) - 1
    return others if haunted_colour(position, player) == PURPLE else others - 1


class Bonus:
    def __init__(self, district: District, points: Callable[[Position, Player], int]) -> None:
        self.district: Final = district
        self.points: Final = points


PURPLE_BONUSES: Final = [
    Bonus(cards.IMPERIAL_TREASURY, lambda position, player: player.gold),
    Bonus(cards.MAP_ROOM, lambda position, player: len(player.hand)),
    Bonus(cards.WISHING_WELL, _wishing_well),
    Bonus(cards.UNIVERSITY, lambda position, player: 2),
    Bonus(cards.DRAGON_GATE, lambda position, player: 2),
    Bonus(cards.MUSEUM, lambda position, player: len(position.deck.museum.cards)),
]


def score(position: Position, player: Player) -> int:
    points = district_values(player)
    points += colour_bonus(position, player) + completion_bonus(position, player)
    for bonus in PURPLE_BONUSES:
        if player.owns(bonus.district):
            points += bonus.points(position, player)
    return points


def score_parts(position: Position, seat: int) -> dict[str, int]:
    """The score itemised: `districts`, `colours`, `completion`, then each purple that scores."""
    player = position.seats[seat]
    parts = {
        "districts": district_values(player),
        "colours": colour_bonus(position, player),
        "completion": completion_bonus(position, player),
    }
    for bonus in PURPLE_BONUSES:
        if player.owns(bonus.district):
            parts[bonus.district.key] = bonus.points(position, player)
    return parts


def tiebreaks(player: Player) -> dict[str, int]:
    """What parts equal scores, in order."""
    return {"values": district_values(player), "gold": player.gold}
