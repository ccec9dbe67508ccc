"""Figures that predict a seat's final score, at the start of a round."""

from typing import Final

from tablee.games.citadels.bot.outlook import future_of
from tablee.games.citadels.bot.worth import END_POINTS, HELP, useful_cards
from tablee.games.citadels.rules.components import COLOURS, PURPLE
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, build_price, income
from tablee.games.citadels.rules.scoring import ALL_COLOURS, printed_colours, score

_ASSETS: Final = (
    "score crown wait gold_to_3 gold_to_7 gold_to_14 useful_to_1 useful_to_3 useful_to_missing "
    "hand_to_8 hand_cost dearest affordable bonuses colours_in_hand can_complete districts "
    "one_short two_short three_short best_income incomes four_colours purple fragile helps"
)
FEATURES: Final = [f"{name}.{when}" for when in ("now", "future") for name in _ASSETS.split()]


def features_of(position: Position, seat: int) -> list[float]:
    """Each asset counts twice: as it is, and in proportion to the game still to play."""
    player, future = position.seats[seat], future_of(position)
    wait = (seat - position.crown) % position.players
    assets = [
        float(score(position, player)),
        float(wait == 0),
        float(wait) / float(position.players),
    ]
    assets += _purse_and_hand(position, player) + _city(position, player)
    return assets + [asset * future for asset in assets]


def _purse_and_hand(position: Position, player: Player) -> list[float]:
    useful, missing = useful_cards(player), position.city_size - len(player.city)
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


def _city(position: Position, player: Player) -> list[float]:
    missing = position.city_size - len(player.city)
    counts = [0] * len(COLOURS)
    helps, fragile = 0.0, 0
    for building in player.city:
        counts[building.district.colour] += 1
        helps += HELP[building.district.index]
        fragile += int(building.value == 1)
    earners = [card for card in position.cast if card.colour < PURPLE]
    colours = len(COLOURS) - counts.count(0)
    return [
        float(len(player.city)),
        float(missing == 1),
        float(missing <= 2),
        float(missing <= 3),
        float(max([income(player, card) for card in earners])),
        float(sum([counts[card.colour] for card in earners])),
        float(colours == 4),
        float(counts[PURPLE] > 0),
        float(min(fragile, 1)),
        helps,
    ]
