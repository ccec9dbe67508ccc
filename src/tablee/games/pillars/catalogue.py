"""The game's figures as data, from which the screen and the rules page draw every card."""

from typing import Final

from tablee.core.data import Data
from tablee.games.pillars import names
from tablee.games.pillars.figures import (
    FIRST_PRICE,
    MARKET_PRICES,
    MOST_GOLD,
    MOST_STORED,
    PRIORY_POINTS,
    ROUNDS,
    TAX_DIE,
    Craftsman,
    Figures,
)

# Those without whom something is forbidden, and those who work without being asked.
SPECIAL_TRADES: Final = [names.MIXER, names.WOODWORKER, names.STONECUTTER]
_AUTOMATIC_TRADES: Final = [names.TOOLMAKER, names.ARCHITECT]


def catalogue(figures: Figures) -> Data:
    return {
        "rounds": ROUNDS,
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
