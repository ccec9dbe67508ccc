"""What a seat sees: everything, except an event that only Ellen's holder has seen."""

from tablee.core.data import Data
from tablee.core.seats import NOBODY
from tablee.games.pillars import names, steps
from tablee.games.pillars.deal import offer_keys
from tablee.games.pillars.player import BUILDING_STAGES, Player
from tablee.games.pillars.position import Position


def facts_of(position: Position, viewer: int) -> Data:
    return {
        "rules": position.setup.version,
        "round": position.round,
        "phase": steps.phase_of(position.step),
        "step": steps.NAMES[position.step],
        "first": position.first,
        "offer": offer_keys(position),
        "kingsbridge": [_key(names.ADVANTAGES, card) for card in position.kingsbridge],
        "shiring": [_key(names.CRAFTSMEN, card) for card in position.shiring],
        "stock": _by_key(names.RESOURCES, position.stock),
        "spaces": {key: position.spaces[space].copy() for space, key in enumerate(names.SPACES)},
        "price": position.price,
        "drawn": None if position.drawn == NOBODY else position.drawn,
        "parked": [{"seat": seat, "price": price} for seat, price in position.parked],
        "rejected": position.rejected,
        "first_placed": position.first_placed.copy(),
        "thirds": position.thirds.copy(),
        "traders": position.traders.copy(),
        "event": _key(names.EVENTS, position.known_event(viewer)),
        "event_shown": position.event_shown,
        "past_events": [names.EVENTS[event] for event in position.past_events],
        "dealt_advantages": [names.ADVANTAGES[card] for card in position.dealt_advantages],
        "tax": position.tax or None,
        "seats": [_holdings(player) for player in position.seats],
    }


def _holdings(player: Player) -> Data:
    return {
        "gold": player.gold,
        "points": player.points,
        "cubes": _by_key(names.RESOURCES, player.cubes),
        "workers": player.workers,
        "workforce": player.workforce,
        "resource_cards": [names.RESOURCE_CARDS[card] for card in player.resource_cards],
        "craftsmen": [craftsman.key for craftsman in player.craftsmen],
        "uses": player.uses.copy(),
        "advantages": [key for card, key in enumerate(names.ADVANTAGES) if player.owns(card)],
        "bag": player.bag,
        "passed": player.passed,
        "protected": player.protected,
        "walled": player.walled,
        "bought": [key for cube, key in enumerate(names.RESOURCES) if player.has_bought(cube)],
        "building": BUILDING_STAGES[player.building],
        "points_from": _by_key(names.ORIGINS, player.points_from),
    }


def _key(keys: list[str], index: int) -> str | None:
    return None if index == names.NONE else keys[index]


def _by_key(keys: list[str], counts: list[int]) -> Data:
    return {keys[index]: count for index, count in enumerate(counts)}
