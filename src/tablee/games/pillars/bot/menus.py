"""The learned policy: each move as the rules of thumb judge it, and described for the network."""

from typing import Final, cast

from tablee.core.learned import Menu
from tablee.core.move import Move
from tablee.core.network import Inputs
from tablee.games.pillars.bot import networks
from tablee.games.pillars.bot.judgement import judge
from tablee.games.pillars.bot.outlook import Outlook
from tablee.games.pillars.rules import moves, names, steps
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.position import Position

# A move that is judged this many points below the best is not worth describing.
_HOPELESS: Final = -5.0
_SHELTERS: Final = [moves.PROTECT, moves.PLAY_THOMAS, moves.PLAY_EXEMPTION]


def fill_menu(menu: Menu, position: Position, seat: int, choices: list[Move]) -> None:
    """In any step but building."""
    outlook, step = Outlook(position, seat, 1.0), position.step
    judged = judge(position, seat, choices, outlook)
    best = max(judged)
    _read(menu, position, seat, outlook)
    # A rejection is judged by a mere yes or no.
    belief = 0.05 if step == steps.REVIEW else 0.5
    for index, move in enumerate(choices):
        gap, action = judged[index] - best, cast("Action", move)
        if gap > _HOPELESS or move is moves.PASS:
            gap = max(gap, _HOPELESS)
            menu.trait(networks.JUDGED + step, gap / 2.0)
            menu.trait(networks.FAVOURITE, float(gap == 0.0))
            if step == steps.DRAFT:
                _card(menu, position, seat, outlook, action)
            elif step == steps.PLACE or step == steps.PLACE_FREE:
                _space(menu, position, action, judged[index])
            else:
                _other(menu, position, seat, action)
        menu.offer(move, belief * gap)


def _read(menu: Menu, position: Position, seat: int, outlook: Outlook) -> None:
    player, inputs, step = position.seats[seat], Inputs(), position.step
    bags = gold = drafting = 0
    for rival in position.seats:
        if rival is not player:
            bags += rival.bag
            gold += rival.gold
            drafting += int(not rival.passed)
    inputs.put_one_of(position.round - 1, ROUNDS)
    inputs.put_flag(position.players == 2)
    inputs.put_flag(position.players <= 3)
    inputs.put(float(ROUNDS - position.round))
    inputs.put_count(player.gold, 8)
    inputs.put(float(player.gold))
    inputs.put(outlook.purse())
    for cubes in outlook.cubes:
        inputs.put_count(cubes, 10)
    for resource in range(names.METAL):
        inputs.put(outlook.gain(resource, 2, 0.0))
    inputs.put(outlook.gain(names.METAL, 1, 0.0))
    inputs.put(float(player.workers))
    inputs.put(float(player.bag))
    inputs.put(float(position.price))
    inputs.put(float(len(position.parked)))
    inputs.put(float(bags))
    inputs.put(float(gold) / float(position.players - 1))
    inputs.put(float(drafting))
    inputs.put(float(len(position.resource_offer)))
    inputs.put_flag(len(outlook.team) >= outlook.limit)
    inputs.put(float((seat - position.first) % position.players) / float(position.players))
    inputs.put(float(len(position.spaces[names.MARKET])))
    inputs.put_flag(step == steps.MARKET)
    inputs.put_flag(step == steps.REVIEW)
    inputs.put_flag(step == steps.PLACE_FREE)
    menu.read(networks.DRAFT if step == steps.DRAFT else networks.BOARD, inputs)


def _card(menu: Menu, position: Position, seat: int, outlook: Outlook, action: Action) -> None:
    if action.verb == moves.TAKES_CRAFTSMAN:
        menu.trait(networks.CRAFTSMAN + action.what)
        menu.trait(networks.HIRING)
        craftsman = position.figures.craftsmen[action.what]
        menu.trait(networks.HIRING + 1, outlook.gain_of_hiring(craftsman, craftsman.price) / 2.0)
    elif action.verb == moves.TAKES_RESOURCES:
        cards = position.figures.resource_cards
        card = cards[action.what]
        left, more = position.seats[seat].workers - card.workers, 0
        for other in position.resource_offer:
            more += int(other != action.what and cards[other].workers <= left)
        menu.trait(networks.RESOURCE_CARD + action.what)
        menu.trait(networks.WORKERS_STRANDED, float(left) / float(2 + 2 * more))
        menu.trait(networks.CARD_GAIN, outlook.gain(card.resource, card.cubes, -card.workers) / 2.0)
    else:
        menu.trait(networks.WAIT)


def _space(menu: Menu, position: Position, action: Action, judged: float) -> None:
    if action is moves.PARK:
        menu.trait(networks.WAIT)
        return
    space = action.what
    menu.trait(networks.SPACE + space)
    menu.trait(networks.SPACE_JUDGED + space, judged / 2.0)
    menu.trait(networks.BY_REMIGIUS, float(action.verb == moves.PLACES_BY_REMIGIUS))
    if space == names.ADV1 or space == names.ADV2:
        menu.trait(networks.ADVANTAGE + position.kingsbridge[space - names.ADV1])
    elif space == names.SHIRING1 or space == names.SHIRING2:
        menu.trait(networks.CRAFTSMAN + position.shiring[space - names.SHIRING1])


def _other(menu: Menu, position: Position, seat: int, action: Action) -> None:
    if action.verb == moves.BUYS:
        menu.trait(networks.CUBES + action.what, float(action.count) / 2.0)
    elif action.verb == moves.SELLS:
        menu.trait(networks.SOLD + action.what, float(action.count) / 2.0)
    elif action is moves.REJECT:
        menu.trait(networks.REJECTED + int(position.drawn == seat))
        poor = position.drawn != seat and position.seats[position.drawn].gold < position.price + 4
        menu.trait(networks.REJECTED + 2, float(poor))
    elif action in _SHELTERS:
        menu.trait(networks.SHELTER + _SHELTERS.index(action))
    elif position.step == steps.BISHOP:
        menu.trait(networks.CUBES + action.what, 0.5)
    elif action is moves.FIRE[action.what]:
        menu.trait(networks.CRAFTSMAN + action.what, -1.0)
