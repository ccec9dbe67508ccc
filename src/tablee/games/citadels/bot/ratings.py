"""A rating for every move, roughly in points. `end` and `pass` rate 0."""

from collections.abc import Callable
from typing import Final

from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.worth import END_POINTS, HELP, built_worth
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import moves, prices
from tablee.games.citadels.rules.characters.magician_wizard import REDRAWING
from tablee.games.citadels.rules.characters.warlord_diplomat import offer_obstacle
from tablee.games.citadels.rules.components import Building, District
from tablee.games.citadels.rules.moves import Action, Verb
from tablee.games.citadels.rules.prices import ACTION_GOLD, build_price, income
from tablee.games.citadels.rules.purples import SMITHY_PRICE, workshop_of
from tablee.games.citadels.rules.scoring import FIRST_BONUS
from tablee.games.citadels.rules.turn import PLAYING, income_due

# Added to moves that lose nothing by coming first, so that no other needs a thought.
AT_ONCE: Final = 100.0
# The rating of a move that is not worth a thought.
POINTLESS: Final = -100.0
# The action comes before any power that rates less.
_ACTION: Final = 3.0


def _drop(outlook: Outlook, move: Action) -> float:
    """At two players: what would serve the rival best."""
    position = outlook.position
    return float(income(position.seats[1 - outlook.seat], move.character))


def _lost_turn(outlook: Outlook, seat: int, move: Action) -> float:
    finishing = 4.0 if outlook.missing(seat) == 1 else 0.0
    earnings = float(income(outlook.position.seats[seat], move.character))
    return outlook.threat(seat) * (3.0 + earnings + finishing)


def _kill(outlook: Outlook, move: Action) -> float:
    rating = AT_ONCE
    for seat, chance in enumerate(outlook.holders(move.character.rank)):
        rating += 3.0 * chance * _lost_turn(outlook, seat, move)
    return rating


def _bewitch(outlook: Outlook, move: Action) -> float:
    rank, rating = move.character.rank, 0.0
    own_turn = 2.0 + outlook.appeal(rank)
    for seat, chance in enumerate(outlook.holders(rank)):
        rating += chance * (own_turn + _lost_turn(outlook, seat, move))
    return rating


def _rob(outlook: Outlook, move: Action) -> float:
    rating = AT_ONCE
    for seat, chance in enumerate(outlook.holders(move.character.rank)):
        rating += chance * float(outlook.position.seats[seat].gold) * (1.0 + outlook.threat(seat))
    return rating


def _take(outlook: Outlook, move: Action) -> float:
    if move is moves.TAKE_GOLD:
        return _ACTION
    position, player = outlook.position, outlook.player
    if position.character is cards.NAVIGATOR:
        return _ACTION - 1.0
    gold = player.gold + income_due(position)
    if not outlook.useful:
        return _ACTION + 1.5
    unlocked = outlook.best_build(gold + ACTION_GOLD) - outlook.best_build(gold)
    spare = gold - sum([build_price(player, card) for card in outlook.useful])
    wish = 0.65 * float(min(spare, 4)) + float(prices.cards_kept(player)) - 1.7
    return _ACTION + max(-1.8, wish - unlocked)


def _sail(outlook: Outlook, move: Action) -> float:
    if move is moves.SAIL_GOLD:
        return 0.0
    return 0.3 * float(outlook.player.gold) + 0.7 - float(len(outlook.useful))


def _keep(outlook: Outlook, move: Action) -> float:
    """A card that can be built at once, with nothing better in hand, counts for more."""
    position, card = outlook.position, move.district
    worth, gold = outlook.gain_worth(card), outlook.player.gold + income_due(position)
    if worth > 0.1 and build_price(outlook.player, card) <= gold:
        gain = max(0.0, outlook.built_worth(card) - outlook.best_build(gold))
        worth += gain * (1.8 if outlook.last_round else 0.65)
    return worth


def _build(outlook: Outlook, move: Action) -> float:
    worth = outlook.built_worth(move.district)
    if outlook.missing(outlook.seat) == 1 and not outlook.last_round:
        # Ending the game from too far behind throws it away.
        margin = float(outlook.lead() + FIRST_BONUS) + worth
        if margin < -2.0:
            return -1.0
    return worth


def _income(outlook: Outlook, move: Action) -> float:
    """Now if it pays for a better district; else after the build, which may add to it."""
    position, gold = outlook.position, outlook.player.gold
    if not position.current.acted:
        return POINTLESS
    if position.current.builds_left == 0:
        return AT_ONCE
    better = outlook.best_build(gold + income_due(position))
    return better if better > outlook.best_build(gold) else 0.5


def _builds_first(outlook: Outlook) -> bool:
    turn = outlook.position.current
    gold = outlook.player.gold + (0 if turn.acted else ACTION_GOLD)
    return turn.builds_left > 0 and outlook.best_build(gold) >= 2.5


def _swap(outlook: Outlook, move: Action) -> float:
    rival = outlook.position.seats[move.seat]
    taken = float(len(rival.hand))
    spite = outlook.threat(move.seat) * (taken - float(len(outlook.player.hand)))
    gain = 1.1 * taken - float(len(outlook.useful)) + 0.35 * spite
    if gain <= 0.0:
        return gain - 0.1
    return min(2.0, 0.3 * gain) if _builds_first(outlook) else _ACTION + 2.5 + gain


def _discard(outlook: Outlook, move: Action) -> float:
    loss = outlook.loss_worth(move.district)
    if outlook.position.step is PLAYING:
        return _ACTION + 2.1 if loss == 0.0 else -loss
    return 1.2 - loss if outlook.position.step is REDRAWING else 10.0 - loss


def _look(outlook: Outlook, move: Action) -> float:
    if outlook.position.current.acted:
        choice = float(min(5, len(outlook.position.seats[move.seat].hand)))
        return AT_ONCE + 0.4 * choice + outlook.threat(move.seat)
    return POINTLESS if outlook.useful else _ACTION + 2.5 + outlook.threat(move.seat)


def _crown(outlook: Outlook, move: Action) -> float:
    """To the seat after which one picks soonest, if it can pay."""
    position = outlook.position
    rival = position.seats[move.seat]
    wait = float((outlook.seat - move.seat) % position.players)
    pays = 1.0 if rival.gold > 0 or rival.hand else 0.0
    return pays - 0.4 * wait - 0.5 * outlook.threat(move.seat)


def _give(outlook: Outlook, move: Action) -> float:
    return -1.0 if move is moves.GIVE_GOLD else -0.2 - outlook.loss_worth(move.district)


def _standing_worth(outlook: Outlook, seat: int, building: Building) -> float:
    """What its owner loses with a district."""
    card = building.district
    worth = float(building.value) + END_POINTS[card.index] + HELP[card.index] * outlook.future
    return worth + (0.35 if outlook.position.seats[seat].count(card.colour) == 1 else 0.0)


def _destroy(outlook: Outlook, move: Action) -> float:
    if move.seat == outlook.seat:
        return POINTLESS
    delay = 3.0 if outlook.missing(move.seat) <= 2 and not outlook.last_round else 1.3
    harm = outlook.threat(move.seat) * (_standing_worth(outlook, move.seat, move.building) + delay)
    if outlook.position.step.name == cards.ARMORY.key:
        return harm
    price = prices.destroy_price(outlook.position.seats[move.seat], move.building)
    return harm - float(price) * outlook.gold_worth()


def _exchange(outlook: Outlook, seat: int, taken: Building, given: Building) -> float:
    price = float(prices.exchange_price(outlook.position.seats[seat], taken, given))
    won = built_worth(outlook.player, taken.district, outlook.future) + float(taken.decorated)
    lost = _standing_worth(outlook, outlook.seat, given) + outlook.future
    harm = _standing_worth(outlook, seat, taken) - float(given.value)
    return won - lost + outlook.threat(seat) * harm - price * outlook.gold_worth() * 1.2


def _claim(outlook: Outlook, move: Action) -> float:
    best = POINTLESS
    for given in outlook.player.city:
        if not offer_obstacle(outlook.position, move.seat, move.building, given):
            best = max(best, _exchange(outlook, move.seat, move.building, given))
    return best


def _offer(outlook: Outlook, move: Action) -> float:
    position = outlook.position
    return _exchange(outlook, position.current.target, position.current.at_stake(), move.building)


def _recover(outlook: Outlook, move: Action) -> float:
    ruin = outlook.position.current.at_stake()
    return outlook.gain_worth(ruin.district) - 1.2 - float(outlook.last_round) * 9


def _ring(outlook: Outlook, move: Action) -> float:
    """The seat ahead wants the game to end sooner."""
    position = outlook.position
    rivals = [outlook.missing(seat) for seat in range(position.players) if seat != outlook.seat]
    return float(outlook.lead() + 3 * (min(rivals) - outlook.missing(outlook.seat))) - 0.5


def _decorate(outlook: Outlook, move: Action) -> float:
    """With gold that no card in hand is waiting for; on the district least likely to fall."""
    if not outlook.position.current.acted:
        return POINTLESS
    spare = outlook.last_round or outlook.player.gold >= 3 or not outlook.useful
    return (0.3 if spare else -0.9) + 0.01 * float(move.district.cost)


def _smithy(outlook: Outlook) -> float:
    player = outlook.player
    if outlook.last_round and player.owns(cards.MAP_ROOM):
        return 0.3
    wanted = len(outlook.useful) <= 1 and player.gold >= SMITHY_PRICE + 3 * len(outlook.useful)
    return 0.6 if wanted and not outlook.last_round else -0.5


def _armory(outlook: Outlook) -> float:
    targets = workshop_of(cards.ARMORY).moves(outlook.position)
    harm = 0.0
    for target in targets:
        if isinstance(target, Action) and target.verb is moves.DESTROY:
            worth = _standing_worth(outlook, target.seat, target.building)
            delay = 4.0 if outlook.missing(target.seat) == 1 else 1.0
            harm = max(harm, outlook.threat(target.seat) * (worth + delay))
    return min(0.2, harm - float(cards.ARMORY.cost) - 2.0)


_WORKSHOPS: Final[dict[District, Callable[[Outlook], float]]] = {
    cards.LABORATORY: lambda outlook: 8.0 if outlook.cheapest_loss() < 0.9 else -0.5,
    cards.MUSEUM: lambda outlook: 0.4 if outlook.cheapest_loss() < 1.3 else -0.5,
    cards.SMITHY: _smithy,
    cards.ARMORY: _armory,
}


def _use(outlook: Outlook, move: Action) -> float:
    return _WORKSHOPS[move.district](outlook) if outlook.position.current.acted else POINTLESS


_RATINGS: Final[dict[Verb, Callable[[Outlook, Action], float]]] = {
    moves.PICK: lambda outlook, move: outlook.appeal(move.character.rank),
    moves.DROP: _drop,
    moves.KILL: _kill,
    moves.BEWITCH: _bewitch,
    moves.ROB: _rob,
    moves.TAKE: _take,
    moves.SAIL: _sail,
    moves.KEEP_CARD: _keep,
    moves.STEAL: _keep,
    moves.BUILD: _build,
    moves.INCOME.verb: _income,
    # Before the income, which may forfeit it.
    moves.TITHE.verb: lambda outlook, move: AT_ONCE + 1.0,
    moves.SWAP: _swap,
    moves.DISCARD: _discard,
    moves.LOOK: _look,
    moves.CROWN: _crown,
    moves.GIVE: _give,
    moves.GIVE_GOLD.verb: _give,
    moves.DESTROY: _destroy,
    moves.CLAIM: _claim,
    moves.OFFER: _offer,
    moves.RECOVER.verb: _recover,
    moves.RING.verb: _ring,
    moves.DECORATE: _decorate,
    moves.USE: _use,
    moves.REDRAW.verb: lambda outlook, move: 0.0,
    moves.PASS.verb: lambda outlook, move: 0.0,
    moves.END.verb: lambda outlook, move: 0.0,
}
RATED: Final = list(_RATINGS)


def whim_of(verb: Verb) -> float:
    """Picks and victims stay mixed, since a predictable player gets killed.

    One that rates this much less is chosen e times less often.
    """
    if verb is moves.PICK or verb is moves.DROP:
        return 0.4
    return 0.3 if verb is moves.KILL or verb is moves.ROB or verb is moves.BEWITCH else 0.0


def rate(outlook: Outlook, move: Action) -> float:
    return _RATINGS[move.verb](outlook, move)
