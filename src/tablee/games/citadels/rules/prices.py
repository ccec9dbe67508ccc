"""What things cost and earn."""

from typing import Final

from tablee.core.seats import NOBODY
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.components import Building, Character, District
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.position import Position

ACTION_GOLD: Final = 2


def build_price(player: Player, district: District) -> int:
    return district.cost - factory_discount(player, district)


def factory_discount(player: Player, district: District) -> int:
    return (
        1
        if district.colour == cards.PURPLE
        and district is not cards.FACTORY
        and player.owns(cards.FACTORY)
        else 0
    )


def great_wall_toll(owner: Player, building: Building) -> int:
    return 1 if building.district is not cards.GREAT_WALL and owner.owns(cards.GREAT_WALL) else 0


def destroy_price(owner: Player, building: Building) -> int:
    """What the Warlord pays the bank."""
    return building.value - 1 + great_wall_toll(owner, building)


def exchange_price(owner: Player, taken: Building, given: Building) -> int:
    """What the Diplomat pays the owner of the district that he takes."""
    return max(0, taken.value + great_wall_toll(owner, taken) - given.value)


def income(player: Player, character: Character) -> int:
    if character.colour == cards.COLOURLESS:
        return 0
    return player.count(character.colour) + (1 if player.owns(cards.SCHOOL_OF_MAGIC) else 0)


def cards_drawn(player: Player) -> int:
    """By the action."""
    return 3 if player.owns(cards.OBSERVATORY) else 2


def cards_kept(player: Player) -> int:
    return 2 if player.owns(cards.LIBRARY) else 1


def richest(position: Position, seat: int) -> int:
    """Who would pay that seat's tithe: NOBODY if it is itself the richest, or on a tie."""
    found, most = NOBODY, 0
    for other, player in enumerate(position.seats):
        if player.gold >= most:
            found = other if player.gold > most else NOBODY
            most = player.gold
    return NOBODY if found == seat else found
