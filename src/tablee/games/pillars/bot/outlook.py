"""What a seat can expect to hold when it builds, and what that is worth in points.

It is asked hundreds of times a rollout, too often to copy the table as a forecast does. So it adds
up what the rules say that each place pays, and serves the craftsmen greedily instead of planning.
"""

from typing import Final

from tablee.games.pillars.rules import names, payouts, steps
from tablee.games.pillars.rules.components import (
    MOST_GOLD,
    MOST_STORED,
    ROUNDS,
    ROYAL_METAL,
    Craftsman,
    lacks_metal,
    lacks_mixer,
    uses_covered,
)
from tablee.games.pillars.rules.position import Position

# By round, from 1: a coin left at its end, and a stored metal.
_GOLD_WORTH: Final = [0.0, 0.3, 0.33, 0.32, 0.3, 0.29, 0.01]
_METAL_WORTH: Final = [0.0, 1.35, 1.3, 1.35, 1.5, 1.6, 0.0]
_STONE_WORTH: Final = 0.8
_WOOD_WORTH: Final = 0.55
_SAND_WORTH: Final = 0.35
# The first coin of a purse is worth this much more than that.
_THRIFT: Final = 0.55
_DEBT_WORTH: Final = 0.45
# A coin of the last round that may still buy something.
_SPENDING_WORTH: Final = 0.1
_USUAL_TAX: Final = 3.5
# How many more typical rounds a craftsman works before a better one makes him idle.
_ROUNDS_OF_SERVICE: Final = [0.0, 1.6, 2.4, 1.9, 1.1, 0.6, 0.0]
# How much of a typical round a worker who is still free can supply.
_WORKER_SHARE: Final = 0.04
# What a trade is worth in each later round, beyond its work on typical supplies.
_PROMISING_TRADES: Final = {
    "sculptor": 0.6,
    "architect": 0.4,
    "potter": 0.4,
    "toolmaker": 0.2,
    "woodworker": 0.15,
    "carpenter": -0.2,
    "mixer": -0.3,
    "mason": -0.35,
}
_PROMISE: Final = [_PROMISING_TRADES.get(trade, 0.0) for trade in names.TRADES]


def merit(craftsman: Craftsman) -> float:
    """Who is served first when cubes run short."""
    if craftsman.points > 1:
        return float(craftsman.points)
    return 0.75 if craftsman.gold > 0 else craftsman.rate


def by_merit(craftsmen: list[Craftsman]) -> list[Craftsman]:
    team: list[Craftsman] = []
    for craftsman in craftsmen:
        _enlist(team, craftsman)
    return team


def _enlist(team: list[Craftsman], craftsman: Craftsman) -> None:
    rank, own = len(team), merit(craftsman)
    team.append(craftsman)
    while rank > 0 and merit(team[rank - 1]) < own:
        team[rank] = team[rank - 1]
        rank -= 1
    team[rank] = craftsman


class Outlook:
    """`foresight` weighs the rounds to come: 1 for a good player, less for a beginner."""

    def __init__(self, position: Position, seat: int, foresight: float) -> None:
        player = position.seats[seat]
        self.round: Final = position.round
        self.foresight: Final = foresight
        self.typical_rounds = _ROUNDS_OF_SERVICE[position.round] * foresight
        if position.step < steps.DRAW:
            self.typical_rounds += _WORKER_SHARE * player.workers
        self.team: Final = by_merit(player.craftsmen)
        self.limit = position.craftsman_limit(seat)
        self.cubes: Final = player.cubes.copy()
        self.gold = float(player.gold)
        # What is still to be taken from that gold, after the cap has applied.
        self.tax = 0.0
        # In the last round, gold is good only for what it can still buy.
        self.spending = position.round == ROUNDS and (
            player.bag > 0
            or (position.step < steps.MARKET and position.stands_on(seat, names.MARKET))
        )
        if position.step < steps.TAX:
            self._expect_production(position, seat)
        if position.step < steps.FIRE_AT_SHIRING:
            self._expect_court_and_shiring(position, seat)
        self.present = self._worth(self.team, None, names.SAND, 0, 0.0)

    def _expect_production(self, position: Position, seat: int) -> None:
        player, figures = position.seats[seat], position.figures
        event = payouts.felt_event(player, position.known_event(seat))
        self.gold += payouts.wool_pay(player)
        for card in payouts.producers(figures, player):
            self.cubes[card.resource] += payouts.card_yield(figures, card, event)

    def _expect_court_and_shiring(self, position: Position, seat: int) -> None:
        self.tax = min(_USUAL_TAX, float(payouts.tax_due(position, seat, 4)))
        if position.occupant(names.KING) == seat:
            self.cubes[names.METAL] += ROYAL_METAL
        for craftsman in position.awaited(seat):
            _enlist(self.team, craftsman)
            if len(self.team) > self.limit:
                self.team.remove(max(self.team, key=self.worth_without))

    def gain(self, resource: int, count: int, gold: float) -> float:
        """What so many more cubes and so much more gold would add. Either may be negative."""
        return self._worth(self.team, None, resource, count, gold) - self.present

    def gain_of_gold(self, gold: float) -> float:
        return self.gain(names.SAND, 0, gold)

    def purse(self) -> float:
        return min(self.gold, float(MOST_GOLD)) - self.tax

    def gain_of_tax_relief(self) -> float:
        tax = self.tax
        self.tax = 0.0
        gain = self.gain_of_gold(0.0)
        self.tax = tax
        return gain

    def worth_without(self, craftsman: Craftsman | None) -> float:
        return self._team_worth(self.team, craftsman, 0.0)

    def gain_of_hiring(self, craftsman: Craftsman, price: int) -> float:
        team = self.team.copy()
        _enlist(team, craftsman)
        if len(team) <= self.limit:
            return self._team_worth(team, None, -price) - self.worth_without(None)
        best = 0.0
        for fired in team:
            if fired is not craftsman:
                best = max(best, self._team_worth(team, fired, -price))
        return best - self.worth_without(None)

    def _team_worth(self, team: list[Craftsman], idle: Craftsman | None, gold: float) -> float:
        worth = self._worth(team, idle, names.SAND, 0, gold)
        typical = output(team, idle, 3, 2, 3, 1, 15.0, min(self.round + 1, ROUNDS))
        promise = 0.0
        for craftsman in team:
            if craftsman is not idle:
                promise += _PROMISE[craftsman.trade]
        later = (ROUNDS - self.round) * self.foresight
        return worth + typical * self.typical_rounds + promise * later

    def _worth(
        self, team: list[Craftsman], idle: Craftsman | None, resource: int, count: int, gold: float
    ) -> float:
        cubes = self.cubes
        purse = min(self.gold + gold, float(MOST_GOLD)) - self.tax
        worth = output(
            team,
            idle,
            cubes[names.SAND] + (count if resource == names.SAND else 0),
            cubes[names.WOOD] + (count if resource == names.WOOD else 0),
            cubes[names.STONE] + (count if resource == names.STONE else 0),
            cubes[names.METAL] + (count if resource == names.METAL else 0),
            purse,
            self.round,
        )
        return worth + _SPENDING_WORTH * min(max(purse, 0.0), 16.0) if self.spending else worth


def output(
    team: list[Craftsman],
    idle: Craftsman | None,
    sand: int,
    wood: int,
    stone: int,
    metal: int,
    gold: float,
    round_number: int,
) -> float:
    """The points that a team in order of merit makes of these goods, plus the worth of the rest."""
    points, smithing, fee, shown = 0, 0, 0, metal
    for craftsman in team:
        if craftsman is idle or (
            craftsman.dependent
            and (lacks_mixer(craftsman, team, idle) or lacks_metal(craftsman, shown))
        ):
            continue
        cost = craftsman.cost
        if craftsman.trade == names.GOLDSMITH:
            smithing, fee = smithing + craftsman.capacity, cost.gold
            continue
        times = uses_covered(craftsman, craftsman.capacity, sand, wood, stone, metal)
        sand -= times * cost.sand
        wood -= times * cost.wood
        stone -= times * cost.stone
        metal -= times * cost.metal
        points += times * craftsman.points
        gold += times * craftsman.gold
    if smithing > 0 and round_number == ROUNDS and gold > 0:
        points += min(smithing, int(gold) // fee)
    return points + gold_worth(gold, round_number) + _stored(sand, wood, stone, metal, round_number)


def gold_worth(gold: float, round_number: int) -> float:
    """The first coins count most, and a debt costs points."""
    if gold < 0:
        return gold * _DEBT_WORTH
    gold = min(gold, float(MOST_GOLD))
    return _GOLD_WORTH[round_number] * gold * (1 + _THRIFT * (1 - gold / MOST_GOLD))


def _stored(sand: int, wood: int, stone: int, metal: int, round_number: int) -> float:
    if round_number == ROUNDS:
        return 0.0
    metal = min(metal, MOST_STORED)
    stone = min(stone, MOST_STORED - metal)
    wood = min(wood, MOST_STORED - metal - stone)
    sand = min(sand, MOST_STORED - metal - stone - wood)
    cheap = stone * _STONE_WORTH + wood * _WOOD_WORTH + sand * _SAND_WORTH
    return metal * _METAL_WORTH[round_number] + cheap
