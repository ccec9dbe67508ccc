"""The start of a round: the table is cleared, and chance deals the new cards."""

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import moves, names, steps
from tablee.games.pillars.rules.components import (
    BUILDERS,
    CASTLE_WORKERS,
    FIRST_PRICE,
    MARKET_STOCK,
    ROUNDS,
    WORKERS,
)
from tablee.games.pillars.rules.events import EventFelt
from tablee.games.pillars.rules.narration import announce
from tablee.games.pillars.rules.position import Position


def next_workforce(position: Position, seat: int) -> int:
    workers = WORKERS
    if position.occupant(names.CASTLE) == seat:
        workers += CASTLE_WORKERS
    if position.seats[seat].owns(names.OTTO):
        workers += position.figures.advantages[names.OTTO]
    return workers


def builders_in_bag(position: Position, seat: int) -> int:
    if position.dm:
        return BUILDERS - 1
    return position.figures.events[names.WALL] if position.seats[seat].walled else BUILDERS


def _announce_round(position: Position) -> None:
    announce(position, {"type": "round_started", "round": position.round, "seat": position.first})


def start_round(position: Position) -> None:
    position.round += 1
    for seat, player in enumerate(position.seats):
        player.start_round(next_workforce(position, seat), builders_in_bag(position, seat))
    _clear_table(position)
    if position.narrating:
        _announce_round(position)
    position.await_draw(steps.DEAL_ADVANTAGE)
    if position.round == ROUNDS:
        deal_advantage(position, names.FESTIVITIES)
        deal_advantage(position, names.COMPLETION)


def _clear_table(position: Position) -> None:
    if position.event != names.NONE:
        position.past_events.append(position.event)
    position.event = names.NONE
    position.event_shown = False
    position.kingsbridge = [names.NONE, names.NONE]
    position.shiring = [names.NONE, names.NONE]
    position.stock = [MARKET_STOCK, MARKET_STOCK, MARKET_STOCK]
    position.spaces = [[] for _ in position.spaces]
    position.price = FIRST_PRICE
    position.rejected = False
    position.first_placed = []
    position.past_tax, position.tax = position.tax, 0


def unseen_advantages(position: Position) -> list[Move]:
    seen = position.dealt_advantages
    return [move for card, move in enumerate(moves.ADVANTAGE) if card not in seen]


def unseen_events(position: Position) -> list[int]:
    return [event for event in range(len(names.EVENTS)) if event not in position.past_events]


def deal_advantage(position: Position, advantage: int) -> None:
    slot = 0 if position.kingsbridge[0] == names.NONE else 1
    if position.narrating:
        if not position.dealt_advantages:  # Round 1 began before there was a log.
            _announce_round(position)
        key, space = names.ADVANTAGES[advantage], names.SPACES[names.ADV1 + slot]
        announce(position, {"type": "advantage_dealt", "advantage": key, "space": space})
    position.kingsbridge[slot] = advantage
    position.dealt_advantages.append(advantage)
    if slot == 1:
        position.await_draw(steps.DEAL_CRAFTSMEN)


def deal_craftsmen(position: Position, one: int, other: int) -> None:
    position.craftsman_offer = [one, other]
    position.shiring = [
        craftsman.index
        for craftsman in position.figures.craftsmen_of(position.round)
        if craftsman.index != one and craftsman.index != other
    ]
    position.await_draw(steps.DEAL_RESOURCES)


def deal_resources(position: Position, omitted: int, also_omitted: int) -> None:
    cards = range(len(names.RESOURCE_CARDS))
    position.resource_offer = [card for card in cards if card != omitted and card != also_omitted]
    if position.narrating:
        offer, shiring = offer_keys(position), [names.CRAFTSMEN[card] for card in position.shiring]
        announce(position, {"type": "cards_offered", "offer": offer, "shiring": shiring})
    if position.foreseer() == NOBODY:
        position.ask(steps.DRAFT, position.first)
    else:
        position.await_draw(steps.FORESEE)


def foresee(position: Position, event: int) -> None:
    position.event = event
    if position.narrating:
        seat = position.foreseer()
        masked: EventFelt = {"type": "event_foreseen", "seat": seat, "event": None}
        position.confide((seat,), {**masked, "event": names.EVENTS[event]}, masked)
    position.ask(steps.DRAFT, position.first)


def offer_keys(position: Position) -> list[str]:
    keys = [names.RESOURCE_CARDS[card] for card in position.resource_offer]
    keys.extend([names.CRAFTSMEN[card] for card in position.craftsman_offer])
    return keys
