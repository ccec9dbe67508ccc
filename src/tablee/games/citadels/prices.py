"""What things cost and earn."""

from typing import Final

from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import (
    COLOURLESS,
    FACTORY,
    GREAT_WALL,
    LIBRARY,
    OBSERVATORY,
    PURPLE,
    SCHOOL_OF_MAGIC,
    Building,
    Character,
    District,
)
from tablee.games.citadels.player import Player
from tablee.games.citadels.table import Table

ACTION_GOLD: Final = 2


def build_price(player: Player, district: District) -> int:
    return district.cost - factory_discount(player, district)


def factory_discount(player: Player, district: District) -> int:
    return (
        1 if district.colour == PURPLE and district is not FACTORY and player.owns(FACTORY) else 0
    )


def great_wall_toll(owner: Player, building: Building) -> int:
    return 1 if building.district is not GREAT_WALL and owner.owns(GREAT_WALL) else 0


def destroy_price(owner: Player, building: Building) -> int:
    """What the Warlord pays the bank."""
    return building.value - 1 + great_wall_toll(owner, building)


def exchange_price(owner: Player, taken: Building, given: Building) -> int:
    """What the Diplomat pays the owner of the district that he takes."""
    return max(0, taken.value + great_wall_toll(owner, taken) - given.value)


def income(player: Player, character: Character) -> int:
    if character.colour == COLOURLESS:
        return 0
    return player.count(character.colour) + (1 if player.owns(SCHOOL_OF_MAGIC) else 0)


def cards_drawn(player: Player) -> int:
    """By the action."""
    return 3 if player.owns(OBSERVATORY) else 2


def cards_kept(player: Player) -> int:
    return 2 if player.owns(LIBRARY) else 1


def richest(table: Table, seat: int) -> int:
    """Who would pay that seat's tithe: NOBODY if it is itself the richest, or on a tie."""
    found, most = NOBODY, 0
    for other, player in enumerate(table.seats):
        if player.gold >= most:
            found = other if player.gold > most else NOBODY
            most = player.gold
    return NOBODY if found == seat else found
