"""The log's events. Callers check `narrating` first, so that play and search build none."""

from typing import Final

from tablee.core.data import Data
from tablee.games.pillars import names
from tablee.games.pillars.figures import Craftsman
from tablee.games.pillars.player import Player
from tablee.games.pillars.position import Position

_TOLD_AT: Final = {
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


def announce(position: Position, kind: str, **facts: object) -> None:
    """Logs an event that changes nobody's holdings."""
    position.tell(_event(kind, facts))


def report(position: Position, kind: str, seat: int, **facts: object) -> None:
    """Logs an event with what it did to the seat's holdings, then any gold that the cap took."""
    told = position.told
    assert told is not None
    before, now = told[seat], position.seats[seat]
    told[seat] = now.copy()
    event = _event(kind, {"seat": seat, **facts})
    change = _change(before, now)
    position.tell({**event, "change": change} if change else event)
    if now.gold_lost > before.gold_lost:
        lost = now.gold_lost - before.gold_lost
        announce(position, "gold_capped", seat=seat, gold=lost, place=event["place"])


def naming(craftsman: Craftsman) -> Data:
    return {"craftsman": craftsman.key, "trade": names.TRADES[craftsman.trade]}


def _event(kind: str, facts: Data) -> Data:
    event: Data = {"type": kind, **facts}
    if kind in _PLACES:
        event["place"] = _PLACES[kind]
    return event


def _change(before: Player, now: Player) -> Data:
    change = {"gold": now.gold - before.gold, "points": now.points - before.points}
    for resource, key in enumerate(names.RESOURCES):
        change[key] = now.cubes[resource] - before.cubes[resource]
    return {key: difference for key, difference in change.items() if difference}
