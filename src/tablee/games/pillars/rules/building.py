"""Building, which all players do at once; then storage, and the end of the round."""

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import moves, names, steps
from tablee.games.pillars.rules.components import MOST_STORED, ROUNDS
from tablee.games.pillars.rules.deal import start_round
from tablee.games.pillars.rules.narration import announce, career, report
from tablee.games.pillars.rules.player import FINISHED, STORING, WAITING, WORKING, Player
from tablee.games.pillars.rules.position import Position


def surplus(position: Position, cubes: int) -> int:
    """How many of these cubes must be given up. After the last round it no longer matters."""
    return 0 if position.round == ROUNDS else max(0, cubes - MOST_STORED)


def next_first_player(position: Position) -> int:
    occupant = position.occupant(names.CATHEDRAL)
    return position.after(position.first) if occupant == NOBODY else occupant


def start_building(position: Position) -> None:
    for seat in position.turn_order():
        position.seats[seat].building = WORKING
        _work_unasked(position, seat, names.ARCHITECT)
    position.ask(steps.BUILD, 0)


def building_moves(position: Position, player: Player) -> list[Move]:
    if player.building == STORING:
        return [move for resource, move in enumerate(moves.DROP) if player.cubes[resource] > 0]
    hammer = position.hammer_out()
    listed: list[Move] = []
    for slot, craftsman in enumerate(player.craftsmen):
        uses = moves.USE[craftsman.index]
        for times in range(player.most_uses(slot, hammer)):
            listed.append(uses[times])
    listed.append(moves.DONE)
    return listed


def use(position: Position, seat: int, index: int, times: int) -> None:
    player = position.seats[seat]
    metal = position.figures.craftsmen[index].cost.cubes[names.METAL] * times
    if metal > 0 and metal == player.cubes[names.METAL]:
        _work_unasked(position, seat, names.TOOLMAKER)
    _work(position, seat, player.slot_of(index), times)


def finish_work(position: Position, seat: int) -> None:
    _work_unasked(position, seat, names.TOOLMAKER)
    _check_storage(position, seat)


def drop(position: Position, seat: int, resource: int) -> None:
    position.seats[seat].cubes[resource] -= 1
    if position.narrating:
        report(
            position, {"type": "cube_dropped", "seat": seat, "resource": names.RESOURCES[resource]}
        )
    _check_storage(position, seat)


def _work_unasked(position: Position, seat: int, trade: int) -> None:
    """The architect and the toolmaker cost nothing, so a player cannot forget them."""
    player = position.seats[seat]
    slot = player.slot_of_trade(trade)
    if slot != names.NONE and player.most_uses(slot, False) > 0:
        _work(position, seat, slot, 1)


def _work(position: Position, seat: int, slot: int, times: int) -> None:
    player = position.seats[seat]
    craftsman = player.craftsmen[slot]
    points, gold = craftsman.points * times, craftsman.gold * times
    player.uses[slot] += times
    for resource in craftsman.materials:
        player.cubes[resource] -= craftsman.cost.cubes[resource] * times
    player.gold -= craftsman.cost.gold * times
    player.gain_gold(gold)
    player.score(points, names.FROM_CRAFTSMEN)
    if position.narrating:
        worked = career("craftsman_worked", seat, craftsman)
        report(position, {**worked, "times": times, "points": points, "gold": gold})


def _check_storage(position: Position, seat: int) -> None:
    player = position.seats[seat]
    if surplus(position, player.cube_count()) > 0:
        player.building = STORING
        return
    player.building = FINISHED
    if position.narrating:
        report(position, {"type": "building_done", "seat": seat})
    for other in range(position.players):
        if position.seats[other].building != FINISHED:
            position.active = other
            return
    _end_round(position)


def _end_round(position: Position) -> None:
    last = position.round == ROUNDS
    if not last:
        position.first = next_first_player(position)
    if position.narrating:
        first = None if last else position.first
        announce(position, {"type": "round_ended", "round": position.round, "seat": first})
    if not last:
        start_round(position)
        return
    for player in position.seats:
        player.building = WAITING
    position.step = steps.OVER
    position.active = NOBODY
