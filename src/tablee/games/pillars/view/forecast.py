"""Where the rest of a round leaves one player, as far as that player can know."""

from typing import Final, cast

from tablee.core.move import Move
from tablee.games.pillars.rules import board, moves, names, payouts, steps
from tablee.games.pillars.rules.components import ROUNDS, TAX_DIE
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.view.facts import cubes_of
from tablee.games.pillars.view.planner import most_points
from tablee.games.pillars.view.types import Outlook

_WORST_TAX: Final = max(TAX_DIE)
_DISMISSALS: Final = [steps.FIRE_AFTER_PURCHASE, steps.FIRE_AFTER_COLLAPSE, steps.FIRE_AT_SHIRING]


class Forecast:
    """Plays a seat's `move`, if any, on a copy of the table, and lets the rules run to the market.

    Nobody takes another card, space or cube, or plays a card. The seat takes the bishop's
    protection if it is due, and dismisses whom it can best spare. An event that it has not seen
    does nothing, and the tax is the worst until it is rolled.
    """

    def __init__(self, position: Position, seat: int, move: Move | None = None) -> None:
        self.seat: Final = seat
        self.event: Final = position.known_event(seat)
        self.before: Final = position.seats[seat]
        # Points lost for want of gold to pay William.
        self.levy_debt = 0
        # Whether a craftsman will be one too many.
        self.crowded = False
        step = position.step
        table = _copy_for_forecast(position, seat)
        if move is not None:
            table.apply(seat, move)
        # An answer to the event or the tax costs nothing, and runs on to what the places pay.
        answering = steps.EVENT < step < steps.MARKET
        self.gold: Final = self.before.gold if answering else table.seats[seat].gold
        end = self._play_on(table)
        player = end.seats[seat]
        self.player: Final = player
        self.limit: Final = end.craftsman_limit(seat)
        self.plan_points: Final = self._built_at(end)
        self.wool: Final = payouts.wool_pay(player) if step < steps.TAX else 0
        felt = payouts.felt_event(player, self.event) if step <= steps.THOMAS else names.NONE
        self.event_gold: Final = payouts.event_gold(end.figures, player, felt)
        taxed = step <= steps.EXEMPTION and move is not moves.PLAY_EXEMPTION
        self.tax: Final = payouts.tax_due(end, seat, end.tax) if taxed else 0
        self.tax_debt: Final = self._debts(player) - self.levy_debt
        self.gold_lost: Final = player.gold_lost - self.before.gold_lost

    def outlook(self) -> Outlook:
        player = self.player
        return {
            "gold": self.gold,
            "event_gold": self.event_gold,
            "wool": self.wool,
            "tax": self.tax,
            "gold_after_tax": player.gold,
            "points": player.points + self._debts(player),
            "cubes": cubes_of(player),
            "plan_points": self.plan_points,
        }

    def _play_on(self, table: Position) -> Position:
        while table.step < steps.MARKET:
            step, active = table.step, table.active
            if active == self.seat and step in _DISMISSALS:
                return self._best_dismissal(table)
            if step <= steps.EVENT and self.event == names.NONE:
                board.pay_places(table)
            elif step <= steps.EVENT:
                board.show_event(table, self.event)
            elif step == steps.BISHOP and active == self.seat and names.is_bad(self.event):
                board.protect(table, active)
            elif step == steps.BISHOP:
                board.offer_thomas(table)
            elif step == steps.TAX:
                self.levy_debt = self._debts(table.seats[self.seat])
                board.roll_tax(table, _WORST_TAX)
            else:  # A card is kept, or a rival dismisses a craftsman.
                table.apply(active, table.moves(active)[-1])
        return table

    def _best_dismissal(self, table: Position) -> Position:
        self.crowded = self.crowded or table.over_limit(self.seat)
        ends: list[Position] = []
        for move in table.moves(self.seat):
            branch = _copy(table)
            branch.apply(self.seat, move)
            ends.append(self._play_on(branch))
        points = [self._built_at(end) for end in ends]
        return ends[points.index(max(points))]

    def _built_at(self, end: Position) -> int:
        return most_points(end.seats[self.seat], end.hammer_out(), end.round == ROUNDS)

    def _debts(self, player: Player) -> int:
        return self.before.points_from[names.FROM_DEBTS] - player.points_from[names.FROM_DEBTS]


def event_harms(position: Position, seat: int) -> bool:
    """Whether protection from the bad event on show would change anything for the seat."""
    if position.event == names.COLLAPSE:
        return True
    return _after_event(position, seat, True) != _after_event(position, seat, False)


def _after_event(position: Position, seat: int, protected: bool) -> list[int]:
    table = _copy(position)
    player = table.seats[seat]
    player.protected = protected
    board.apply_event(table)
    return [player.gold, player.points, int(player.walled), *player.cubes]


def _copy(position: Position) -> Position:
    return cast("Position", position.copy())


def _copy_for_forecast(position: Position, seat: int) -> Position:
    """Without a face-down event, and with one more trader, at whom the rules stop."""
    table = _copy(position)
    if not table.event_shown:
        table.event = names.NONE
    table.spaces[names.MARKET].append(seat)
    table.traders.append(seat)
    return table
