"""How bots build: by the planner or by merit, holding back what will be worth more later."""

from typing import Final

from tablee.core.move import Move
from tablee.games.pillars.bot.outlook import by_merit
from tablee.games.pillars.rules import moves, names
from tablee.games.pillars.rules.building import surplus
from tablee.games.pillars.rules.components import ROUNDS, Craftsman
from tablee.games.pillars.rules.player import STORING, Player
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.view.planner import best_plan, plan_moves, suggested_plan

# Before the last round, goldsmiths leave this much gold for its craftsmen and builders.
_GOLD_RESERVE: Final = 20


def suggested_move(position: Position, seat: int) -> Move:
    return plan_moves(position, seat, suggested_plan(position, seat))[0]


def planned_move(position: Position, seat: int) -> Move:
    """The next step of the best plan that is worth taking."""
    player = position.seats[seat]
    if player.building == STORING:
        return _cheapest_cube(player)
    for craftsman, times in best_plan(player, position.hammer_out(), True).work:
        wanted = _wanted(position, player, craftsman, player.uses_supplied(craftsman, times))
        if wanted > 0:
            return moves.USE[craftsman.index][wanted - 1]
    return moves.DONE


def greedy_move(position: Position, seat: int) -> Move:
    """Nearly always the same work as `planned_move`, in a fraction of the time."""
    player = position.seats[seat]
    if player.building == STORING:
        return _cheapest_cube(player)
    hammer = position.hammer_out()
    for craftsman in by_merit(player.craftsmen):
        times = player.uses_supplied(craftsman, moves.MOST_USES)
        if times > 0:
            times = min(times, player.uses_left(player.slot_of(craftsman.index), hammer))
            wanted = _wanted(position, player, craftsman, times)
            if wanted > 0:
                return moves.USE[craftsman.index][wanted - 1]
    return moves.DONE


def _wanted(position: Position, player: Player, craftsman: Craftsman, times: int) -> int:
    if position.round == ROUNDS:
        return times
    if craftsman.trade == names.GOLDSMITH:
        return min(times, (player.gold - _GOLD_RESERVE) // craftsman.cost.gold)
    if 0 < craftsman.rate < 1:  # Cubes that can be stored await a better hand.
        cubes = craftsman.cost.cubes[craftsman.materials[0]]
        return min(times, (surplus(position, player.cube_count()) + cubes - 1) // cubes)
    return times


def _cheapest_cube(player: Player) -> Move:
    resource = names.SAND
    while player.cubes[resource] == 0:
        resource += 1
    return moves.DROP[resource]
