"""What a seat sees: everything, except an event that only Ellen's holder has seen."""

from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import names, steps
from tablee.games.pillars.rules.deal import offer_keys
from tablee.games.pillars.rules.events import Resource, Space
from tablee.games.pillars.rules.player import BUILDING_STAGES, Player
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.view.types import Facts, Holdings, Town


def facts_of(position: Position, viewer: int) -> Facts:
    return {
        "rules": position.setup.version,
        "round": position.round,
        "phase": steps.phase_of(position.step),
        "step": steps.NAMES[position.step],
        "first": position.first,
        "offer": offer_keys(position),
        "kingsbridge": [_key(names.ADVANTAGES, card) for card in position.kingsbridge],
        "shiring": [_key(names.CRAFTSMEN, card) for card in position.shiring],
        "stock": {names.RESOURCES[cube]: count for cube, count in enumerate(position.stock)},
        "spaces": _spaces(position.spaces),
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


def town_of(position: Position) -> Town | None:
    town = position.town
    if town is None:
        return None
    return {
        "round": town.round,
        "kingsbridge": [_key(names.ADVANTAGES, card) for card in town.kingsbridge],
        "shiring": [_key(names.CRAFTSMEN, card) for card in town.shiring],
        "spaces": _spaces(town.spaces),
        "event": names.EVENTS[town.event],
        "tax": (position.tax if town.round == position.round else position.past_tax) or None,
        "crews": [
            {"workers": workers, "resource_cards": [names.RESOURCE_CARDS[card] for card in cards]}
            for workers, cards in zip(town.workers, town.resource_cards, strict=True)
        ],
    }


def _holdings(player: Player) -> Holdings:
    return {
        "gold": player.gold,
        "points": player.points,
        "cubes": cubes_of(player),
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
        "points_from": {names.ORIGINS[at]: points for at, points in enumerate(player.points_from)},
    }


def _key(keys: list[str], index: int) -> str | None:
    return None if index == names.NONE else keys[index]


def _spaces(spaces: list[list[int]]) -> dict[Space, list[int]]:
    return {key: spaces[space].copy() for space, key in enumerate(names.SPACES)}


def cubes_of(player: Player) -> dict[Resource, int]:
    return {key: player.cubes[cube] for cube, key in enumerate(names.RESOURCES)}
