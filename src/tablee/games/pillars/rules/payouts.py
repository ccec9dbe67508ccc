"""What the places of the board pay and charge, for the rules, previews and bots alike."""

from typing import Final

from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import PRIORY_POINTS, Figures, ResourceCard
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position

# The resources that an advantage card gives at once, `amount` of each.
CUBES_GIVEN: Final = {
    names.TOLEDO: [names.METAL],
    names.FESTIVITIES: [names.METAL],
    names.COMPLETION: [names.STONE, names.WOOD],
}


def felt_event(player: Player, event: int) -> int:
    """The event as it bears on a player: NONE if he is protected from it."""
    return names.NONE if player.protected else event


def event_gold(figures: Figures, player: Player, event: int) -> int:
    """What an event pays a player; negative for what it charges."""
    if event == names.WOOL:
        return min(player.workers, figures.events[event])
    if event == names.GIFT:
        return figures.events[event]
    return -figures.events[event] if event == names.WILLIAM else 0


def wool_pay(player: Player) -> int:
    return player.workers


def producers(figures: Figures, player: Player) -> list[ResourceCard]:
    cards = [figures.resource_cards[index] for index in player.resource_cards]
    for rank, card in enumerate(figures.producers):
        if player.owns(names.RICHARD + rank):
            cards.append(card)
    return cards


def card_yield(figures: Figures, card: ResourceCard, event: int) -> int:
    """Events change only what workers bring."""
    if event == names.VOLUNTEERS and card.workers:
        return card.cubes + figures.events[event]
    if event == names.WINTER and card.workers:
        return max(0, card.cubes - figures.events[event])
    return card.cubes


def priory_points(figures: Figures, player: Player, arrival: int) -> int:
    """For the builder who came to the priory first (0) or second (1)."""
    bonus = figures.advantages[names.PHILIP] if player.owns(names.PHILIP) else 0
    return PRIORY_POINTS[arrival] + bonus


def at_court(position: Position, seat: int) -> bool:
    return position.stands_on(seat, names.KING) or position.stands_on(seat, names.COURT)


def tax_on(figures: Figures, player: Player, roll: int) -> int:
    """The tax on a player who has no builder at court."""
    return figures.advantages[names.FRANCIS] if player.owns(names.FRANCIS) else roll


def tax_due(position: Position, seat: int, roll: int) -> int:
    return 0 if at_court(position, seat) else tax_on(position.figures, position.seats[seat], roll)


def take_advantage(figures: Figures, player: Player, advantage: int) -> None:
    amount = figures.advantages[advantage]
    if advantage == names.MADONNA:
        player.score(amount, names.FROM_ADVANTAGES)
    elif advantage == names.WOOLFAIR:
        player.gain_gold(amount)
    elif advantage in CUBES_GIVEN:
        for resource in CUBES_GIVEN[advantage]:
            player.cubes[resource] += amount
    else:
        player.keep_advantage(advantage)
