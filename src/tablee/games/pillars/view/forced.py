"""Why a seat has a single move. The steps that are not here always offer a choice."""

from tablee.core.data import Data
from tablee.games.pillars.rules import market, names, steps
from tablee.games.pillars.rules.components import MARKET_PRICES, MOST_STORED, lacks_mixer
from tablee.games.pillars.rules.player import STORING, Player
from tablee.games.pillars.rules.position import Position


def why_forced(position: Position, seat: int) -> Data | None:
    if len(position.moves(seat)) != 1:
        return None
    step, player = position.step, position.seats[seat]
    if step == steps.DRAFT:
        return _no_card(position, player)
    if step == steps.PLACE:
        return {"type": "cannot_pay", "price": position.price, "gold": player.gold}
    if step == steps.MARKET:
        return _no_trade(player)
    return _no_work(position, player) if step == steps.BUILD else None


def _no_card(position: Position, player: Player) -> Data:
    """`needed` and `price` are the least that a card still asks; 0 if none of its kind is left."""
    figures = position.figures
    needed = [figures.resource_cards[card].workers for card in position.resource_offer]
    prices = [figures.craftsmen[card].price for card in position.craftsman_offer]
    return {
        "type": "no_card",
        "workers": player.workers,
        "needed": min(needed) if needed else 0,
        "gold": player.gold,
        "price": min(prices) if prices else 0,
    }


def _no_trade(player: Player) -> Data:
    unsold = "nothing"
    for resource, count in enumerate(player.cubes):
        if count > 0:
            unsold = "stonecutter" if market.lacks_stonecutter(player, resource) else "bought"
    poor = player.gold < min(MARKET_PRICES)
    return {"type": "no_trade", "gold": player.gold, "poor": poor, "unsold": unsold}


def _no_work(position: Position, player: Player) -> Data | None:
    """A player who had a choice of work has seen how the plan ends, and needs no reason."""
    for slot, craftsman in enumerate(player.craftsmen):
        worked = player.uses[slot] > 0 and craftsman.trade != names.ARCHITECT
        if worked or player.most_uses(slot, position.hammer_out()) > 0:
            return None
    if player.building == STORING:
        resource = names.RESOURCES[player.cubes.index(player.cube_count())]
        return {"type": "store_full", "resource": resource, "most": MOST_STORED}
    idle = [one for one in player.craftsmen if lacks_mixer(one, player.craftsmen)]
    if idle and player.uses_supplied(idle[0], 1) > 0:
        return {"type": "no_mixer"}
    return {"type": "no_work", "cubes": player.cube_count()}
