"""Rules of thumb: what each legal move is worth to a seat, in points."""

from typing import Final, cast

from tablee.core.arithmetic import total
from tablee.core.move import Move
from tablee.games.pillars.bot.outlook import Outlook
from tablee.games.pillars.rules import moves, names, payouts, steps
from tablee.games.pillars.rules.components import ROUNDS, ROYAL_METAL
from tablee.games.pillars.rules.market import most_to_buy, most_to_sell, trade_total
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.position import Position

# What each lasting card brings in a later round, from Richard to Ellen; and a card played once.
_EACH_ROUND: Final = [0.9, 1.3, 1.45, 0.1, 0.25, 0.1, 1.0, 0.05]
_ONCE: Final = 1.0
_PROTECTION: Final = 0.1
_CASTLE: Final = 0.35
_FIRST_PLAYER: Final = 1.3
# What a rival would otherwise take counts for more than it adds.
_PRIORY_FACTOR: Final = 1.2
_SHIRING_FACTOR: Final = 1.1
_HIRING_FACTOR: Final = 2.1
# The premium on a drafted cube of sand, wood or stone.
_SCARCITY: Final = [0.0, 0.3, 0.15]
# Resource cards are compared by the worker, since a small one leaves room for another.
_USUAL_CREW: Final = 5
# The share of the trades that look good beforehand which comes off; less for each earlier trader.
_MARKET_SHARE: Final = 0.55
_MARKET_RIVAL: Final = 0.07
# Of the builders still in the bag, the share that takes a space better than a parked one gets.
_RIVALRY: Final = 0.8
# A trade must be worth the trouble, or a bot would haggle for ever.
_LEAST_GAIN: Final = 0.05


def judge(position: Position, seat: int, choices: list[Move], outlook: Outlook) -> list[float]:
    """A value for each choice, in any step but building. Only their differences matter."""
    step = position.step
    if step == steps.REVIEW:
        return [0.0, _rejection(position, seat)]
    if step == steps.PLACE or step == steps.PLACE_FREE:
        return _placements(position, seat, outlook, choices)
    if step == steps.DRAFT:
        return [_card(position, seat, outlook, cast("Action", move)) for move in choices]
    if step == steps.MARKET:
        return [_trade(outlook, cast("Action", move)) for move in choices]
    if step == steps.BISHOP:
        return [_favour(position, seat, outlook, cast("Action", move)) for move in choices]
    # A card that is kept may serve later, as long as there is a later.
    kept = 0.1 * (ROUNDS - position.round)
    if step == steps.THOMAS:
        return [_harm(position, seat, outlook), kept]
    if step == steps.EXEMPTION:
        return [-outlook.gain_of_gold(-payouts.tax_due(position, seat, position.tax)), kept]
    return [outlook.worth_without(craftsman) for craftsman in position.seats[seat].craftsmen]


def _card(position: Position, seat: int, outlook: Outlook, action: Action) -> float:
    if action.verb == moves.TAKES_CRAFTSMAN:
        craftsman = position.figures.craftsmen[action.what]
        return _HIRING_FACTOR * outlook.gain_of_hiring(craftsman, craftsman.price)
    if action.verb != moves.TAKES_RESOURCES:
        return 0.0
    card = position.figures.resource_cards[action.what]
    cubes = payouts.card_yield(position.figures, card, position.known_event(seat))
    gain = outlook.gain(card.resource, cubes, -card.workers) + _SCARCITY[card.resource] * cubes
    return gain * _USUAL_CREW / card.workers


def _rejection(position: Position, seat: int) -> float:
    """Put back a builder of one's own who is too dear, or a rival who would pick cheaply."""
    player = position.seats[seat]
    if position.drawn == seat:
        return 1.0 if position.price > player.gold else -1.0
    return 1.0 if player.bag > 0 and position.price <= min(4, player.gold) else -1.0


def _placements(
    position: Position, seat: int, outlook: Outlook, choices: list[Move]
) -> list[float]:
    if len(choices) == 1:
        return [0.0]
    worth = [
        _space(position, seat, outlook, space) if position.room(space) > 0 else 0.0
        for space in range(len(names.SPACES))
    ]
    cost = -outlook.gain_of_gold(-position.price) if position.price > 0 else 0.0
    values: list[float] = []
    for move in choices:
        action = cast("Action", move)
        if action.verb == moves.PLACES:
            values.append(worth[action.what] - cost)
        elif action.verb == moves.PLACES_BY_REMIGIUS:
            values.append(worth[action.what] - (_ONCE if position.round < ROUNDS else 0.0))
        else:
            values.append(_left_for_parked(position, worth))
    return values


def _left_for_parked(position: Position, worth: list[float]) -> float:
    ahead = float(len(position.parked))
    for player in position.seats:
        ahead += _RIVALRY * player.bag
    # The market has room for latecomers.
    return max(worth[names.MARKET], _nth_best(worth, min(int(ahead), len(worth) - 3)))


def _nth_best(values: list[float], rank: int) -> float:
    found = 0.0
    for value in values:
        if value > found and sum(other >= value for other in values) > rank:
            found = value
    return found


def _space(position: Position, seat: int, outlook: Outlook, space: int) -> float:
    later = outlook.foresight if position.round < ROUNDS else 0.0
    if space == names.PRIORY:
        arrival = len(position.spaces[space])
        return _PRIORY_FACTOR * payouts.priory_points(
            position.figures, position.seats[seat], arrival
        )
    if space == names.SHIRING1 or space == names.SHIRING2:
        craftsman = position.figures.craftsmen[position.shiring[space - names.SHIRING1]]
        return _SHIRING_FACTOR * outlook.gain_of_hiring(craftsman, 0)
    if space == names.ADV1 or space == names.ADV2:
        return _advantage(position, outlook, position.kingsbridge[space - names.ADV1])
    if space == names.KING or space == names.COURT:
        metal = outlook.gain(names.METAL, ROYAL_METAL, 0.0) if space == names.KING else 0.0
        return metal + outlook.gain_of_tax_relief()
    if space == names.BISHOP:
        cube = max(outlook.gain(names.WOOD, 1, 0.0), outlook.gain(names.STONE, 1, 0.0))
        return cube + _PROTECTION
    if space == names.MARKET:
        return 0.0 if position.stands_on(seat, space) else _market(position, seat, outlook)
    return later * (_CASTLE if space == names.CASTLE else _FIRST_PLAYER)


def _advantage(position: Position, outlook: Outlook, advantage: int) -> float:
    amount = position.figures.advantages[advantage]
    rounds = (ROUNDS - position.round) * outlook.foresight
    if advantage <= names.TOM:
        card = position.figures.producers[advantage - names.RICHARD]
        return outlook.gain(card.resource, card.cubes, 0.0) + _EACH_ROUND[advantage] * rounds
    if advantage <= names.ELLEN:
        return _EACH_ROUND[advantage] * (rounds + 0.5)
    if advantage == names.MADONNA:
        return float(amount)
    if advantage == names.WOOLFAIR:
        return outlook.gain_of_gold(amount)
    if advantage <= names.EXEMPTION:
        return _ONCE
    return total([outlook.gain(cube, amount, 0.0) for cube in payouts.CUBES_GIVEN[advantage]])


def _market(position: Position, seat: int, outlook: Outlook) -> float:
    """The best trade in each resource, a little less for each builder who comes first."""
    player, worth = position.seats[seat], 0.0
    purse = outlook.purse()
    for resource in range(names.METAL):
        best = 0.0
        for count in range(1, 1 + most_to_buy(position, player, resource)):
            if (price := trade_total(resource, count)) <= purse:
                best = max(best, outlook.gain(resource, count, -price))
        if most_to_sell(player, resource) > 0 or outlook.cubes[resource] > 1:
            count = min(2, outlook.cubes[resource])
            best = max(best, outlook.gain(resource, -count, trade_total(resource, count)))
        worth += best
    return worth * (_MARKET_SHARE - _MARKET_RIVAL * len(position.spaces[names.MARKET]))


def _trade(outlook: Outlook, action: Action) -> float:
    if action is moves.LEAVE:
        return _LEAST_GAIN
    count = action.count if action.verb == moves.BUYS else -action.count
    return outlook.gain(action.what, count, -trade_total(action.what, count))


def _favour(position: Position, seat: int, outlook: Outlook, action: Action) -> float:
    if action is moves.PROTECT:
        return _harm(position, seat, outlook)
    return outlook.gain(action.what, 1, 0.0)


def _harm(position: Position, seat: int, outlook: Outlook) -> float:
    """What the bad event that is shown would cost."""
    event, player = position.event, position.seats[seat]
    amount = position.figures.events[event]
    if event == names.WILLIAM:
        return -outlook.gain_of_gold(payouts.event_gold(position.figures, player, event))
    if event == names.CONFLICT:
        return float(player.points_at_risk(amount))
    if event == names.WALL:
        return 1.2 if position.round < ROUNDS else 0.0
    if event == names.COLLAPSE:
        best = max([outlook.worth_without(craftsman) for craftsman in outlook.team])
        return outlook.worth_without(None) - best + 0.1
    harm = 0.0
    for index in player.resource_cards:
        harm += outlook.gain(position.figures.resource_cards[index].resource, amount, 0.0)
    return harm
