"""The game's figures as data, from which the screen and the rules page draw every card."""

from typing import Final

from tablee.core.data import Data
from tablee.games.pillars import names
from tablee.games.pillars.figures import (
    BUILDERS,
    CASTLE_WORKERS,
    FIRST_PRICE,
    GOLD_PER_POINT_OF_DEBT,
    MARKET_PRICES,
    MARKET_STOCK,
    MOST_CRAFTSMEN,
    MOST_GOLD,
    MOST_STORED,
    PRIORY_POINTS,
    ROUNDS,
    STARTING_GOLD,
    STARTING_POINTS,
    TAX_DIE,
    WORKERS,
    Craftsman,
    Figures,
)

# Those without whom something is forbidden, and those who work without being asked.
SPECIAL_TRADES: Final = [names.MIXER, names.WOODWORKER, names.STONECUTTER]
_AUTOMATIC_TRADES: Final = [names.TOOLMAKER, names.ARCHITECT]


def catalogue(figures: Figures) -> Data:
    return {
        "rounds": ROUNDS,
        "builders": BUILDERS,
        "workers": WORKERS,
        "castle_workers": CASTLE_WORKERS,
        "starting_points": STARTING_POINTS,
        "starting_gold": STARTING_GOLD,
        "gold_per_point_of_debt": GOLD_PER_POINT_OF_DEBT,
        "market_stock": MARKET_STOCK,
        "most_craftsmen": MOST_CRAFTSMEN,
        "most_gold": MOST_GOLD,
        "most_stored": MOST_STORED,
        "first_price": FIRST_PRICE,
        "priory_points": PRIORY_POINTS.copy(),
        "tax_die": TAX_DIE.copy(),
        "prices": {key: MARKET_PRICES[resource] for resource, key in enumerate(names.RESOURCES)},
        "spaces": {key: figures.spaces[space] for space, key in enumerate(names.SPACES)},
        "resource_cards": {
            card.key: {
                "resource": names.RESOURCES[card.resource],
                "count": card.cubes,
                "workers": card.workers,
            }
            for card in figures.resource_cards
        },
        "craftsmen": {craftsman.key: _craftsman(craftsman) for craftsman in figures.craftsmen},
        "advantages": {
            key: {"kind": names.advantage_kind(card), "amount": figures.advantages[card]}
            for card, key in enumerate(names.ADVANTAGES)
        },
        "events": {
            key: {"bad": names.is_bad(event), "amount": figures.events[event]}
            for event, key in enumerate(names.EVENTS)
        },
        "unchecked": figures.unchecked.copy(),
    }


def _craftsman(craftsman: Craftsman) -> Data:
    cubes = craftsman.cost.cubes
    return {
        "trade": names.TRADES[craftsman.trade],
        "round": craftsman.round,
        "price": craftsman.price,
        "capacity": craftsman.capacity,
        "takes": [
            names.RESOURCES[resource]
            for resource in craftsman.materials
            for _ in range(cubes[resource])
        ],
        "shows": "metal" if craftsman.trade == names.TOOLMAKER else None,
        "spends": craftsman.cost.gold,
        "points": craftsman.points,
        "gold": craftsman.gold,
        "special": craftsman.trade in SPECIAL_TRADES,
        "automatic": craftsman.trade in _AUTOMATIC_TRADES,
        "takes_hammer": craftsman.takes_hammer,
    }
