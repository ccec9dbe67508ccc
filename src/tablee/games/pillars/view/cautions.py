"""The moves that give up something of value, which a table has the player confirm."""

from tablee.core.data import Data
from tablee.games.pillars.rules import builders, draft, moves, names, payouts, steps
from tablee.games.pillars.rules.components import MOST_GOLD, ROUNDS
from tablee.games.pillars.rules.player import WORKING
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.view.forecast import Forecast, event_harms
from tablee.games.pillars.view.planner import suggested_plan


def cautions(position: Position, seat: int) -> dict[str, Data]:
    step = position.step
    if step == steps.DRAFT:
        return _passing(position, seat)
    if step == steps.BUILD:
        return _finishing(position, seat)
    if step == steps.BISHOP and names.is_bad(position.event) and not event_harms(position, seat):
        return {moves.PROTECT.text: _needless(position, "bishop")}
    if position.round == ROUNDS:
        return _last_chances(position, seat)
    if step == steps.THOMAS and not event_harms(position, seat):
        return {moves.PLAY_THOMAS.text: _needless(position, "thomas")}
    return {}


def _needless(position: Position, by: str) -> Data:
    return {"type": "needless_protection", "event": names.EVENTS[position.event], "by": by}


def _passing(position: Position, seat: int) -> dict[str, Data]:
    """Keeping workers for the mill is ordinary, unless it is all of them, or they earn nothing."""
    player = position.seats[seat]
    offer = [position.figures.resource_cards[card] for card in position.resource_offer]
    crews = [card.workers for card in offer if draft.can_staff(player, card)]
    if not crews:
        return {}
    if not player.resource_cards:
        return {moves.PASS.text: {"type": "no_resources", "workers": player.workers}}
    unpaid = min(player.workers, Forecast(position, seat, moves.PASS).gold_lost)
    if unpaid < min(crews):
        return {}
    return {moves.PASS.text: {"type": "unpaid_workers", "workers": unpaid, "most": MOST_GOLD}}


def _finishing(position: Position, seat: int) -> dict[str, Data]:
    if position.seats[seat].building != WORKING:
        return {}
    points = suggested_plan(position, seat).points
    if points == 0:
        return {}
    return {
        moves.DONE.text: {"type": "unbuilt", "points": points, "last": position.round == ROUNDS}
    }


def _last_chances(position: Position, seat: int) -> dict[str, Data]:
    """In the last round, nothing is worth keeping for later."""
    step = position.step
    if step == steps.PLACE:
        return _without_remigius(position, seat)
    if step == steps.MARKET:
        return _leaving(position, seat)
    if step == steps.THOMAS and event_harms(position, seat):
        return {moves.KEEP.text: {"type": "thomas_unused", "event": names.EVENTS[position.event]}}
    if step == steps.EXEMPTION:
        tax = payouts.tax_due(position, seat, position.tax)
        return {moves.KEEP.text: {"type": "exemption_unused", "tax": tax}}
    return {}


def _without_remigius(position: Position, seat: int) -> dict[str, Data]:
    player = position.seats[seat]
    another_to_pay_for = player.bag > 0 and position.price > 1
    if not player.owns(names.REMIGIUS) or another_to_pay_for:
        return {}
    return {
        move.text: {"type": "remigius_unused", "price": position.price, "waits": move is moves.PARK}
        for move in builders.paid_moves(position, seat)
        if move not in moves.PLACE_BY_REMIGIUS
    }


def _leaving(position: Position, seat: int) -> dict[str, Data]:
    if position.traders.count(seat) > 1:
        return {}
    best = max([Forecast(position, seat, move).plan_points for move in position.moves(seat)])
    points = best - Forecast(position, seat).plan_points
    return {moves.LEAVE.text: {"type": "last_market", "points": points}} if points > 0 else {}
