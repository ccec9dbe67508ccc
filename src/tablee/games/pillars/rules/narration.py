"""The log's events. Callers check `narrating` first, so that play and search build none."""

from typing import Final, Literal, cast

from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import Craftsman, ResourceCard
from tablee.games.pillars.rules.events import (
    Career,
    Change,
    CraftsmanEvent,
    Deed,
    Event,
    Harvest,
    Place,
    Yield,
)
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position

_TOLD_AT: Final[dict[Place | Literal["building"], list[str]]] = {
    "event": ["event_shown", "event_applied"],
    "bishop": ["protected", "cube_taken"],
    "mill": ["wool_paid"],
    "kingsbridge": ["advantage_taken"],
    "priory": ["priory_scored"],
    "production": ["produced"],
    "court": ["tax_rolled", "tax_waived", "tax_paid", "metal_granted"],
    "shiring": ["craftsman_hired"],
    "castle": ["workers_lent"],
    "market": ["bought", "sold", "market_left"],
    "building": ["craftsman_worked", "cube_dropped", "building_done"],
    "cathedral": ["round_ended"],
}
_PLACES: Final = {kind: place for place, kinds in _TOLD_AT.items() for kind in kinds}


def announce(position: Position, event: Event) -> None:
    """Logs an event that changes nobody's holdings."""
    if event["type"] in _PLACES:
        event["place"] = _PLACES[event["type"]]
    position.tell(event)


def report(position: Position, deed: Deed) -> None:
    """Logs an event with what it did to the seat's holdings, then any gold that the cap took."""
    told, seat = position.told, deed["seat"]
    assert told is not None
    before, now = told[seat], position.seats[seat]
    told[seat] = now.copy()
    if change := _change(before, now):
        deed["change"] = change
    announce(position, deed)
    if lost := now.gold_lost - before.gold_lost:
        position.tell({"type": "gold_capped", "seat": seat, "gold": lost, "place": deed["place"]})


def career(kind: Career, seat: int, craftsman: Craftsman) -> CraftsmanEvent:
    trade = names.TRADES[craftsman.trade]
    return {"type": kind, "seat": seat, "craftsman": craftsman.key, "trade": trade}


def harvest(kind: Yield, seat: int, card: ResourceCard, count: int) -> Harvest:
    resource = names.RESOURCES[card.resource]
    return {"type": kind, "seat": seat, "card": card.key, "resource": resource, "count": count}


def _change(before: Player, now: Player) -> Change:
    change = {"gold": now.gold - before.gold, "points": now.points - before.points}
    for resource, key in enumerate(names.RESOURCES):
        change[key] = now.cubes[resource] - before.cubes[resource]
    return cast(Change, {key: difference for key, difference in change.items() if difference})
