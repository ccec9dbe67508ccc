"""The game's figures as data, from which the screen and the rules page draw every card."""

from typing import Final

from tablee.games.pillars.rules import components, names
from tablee.games.pillars.rules.components import Craftsman, Figures
from tablee.games.pillars.view import types

# Those without whom something is forbidden, and those who work without being asked.
SPECIAL_TRADES: Final = [names.MIXER, names.WOODWORKER, names.STONECUTTER]
AUTOMATIC_TRADES: Final = [names.TOOLMAKER, names.ARCHITECT]


def catalogue(figures: Figures) -> types.Figures:
    return {
        "rounds": components.ROUNDS,
        "builders": components.BUILDERS,
        "workers": components.WORKERS,
        "castle_workers": components.CASTLE_WORKERS,
        "starting_points": components.STARTING_POINTS,
        "starting_gold": components.STARTING_GOLD,
        "gold_per_point_of_debt": components.GOLD_PER_POINT_OF_DEBT,
        "market_stock": components.MARKET_STOCK,
        "most_craftsmen": components.MOST_CRAFTSMEN,
        "most_gold": components.MOST_GOLD,
        "most_stored": components.MOST_STORED,
        "first_price": components.FIRST_PRICE,
        "priory_points": components.PRIORY_POINTS.copy(),
        "tax_die": components.TAX_DIE.copy(),
        "prices": dict(zip(names.RESOURCES, components.MARKET_PRICES, strict=True)),
        "spaces": dict(zip(names.SPACES, figures.spaces, strict=True)),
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


def _craftsman(craftsman: Craftsman) -> types.Craftsman:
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
        "automatic": craftsman.trade in AUTOMATIC_TRADES,
        "takes_hammer": craftsman.takes_hammer,
    }
