"""The market: round and round, each builder there makes one trade or leaves."""

from typing import Literal

from tablee.core.move import Move
from tablee.games.pillars.rules import moves, names, steps
from tablee.games.pillars.rules.building import start_building
from tablee.games.pillars.rules.components import MARKET_PRICES
from tablee.games.pillars.rules.narration import report
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position


def trade_total(resource: int, count: int) -> int:
    return MARKET_PRICES[resource] * count


def lacks_woodworker(player: Player, resource: int) -> bool:
    return resource == names.WOOD and not player.employs(names.WOODWORKER)


def lacks_stonecutter(player: Player, resource: int) -> bool:
    return resource == names.STONE and not player.employs(names.STONECUTTER)


def most_to_buy(position: Position, player: Player, resource: int) -> int:
    if resource == names.METAL or lacks_woodworker(player, resource):
        return 0
    return min(position.stock[resource], player.gold // MARKET_PRICES[resource])


def most_to_sell(player: Player, resource: int) -> int:
    if player.has_bought(resource) or lacks_stonecutter(player, resource):
        return 0
    return player.cubes[resource]


def market_moves(position: Position, player: Player) -> list[Move]:
    listed: list[Move] = []
    for resource, purchases in enumerate(moves.BUY):
        listed.extend(purchases[: most_to_buy(position, player, resource)])
    for resource, sales in enumerate(moves.SELL):
        listed.extend(sales[: most_to_sell(player, resource)])
    listed.append(moves.LEAVE)
    return listed


def open_market(position: Position) -> None:
    position.traders = position.spaces[names.MARKET].copy()
    _next_trader(position)


def buy(position: Position, seat: int, resource: int, count: int) -> None:
    player = position.seats[seat]
    player.gold -= trade_total(resource, count)
    player.cubes[resource] += count
    player.bought |= 1 << resource
    position.stock[resource] -= count
    _traded(position, "bought", seat, resource, count)


def sell(position: Position, seat: int, resource: int, count: int) -> None:
    player = position.seats[seat]
    player.cubes[resource] -= count
    player.gain_gold(trade_total(resource, count))
    _traded(position, "sold", seat, resource, count)


def leave(position: Position, seat: int) -> None:
    position.traders.pop(0)
    if position.narrating:
        report(position, {"type": "market_left", "seat": seat})
    _next_trader(position)


def _traded(
    position: Position, kind: Literal["bought", "sold"], seat: int, resource: int, count: int
) -> None:
    if position.narrating:
        key, gold = names.RESOURCES[resource], trade_total(resource, count)
        report(
            position, {"type": kind, "seat": seat, "resource": key, "count": count, "gold": gold}
        )
    position.traders.append(position.traders.pop(0))
    _next_trader(position)


def _next_trader(position: Position) -> None:
    if position.traders:
        position.ask(steps.MARKET, position.traders[0])
    else:
        start_building(position)
