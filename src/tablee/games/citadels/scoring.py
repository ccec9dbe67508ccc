"""The score, as if the game ended now."""

from collections.abc import Callable
from typing import Final

from tablee.games.citadels.cards import (
    COLOURS,
    DRAGON_GATE,
    HAUNTED_CITY,
    IMPERIAL_TREASURY,
    MAP_ROOM,
    MUSEUM,
    PURPLE,
    UNIVERSITY,
    WISHING_WELL,
    District,
)
from tablee.games.citadels.cities import is_first
from tablee.games.citadels.player import Player
from tablee.games.citadels.table import Table

COLOUR_BONUS: Final = 3
FIRST_BONUS: Final = 4
LATER_BONUS: Final = 2
# Sets of colours have one bit each.
ALL_COLOURS: Final = 0b11111


def district_values(player: Player) -> int:
    return sum(building.value for building in player.city)


def printed_colours(player: Player) -> int:
    colours = 0
    for building in player.city:
        colours |= 1 << building.district.colour
    return colours


def haunted_colour(table: Table, player: Player) -> int:
    """It changes colour only to win the colour bonus, which outweighs the Wishing Well's point."""
    can_change = player.owns(HAUNTED_CITY) and table.haunted_round != table.round.number
    if can_change and player.count(PURPLE) > 1:
        colours = printed_colours(player)
        for colour in range(PURPLE):
            if colours ^ (1 << colour) == ALL_COLOURS:
                return colour
    return PURPLE


def scored_colours(table: Table, player: Player) -> int:
    colours, haunted = printed_colours(player), haunted_colour(table, player)
    return colours if haunted == PURPLE else colours | 1 << haunted


def colours_of(table: Table, seat: int) -> list[str]:
    colours = scored_colours(table, table.seats[seat])
    return [name for colour, name in enumerate(COLOURS) if colours & 1 << colour]


def colour_bonus(table: Table, player: Player) -> int:
    return COLOUR_BONUS if scored_colours(table, player) == ALL_COLOURS else 0


def completion_bonus(table: Table, player: Player) -> int:
    if not player.is_complete():
        return 0
    return FIRST_BONUS if is_first(table, player) else LATER_BONUS


def _imperial_treasury(table: Table, player: Player) -> int:
    return player.gold


def _map_room(table: Table, player: Player) -> int:
    return len(player.hand)


def _wishing_well(table: Table, player: Player) -> int:
    others = player.count(PURPLE) - 1
    return others if haunted_colour(table, player) == PURPLE else others - 1


def _prestige(table: Table, player: Player) -> int:
    return 2


def _museum(table: Table, player: Player) -> int:
    return len(table.deck.museum.cards)


class Bonus:
    def __init__(self, district: District, points: Callable[[Table, Player], int]) -> None:
        self.district: Final = district
        self.points: Final = points


PURPLE_BONUSES: Final = [
    Bonus(IMPERIAL_TREASURY, _imperial_treasury),
    Bonus(MAP_ROOM, _map_room),
    Bonus(WISHING_WELL, _wishing_well),
    Bonus(UNIVERSITY, _prestige),
    Bonus(DRAGON_GATE, _prestige),
    Bonus(MUSEUM, _museum),
]


def score(table: Table, player: Player) -> int:
    points = district_values(player) + colour_bonus(table, player) + completion_bonus(table, player)
    for bonus in PURPLE_BONUSES:
        if player.owns(bonus.district):
            points += bonus.points(table, player)
    return points


def score_parts(table: Table, seat: int) -> dict[str, int]:
    """The score itemised: `districts`, `colours`, `completion`, then each purple that scores."""
    player = table.seats[seat]
    parts = {
        "districts": district_values(player),
        "colours": colour_bonus(table, player),
        "completion": completion_bonus(table, player),
    }
    for bonus in PURPLE_BONUSES:
        if player.owns(bonus.district):
            parts[bonus.district.key] = bonus.points(table, player)
    return parts


def tiebreaks(player: Player) -> dict[str, int]:
    """What parts equal scores, in order."""
    return {"values": district_values(player), "gold": player.gold}
