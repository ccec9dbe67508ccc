"""Figures that predict a seat's final score, at the start of a round."""

from tablee.games.citadels.cards import COLOURS, PURPLE, SCHOOL_OF_MAGIC
from tablee.games.citadels.player import Player
from tablee.games.citadels.prices import ACTION_GOLD, build_price
from tablee.games.citadels.scoring import ALL_COLOURS, printed_colours, score
from tablee.games.citadels.strategy.outlook import future_of
from tablee.games.citadels.strategy.worth import END_POINTS, HELP, useful_cards
from tablee.games.citadels.table import Table


def features_of(table: Table, seat: int) -> list[float]:
    """Each asset counts twice: as it is, and in proportion to the game still to play."""
    player, future = table.seats[seat], future_of(table)
    wait = (seat - table.crown) % table.players
    assets = [float(score(table, player)), float(wait == 0), float(wait) / float(table.players)]
    assets += _purse_and_hand(table, player) + _city(table, player)
    return assets + [asset * future for asset in assets]


def _purse_and_hand(table: Table, player: Player) -> list[float]:
    useful, missing = useful_cards(player), table.city_size - len(player.city)
    colours, bonuses = printed_colours(player), 0.0
    total = dearest = affordable = 0
    for card in useful:
        total += card.cost
        dearest = max(dearest, card.cost)
        colours |= 1 << card.colour
        bonuses += END_POINTS[card.index] + 0.3 * HELP[card.index]
        if build_price(player, card) <= player.gold + ACTION_GOLD:
            affordable = max(affordable, card.cost)
    return [
        float(min(player.gold, 3)),
        float(min(player.gold, 7)),
        float(min(player.gold, 14)),
        float(min(len(useful), 1)),
        float(min(len(useful), 3)),
        float(min(len(useful), missing)),
        float(min(len(player.hand), 8)),
        float(min(total, 15)),
        float(dearest),
        float(affordable),
        bonuses,
        float(colours == ALL_COLOURS and printed_colours(player) != ALL_COLOURS),
        float(missing == 1 and affordable > 0),
    ]


def _city(table: Table, player: Player) -> list[float]:
    missing = table.city_size - len(player.city)
    counts = [0] * len(COLOURS)
    helps, fragile = 0.0, 0
    for building in player.city:
        counts[building.district.colour] += 1
        helps += HELP[building.district.index]
        fragile += int(building.value == 1)
    incomes = [counts[card.colour] for card in table.cast if card.colour < PURPLE]
    colours = len(COLOURS) - counts.count(0)
    return [
        float(len(player.city)),
        float(missing == 1),
        float(missing <= 2),
        float(missing <= 3),
        float(max(incomes) + int(player.owns(SCHOOL_OF_MAGIC))),
        float(sum(incomes)),
        float(colours == 4),
        float(counts[PURPLE] > 0),
        float(min(fragile, 1)),
        helps,
    ]
