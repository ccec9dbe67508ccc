"""The part of a view that lets the screen restate no rule: figures, previews and warnings."""

from typing import Final

from tablee.core.data import Data
from tablee.core.errors import IllegalMove
from tablee.games.pillars import market, moves, names, steps
from tablee.games.pillars.building import surplus
from tablee.games.pillars.catalogue import SPECIAL_TRADES, catalogue
from tablee.games.pillars.figures import ROUNDS, Craftsman
from tablee.games.pillars.forecast import Forecast
from tablee.games.pillars.moves import Action
from tablee.games.pillars.planner import best_plan, plan_moves, suggested_plan, work_shifts
from tablee.games.pillars.player import Player, debt_points
from tablee.games.pillars.position import Position

_NEXT_ROUND_SPACES: Final = [names.CASTLE, names.CATHEDRAL]


def advice(position: Position, viewer: int) -> Data:
    deciding = viewer >= 0 and viewer in position.to_act()
    building = deciding and position.step == steps.BUILD
    playing = viewer >= 0 and position.step != steps.OVER
    return {
        "figures": catalogue(position.figures),
        "craftsman_limits": [position.craftsman_limit(seat) for seat in range(position.players)],
        "outlook": _outlook(position, viewer) if playing else None,
        "choices": _choices(position, viewer) if deciding and not building else {},
        "refusals": _refusals(position, viewer) if deciding else {},
        "workshop": _workshop(position, viewer) if building else None,
    }


def _outlook(position: Position, seat: int) -> Data:
    return Forecast(position, seat, position.seats[seat].copy(), names.NONE).as_data()


def _choices(position: Position, seat: int) -> Data:
    """For each legal move, the outlook after it and its warnings."""
    choices: Data = {}
    for move in position.moves(seat):
        action = moves.DECISIONS[move.text]
        player = _after(position, seat, action)
        space = action.what if _places(action) else names.NONE
        forecast = Forecast(position, seat, player, space, exempt=action is moves.PLAY_EXEMPTION)
        warnings = _warnings(position, seat, action, player) + _risks(position, action, forecast)
        choices[move.text] = {**forecast.as_data(), "warnings": warnings}
    return choices


def _places(action: Action) -> bool:
    return action.verb in (moves.PLACES, moves.PLACES_BY_REMIGIUS)


def _fires(action: Action) -> bool:
    return action in moves.FIRE


def _after(position: Position, seat: int, action: Action) -> Player:
    """The player's holdings straight after a move.

    Playing it on a copy would run on through the round, and could turn up Ellen's secret.
    """
    player, what = position.seats[seat].copy(), action.what
    if action.verb == moves.TAKES_RESOURCES:
        player.resource_cards.append(what)
        player.workers -= position.figures.resource_cards[what].workers
    elif action.verb == moves.TAKES_CRAFTSMAN:
        player.gold -= position.figures.craftsmen[what].price
        player.hire(position.figures.craftsmen[what])
    elif action.verb == moves.PLACES:
        player.gold -= position.price
    elif action.verb == moves.BUYS:
        player.gold -= market.trade_total(what, action.count)
        player.cubes[what] += action.count
    elif action.verb == moves.SELLS:
        player.gain_gold(market.trade_total(what, action.count))
        player.cubes[what] -= action.count
    elif action in moves.CUBE:
        player.cubes[what] += 1
    elif action is moves.PROTECT or action is moves.PLAY_THOMAS:
        player.protected = True
    elif _fires(action):
        player.fire(player.slot_of(what))
    return player


def _warnings(position: Position, seat: int, action: Action, after: Player) -> list[Data]:
    """What a player may have overlooked about the move itself."""
    if action.verb == moves.TAKES_CRAFTSMAN:
        return _hiring_warnings(position, seat, position.figures.craftsmen[action.what])
    if _places(action):
        return _placing_warnings(position, seat, action.what)
    if _fires(action):
        trade = position.figures.craftsmen[action.what].trade
        if trade in SPECIAL_TRADES and not after.employs(trade):
            return [{"reason": "last_special", "trade": names.TRADES[trade]}]
    facing_event = position.step in (steps.BISHOP, steps.THOMAS) and not after.protected
    if facing_event and position.known_event(seat) == names.WILLIAM:
        lost = min(after.points, debt_points(after.gold, position.figures.events[names.WILLIAM]))
        if lost > 0:
            return [{"reason": "levy_unpaid", "points": lost}]
    return []


def _hiring_warnings(position: Position, seat: int, craftsman: Craftsman) -> list[Data]:
    player, limit = position.seats[seat], position.craftsman_limit(seat)
    warnings: list[Data] = []
    if len(player.craftsmen) >= limit:
        warnings.append({"reason": "team_full", "limit": limit})
    if player.lacks_mixer(craftsman):
        warnings.append({"reason": "no_mixer"})
    return warnings


def _placing_warnings(position: Position, seat: int, space: int) -> list[Data]:
    if space in (names.SHIRING1, names.SHIRING2):
        index = position.shiring[space - names.SHIRING1]
        return _hiring_warnings(position, seat, position.figures.craftsmen[index])
    if space == names.COURT and position.room(names.KING) > 0:
        return [{"reason": "king_free"}]
    if space in _NEXT_ROUND_SPACES and position.round == ROUNDS:
        return [{"reason": "last_round"}]
    return []


def _risks(position: Position, action: Action, forecast: Forecast) -> list[Data]:
    """Gold that the cap will take, and points that the tax may."""
    risks: list[Data] = []
    # After a card, the player may well spend more before the mill pays.
    still_drafting = position.step <= steps.FIRE_AFTER_PURCHASE and action is not moves.PASS
    if forecast.gold_lost > 0 and not still_drafting and position.step != steps.REVIEW:
        risks.append({"reason": "gold_capped", "gold": forecast.gold_lost})
    if forecast.debt > 0:
        risks.append({"reason": "insolvent", "points": forecast.debt, "tax": forecast.tax})
    return risks


def _refusals(position: Position, seat: int) -> Data:
    """Why not, for each move that the screen shows and the rules refuse."""
    refusals: Data = {}
    for text in _shown_moves(position, seat):
        try:
            position.check(seat, text)
        except IllegalMove as refusal:
            refusals[text] = refusal.as_data()
    return refusals


def _shown_moves(position: Position, seat: int) -> list[str]:
    step, player = position.step, position.seats[seat]
    if step == steps.DRAFT:
        shown = [moves.TAKE_RESOURCES[card].text for card in position.resource_offer]
        return shown + [moves.TAKE_CRAFTSMAN[card].text for card in position.craftsman_offer]
    if step in (steps.PLACE, steps.PLACE_FREE):
        return [move.text for move in [*moves.PLACE, moves.PARK]]
    if step == steps.BISHOP:
        return [moves.PROTECT.text]
    if step != steps.MARKET:
        return []
    # Of each trade, the smallest quantity that is too much.
    shown = []
    for resource, key in enumerate(names.RESOURCES):
        shown.append(f"buy {key} {market.most_to_buy(position, player, resource) + 1}")
        shown.append(f"sell {key} {market.most_to_sell(player, resource) + 1}")
    return shown


def _workshop(position: Position, seat: int) -> Data:
    player, hammer = position.seats[seat], position.hammer_out()
    plan = suggested_plan(position, seat)
    return {
        "hammer": hammer,
        "surplus": surplus(position, player.cube_count()),
        "gold_lost": player.gold_lost,
        "plan": [move.text for move in plan_moves(position, seat, plan)],
        "plan_points": plan.points,
        "most_points": best_plan(player, hammer, True).points,
        "shifts": [
            {"craftsmen": [craftsman.key for craftsman in crew], "uses": uses}
            for crew, uses in work_shifts(player)
        ],
    }
