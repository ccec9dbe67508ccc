"""The part of a view that lets the screen restate no rule: figures, previews and warnings."""

from typing import Any, Final

from tablee.core.errors import IllegalMove
from tablee.core.parts import Parts
from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import market, moves, names, steps
from tablee.games.pillars.rules.builders import third_builders
from tablee.games.pillars.rules.building import surplus
from tablee.games.pillars.rules.components import ROUNDS, Craftsman, lacks_mixer
from tablee.games.pillars.rules.deal import unseen_events
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.view.catalogue import AUTOMATIC_TRADES, SPECIAL_TRADES
from tablee.games.pillars.view.facts import town_of
from tablee.games.pillars.view.forecast import Forecast, event_harms
from tablee.games.pillars.view.planner import most_points, plan_moves, suggested_plan, work_shifts
from tablee.games.pillars.view.types import Advice, Bench, Choice, Reason, Workshop

_NEXT_ROUND_SPACES: Final = [names.CASTLE, names.CATHEDRAL]


def advice(position: Position, viewer: int, parts: Parts) -> Advice:
    deciding = viewer >= 0 and viewer in position.to_act()
    building = deciding and position.step == steps.BUILD
    playing = viewer >= 0 and position.step != steps.OVER
    foreseer, event = position.foreseer(), position.known_event(viewer)
    return {
        "craftsman_limits": [position.craftsman_limit(seat) for seat in range(position.players)],
        "third_builders": third_builders(position),
        "foreseer": None if foreseer == NOBODY else foreseer,
        "possible_events": [names.EVENTS[one] for one in unseen_events(position) if one != event],
        "town": _town(position, parts),
        "tie_break": _tie_break(position),
        "outlook": Forecast(position, viewer).outlook() if playing else None,
        "choices": _choices(position, viewer) if deciding and not building else {},
        "refusals": _refusals(position, viewer) if deciding else {},
        "workshop": _workshop(position, viewer) if building else None,
    }


def _town(position: Position, parts: Parts) -> Any:
    if position.town is None:
        return None
    key = ("town", position.town, position.round, position.tax)
    return parts.find(key) or parts.keep(key, town_of(position))


def _tie_break(position: Position) -> list[int]:
    """The seats that finish level on the best score, between which gold decides."""
    scores = position.scores()
    level = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return level if position.step == steps.OVER and len(level) > 1 else []


def _choices(position: Position, seat: int) -> dict[str, Choice]:
    """For each legal move, the outlook after it and its warnings."""
    choices: dict[str, Choice] = {}
    for move in position.moves(seat):
        action = moves.DECISIONS[move.text]
        forecast = Forecast(position, seat, move)
        warnings = _warnings(position, seat, action, forecast) + _risks(position, action, forecast)
        choices[move.text] = {**forecast.outlook(), "warnings": warnings}
    return choices


def _warnings(position: Position, seat: int, action: Action, forecast: Forecast) -> list[Reason]:
    """What a player may have overlooked about the move itself."""
    if action.verb == moves.TAKES_CRAFTSMAN:
        return _hiring_warnings(position, seat, action.what, forecast)
    if action.verb in (moves.PLACES, moves.PLACES_BY_REMIGIUS):
        return _placing_warnings(position, seat, action.what, forecast)
    if action in moves.FIRE:
        trade = position.figures.craftsmen[action.what].trade
        team = position.seats[seat].craftsmen + position.awaited(seat)
        if trade in SPECIAL_TRADES and [one.trade for one in team].count(trade) == 1:
            return [{"reason": "last_special", "trade": names.TRADES[trade]}]
    shelters = action is moves.PROTECT or action is moves.PLAY_THOMAS
    if shelters and not event_harms(position, seat):
        return [{"reason": "harmless_event", "event": names.EVENTS[position.event]}]
    return []


def _hiring_warnings(position: Position, seat: int, index: int, forecast: Forecast) -> list[Reason]:
    player = position.seats[seat]
    warnings: list[Reason] = []
    if forecast.crowded:
        full = len(player.craftsmen) >= forecast.limit
        warnings.append(
            {"reason": "team_full" if full else "team_filling", "limit": forecast.limit}
        )
    if lacks_mixer(position.figures.craftsmen[index], player.craftsmen + position.awaited(seat)):
        warnings.append({"reason": "no_mixer"})
    return warnings


def _placing_warnings(
    position: Position, seat: int, space: int, forecast: Forecast
) -> list[Reason]:
    if space in (names.SHIRING1, names.SHIRING2):
        return _hiring_warnings(position, seat, position.shiring[space - names.SHIRING1], forecast)
    if space == names.COURT and position.room(names.KING) > 0:
        return [{"reason": "king_free"}]
    if space in _NEXT_ROUND_SPACES and position.round == ROUNDS:
        return [{"reason": "last_round"}]
    return []


def _risks(position: Position, action: Action, forecast: Forecast) -> list[Reason]:
    """Gold that the cap will take, and points that William will and the tax may."""
    risks: list[Reason] = []
    # After a card, the player may well spend more before the mill pays.
    still_drafting = position.step <= steps.FIRE_AFTER_PURCHASE and action is not moves.PASS
    if forecast.gold_lost > 0 and not still_drafting and position.step != steps.REVIEW:
        risks.append({"reason": "gold_capped", "gold": forecast.gold_lost})
    if forecast.levy_debt > 0:
        risks.append({"reason": "levy_unpaid", "points": forecast.levy_debt})
    if forecast.tax_debt > 0:
        risks.append({"reason": "insolvent", "points": forecast.tax_debt, "tax": forecast.tax})
    return risks


def _refusals(position: Position, seat: int) -> dict[str, Reason]:
    """Why not, for each move that the screen shows and the rules refuse."""
    refusals: dict[str, Reason] = {}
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


def _workshop(position: Position, seat: int) -> Workshop:
    player, hammer = position.seats[seat], position.hammer_out()
    plan = suggested_plan(position, seat)
    return {
        "hammer": hammer,
        "surplus": surplus(position, player.cube_count()),
        "gold_lost": player.gold_lost,
        "plan": [move.text for move in plan_moves(position, seat, plan)],
        "plan_points": plan.points,
        "most_points": most_points(player, hammer, True),
        "shifts": [
            {"craftsmen": [craftsman.key for craftsman in crew], "uses": uses}
            for crew, uses in work_shifts(player)
        ],
        "benches": {
            craftsman.key: _bench(craftsman, player.uses[slot], hammer)
            for slot, craftsman in enumerate(player.craftsmen)
        },
        "unasked": [
            craftsman.key
            for slot, craftsman in enumerate(player.craftsmen)
            if craftsman.trade in AUTOMATIC_TRADES and player.most_uses(slot, False) > 0
        ],
    }


def _bench(craftsman: Craftsman, uses: int, hammer: bool) -> Bench:
    gold = craftsman.gold - craftsman.cost.gold
    return {
        "uses": uses,
        "most": craftsman.capacity + int(hammer and craftsman.takes_hammer),
        "hammered": uses > craftsman.capacity,
        "output": {"points": uses * craftsman.points, "gold": uses * gold},
    }
