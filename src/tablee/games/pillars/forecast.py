"""Where the rest of a round leaves one player, as far as that player can know."""

from typing import Final

from tablee.core.data import Data
from tablee.games.pillars import names, payouts, steps
from tablee.games.pillars.figures import ROUNDS, TAX_DIE
from tablee.games.pillars.planner import best_plan
from tablee.games.pillars.player import Player
from tablee.games.pillars.position import Position


class Forecast:
    """Takes a copy of `player` through the places that have yet to pay, up to the market.

    He takes no more cards, and has one more builder on `space`, unless it is NONE. The tax is the
    worst until it is rolled. Of the event, only what it does to yields and capacity is counted.
    """

    def __init__(
        self, position: Position, seat: int, player: Player, space: int, exempt: bool = False
    ) -> None:
        self.position: Final = position
        self.seat: Final = seat
        self.space: Final = space
        self.player: Final = player.copy()
        self.event: Final = position.known_event(seat)
        self.gold: Final = player.gold
        self.wool = 0
        self.tax = 0
        self.debt = 0
        if position.step < steps.TAX:
            self._collect_income()
        if position.step <= steps.EXEMPTION:
            self._attend_court(exempt)
        if position.step < steps.MARKET:
            self._hire_at_shiring()
        self.gold_lost: Final = self.player.gold_lost - position.seats[seat].gold_lost

    def as_data(self) -> Data:
        player = self.player
        return {
            "gold": self.gold,
            "wool": self.wool,
            "tax": self.tax,
            "gold_after_tax": player.gold,
            "points": player.points + self.debt,
            "cubes": {key: player.cubes[cube] for cube, key in enumerate(names.RESOURCES)},
            "plan_points": self._plan_points(),
        }

    def _stands_on(self, space: int) -> bool:
        return space == self.space or self.position.stands_on(self.seat, space)

    def _collect_income(self) -> None:
        position, player, figures = self.position, self.player, self.position.figures
        self.wool = player.workers
        player.gain_gold(self.wool)
        for slot, advantage in enumerate(position.kingsbridge):
            if advantage != names.NONE and self._stands_on(names.ADV1 + slot):
                payouts.take_advantage(figures, player, advantage)
        arrivals = position.spaces[names.PRIORY]
        if self.space == names.PRIORY:
            arrivals = [*arrivals, self.seat]
        for arrival, seat in enumerate(arrivals):
            if seat == self.seat:
                player.score(payouts.priory_points(figures, player, arrival), names.FROM_PRIORY)
        payouts.add_production(figures, player, self.event, player.cubes)

    def _attend_court(self, exempt: bool) -> None:
        position, player = self.position, self.player
        if not (exempt or self._stands_on(names.KING) or self._stands_on(names.COURT)):
            self.tax = payouts.tax_on(position.figures, player, position.tax or max(TAX_DIE))
        points = player.points
        player.charge(self.tax)
        self.debt = points - player.points
        if self._stands_on(names.KING):
            player.cubes[names.METAL] += 1

    def _hire_at_shiring(self) -> None:
        for slot, index in enumerate(self.position.shiring):
            if index != names.NONE and self._stands_on(names.SHIRING1 + slot):
                self.player.hire(self.position.figures.craftsmen[index])

    def _plan_points(self) -> int:
        """What the suggested plan would score, without those whom he can best spare if too many."""
        player = self.player
        limit = self.position.craftsman_limit(self.seat)
        if player.owns(names.JACK):
            limit = self.position.figures.advantages[names.JACK]
        while len(player.craftsmen) > limit:
            teams = [_without(player, slot) for slot in range(len(player.craftsmen))]
            player = max(teams, key=self._built_by)
        return self._built_by(player)

    def _built_by(self, player: Player) -> int:
        return best_plan(player, self.event == names.HAMMER, self.position.round == ROUNDS).points


def _without(player: Player, slot: int) -> Player:
    twin = player.copy()
    twin.fire(slot)
    return twin
