"""The learned turn: the moves that the ratings allow, each described for the network."""

from typing import Final, cast

from tablee.core.learned import Menu
from tablee.core.move import Move
from tablee.core.network import Inputs
from tablee.games.citadels.bot import networks
from tablee.games.citadels.bot.drafting import fill_draft, learned_odds
from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.ratings import AT_ONCE, POINTLESS, RATED, rate
from tablee.games.citadels.bot.readings import Readings
from tablee.games.citadels.bot.situation import put_situation, scores_of
from tablee.games.citadels.rules import moves as verbs
from tablee.games.citadels.rules.cities import has_room
from tablee.games.citadels.rules.components import CHARACTERS, PURPLE, District
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, build_price, cards_kept
from tablee.games.citadels.rules.scoring import printed_colours
from tablee.games.citadels.rules.turn import income_due

_VICTIM_WHIM: Final = 0.1
_WORST_GAP: Final = -4.0
_NUMBER_OF: Final = {verb: index for index, verb in enumerate(RATED)}


def fill_menu(
    menu: Menu, position: Position, seat: int, moves: list[Move], readings: Readings
) -> None:
    verb = cast("Action", moves[0]).verb
    if verb is verbs.PICK or verb is verbs.DROP:
        fill_draft(menu, position, seat, moves, readings)
    else:
        _fill_turn(menu, Outlook(position, seat, lambda at: learned_odds(readings, at)), moves)


def _fill_turn(menu: Menu, outlook: Outlook, moves: list[Move]) -> None:
    ratings = [rate(outlook, cast("Action", move)) for move in moves]
    best = max(ratings)
    floor = AT_ONCE / 2 if best > AT_ONCE / 2 else POINTLESS
    kept = [at for at, rating in enumerate(ratings) if rating > floor or rating == best]
    if len(kept) == 1:
        menu.offer(moves[kept[0]], 0.0)
        return
    _read(menu, outlook)
    for index in kept:
        action, gap = cast("Action", moves[index]), max(ratings[index] - best, _WORST_GAP)
        verb = _NUMBER_OF[action.verb]
        menu.trait(networks.VERB + verb)
        menu.trait(networks.VERB_RATING + verb, gap / 2.0)
        menu.trait(networks.FAVOURITE, float(gap == 0.0))
        _describe(menu, outlook, action)
        menu.offer(action, 0.4 * gap)


def _read(menu: Menu, outlook: Outlook) -> None:
    position, player, inputs = outlook.position, outlook.player, Inputs()
    put_situation(inputs, position, outlook.seat, scores_of(position))
    due = income_due(position) if outlook.seat == position.seat else 0
    cheapest, dearest, spare = 7, 0, player.gold + due
    for card in outlook.useful:
        cheapest, dearest = min(cheapest, card.cost), max(dearest, card.cost)
        spare -= card.cost
    inputs.put_count(len(outlook.useful), 1)
    inputs.put_count(len(outlook.useful), 4)
    inputs.put(outlook.best_build(player.gold + due))
    inputs.put(outlook.best_build(player.gold + due + ACTION_GOLD))
    inputs.put(float(cheapest))
    inputs.put(float(dearest))
    inputs.put_count(max(spare, -8), 8)
    inputs.put(float(due))
    inputs.put_flag(position.current.acted)
    inputs.put(float(position.current.builds_left))
    inputs.put_flag(cards_kept(player) > 1)
    inputs.put_one_of(position.character.index, len(CHARACTERS))
    menu.read(networks.TURN, inputs)


def _describe(menu: Menu, outlook: Outlook, action: Action) -> None:
    verb = action.verb
    if action is verbs.TAKE_CARDS or action is verbs.SAIL_CARDS:
        menu.trait(networks.CARDS)
    elif verb is verbs.BUILD:
        _card(menu, outlook, action.district, networks.CARD_BUILT, 1.0)
    elif verb is verbs.KEEP_CARD or verb is verbs.STEAL:
        _card(menu, outlook, action.district, networks.CARD_HELD, 1.0)
    elif verb is verbs.DISCARD or verb is verbs.GIVE:
        _card(menu, outlook, action.district, networks.CARD_HELD, -1.0)
    elif verb is verbs.KILL or verb is verbs.BEWITCH:
        _victim(menu, outlook, action.character.rank, networks.KILLED, networks.KILL_VICTIM)
    elif verb is verbs.ROB:
        _victim(menu, outlook, action.character.rank, networks.ROBBED, networks.ROB_VICTIM)
    elif verb is verbs.DESTROY or verb is verbs.CLAIM:
        value, threat = float(action.building.value) / 2.0, outlook.threat(action.seat)
        alone = outlook.position.seats[action.seat].count(action.district.colour) == 1
        menu.trait(networks.RUIN, value)
        menu.trait(networks.RUIN + 1, threat)
        menu.trait(networks.RUIN + 2, threat * value)
        menu.trait(networks.RUIN + 3, float(outlook.missing(action.seat) <= 2))
        menu.trait(networks.RUIN + 4, threat * float(alone))
    elif verb is verbs.SWAP or verb is verbs.LOOK:
        menu.trait(networks.HAND, float(min(len(outlook.position.seats[action.seat].hand), 8)) / 2)
        menu.trait(networks.HAND + 1, outlook.threat(action.seat))


def _card(menu: Menu, outlook: Outlook, card: District, first: int, sign: float) -> None:
    player = outlook.player
    copies = player.hand.count(card) if first == networks.CARD_HELD else 0
    if not has_room(player, card) or copies > (0 if sign > 0.0 else 1):
        menu.trait(first + 6, sign)
        return
    menu.trait(first, sign * float(card.cost) / 2.0)
    menu.trait(first + 1, sign * float(card.cost == 1))
    menu.trait(first + 2, sign * (outlook.built_worth(card) - float(card.cost)) / 2.0)
    menu.trait(first + 3, sign * float(build_price(player, card) <= player.gold))
    menu.trait(first + 4, sign * float(printed_colours(player) & 1 << card.colour == 0))
    menu.trait(first + 5, sign * float(card.colour == PURPLE))


def _victim(menu: Menu, outlook: Outlook, rank: int, ranks: int, first: int) -> None:
    menu.whim = _VICTIM_WHIM
    held = threat = gold = finishing = 0.0
    for seat, chance in enumerate(outlook.holders(rank)):
        if seat != outlook.seat:
            held += chance
            threat += chance * outlook.threat(seat)
            gold += chance * float(min(outlook.position.seats[seat].gold, 12)) / 3.0
            finishing += chance * float(outlook.missing(seat) == 1)
    menu.trait(ranks + rank - 1)
    menu.trait(first, held)
    menu.trait(first + 1, 2.0 * threat)
    menu.trait(first + 2, gold)
    menu.trait(first + 3, 2.0 * finishing)
