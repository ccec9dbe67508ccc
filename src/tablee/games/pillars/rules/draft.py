"""Phase I: in turn, each player takes a card of the offer or passes."""

from tablee.core.move import Move
from tablee.games.pillars.rules import moves, steps
from tablee.games.pillars.rules.components import Craftsman, ResourceCard
from tablee.games.pillars.rules.narration import announce, career, harvest, report
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position


def can_staff(player: Player, card: ResourceCard) -> bool:
    return card.workers <= player.workers


def can_afford(player: Player, craftsman: Craftsman) -> bool:
    return craftsman.price <= player.gold


def draft_moves(position: Position, player: Player) -> list[Move]:
    listed: list[Move] = []
    for card in position.resource_offer:
        if can_staff(player, position.figures.resource_cards[card]):
            listed.append(moves.TAKE_RESOURCES[card])
    for card in position.craftsman_offer:
        if can_afford(player, position.figures.craftsmen[card]):
            listed.append(moves.TAKE_CRAFTSMAN[card])
    listed.append(moves.PASS)
    return listed


def take_resources(position: Position, seat: int, index: int) -> None:
    player, card = position.seats[seat], position.figures.resource_cards[index]
    position.resource_offer.remove(index)
    player.resource_cards.append(index)
    player.workers -= card.workers
    if position.narrating:
        taken = harvest("resource_card_taken", seat, card, card.cubes)
        report(position, {**taken, "workers": card.workers})
    next_drafter(position, seat)


def take_craftsman(position: Position, seat: int, index: int) -> None:
    player, craftsman = position.seats[seat], position.figures.craftsmen[index]
    position.craftsman_offer.remove(index)
    player.gold -= craftsman.price
    player.hire(craftsman)
    if position.narrating:
        report(position, {**career("craftsman_bought", seat, craftsman), "gold": craftsman.price})
    if position.over_limit(seat):
        position.step = steps.FIRE_AFTER_PURCHASE
    else:
        next_drafter(position, seat)


def pass_draft(position: Position, seat: int) -> None:
    position.seats[seat].passed = True
    if position.narrating:
        report(position, {"type": "passed", "seat": seat, "workers": position.seats[seat].workers})
    next_drafter(position, seat)


def next_drafter(position: Position, seat: int) -> None:
    if position.resource_offer or position.craftsman_offer:
        for _ in range(position.players):
            seat = position.after(seat)
            if not position.seats[seat].passed:
                position.ask(steps.DRAFT, seat)
                return
    position.resource_offer = []
    position.craftsman_offer = []
    if position.narrating:
        announce(position, {"type": "phase_started", "phase": 2})
    position.await_draw(steps.DRAW)
