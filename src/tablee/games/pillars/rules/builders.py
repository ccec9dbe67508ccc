"""Phase II: builders come out of the bag at a falling price, and take their places."""

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import moves, names, steps
from tablee.games.pillars.rules.board import start_board
from tablee.games.pillars.rules.events import BuilderPlaced
from tablee.games.pillars.rules.narration import announce, report
from tablee.games.pillars.rules.position import Position


def bag(position: Position) -> list[Move]:
    """One draw for each builder in the bag."""
    draws: list[Move] = []
    for seat, player in enumerate(position.seats):
        for _ in range(player.bag):
            draws.append(moves.DRAW[seat])
    return draws


def can_pay(position: Position, seat: int) -> bool:
    return position.price <= position.seats[seat].gold


def placements(position: Position, by_space: list[Move]) -> list[Move]:
    return [move for space, move in enumerate(by_space) if position.room(space) > 0]


def paid_moves(position: Position, seat: int) -> list[Move]:
    listed = placements(position, moves.PLACE) if can_pay(position, seat) else []
    if position.seats[seat].owns(names.REMIGIUS):
        listed.extend(placements(position, moves.PLACE_BY_REMIGIUS))
    listed.append(moves.PARK)
    return listed


def third_builders(position: Position) -> list[int]:
    """With `dm`, the seats that have yet to place their third builder."""
    if not position.dm or position.step >= steps.EVENT:
        return []
    return position.thirds.copy() or list(range(position.players))


def draw_builder(position: Position, seat: int) -> None:
    position.seats[seat].bag -= 1
    position.drawn = seat
    if position.narrating:
        report(position, {"type": "builder_drawn", "seat": seat, "price": position.price})
    if not position.rejected and _builders_left(position) > position.seats[seat].bag:
        position.ask(steps.REVIEW, position.first)
    else:
        accept(position)


def reject(position: Position) -> None:
    if position.narrating:
        report(
            position, {"type": "draw_rejected", "seat": position.first, "target": position.drawn}
        )
    position.seats[position.drawn].bag += 1
    position.drawn = NOBODY
    position.rejected = True
    position.await_draw(steps.DRAW)


def accept(position: Position) -> None:
    seat = position.drawn
    player = position.seats[seat]
    if position.dm and player.walled:
        player.bag = 0
        if position.narrating:
            report(position, {"type": "builder_voided", "seat": seat})
    position.ask(steps.PLACE if position.price > 0 else steps.PLACE_FREE, seat)


def park(position: Position, seat: int) -> None:
    position.parked.append((seat, position.price))
    if position.narrating:
        report(position, {"type": "builder_parked", "seat": seat, "price": position.price})
    _lower_price(position)
    _next_builder(position)


def _tell_placing(position: Position, seat: int, space: int, paid: int, remigius: bool) -> None:
    placed: BuilderPlaced = {
        "type": "builder_placed",
        "seat": seat,
        "space": names.SPACES[space],
        "gold": paid,
        "remigius": remigius,
    }
    if space in (names.ADV1, names.ADV2):
        placed["advantage"] = names.ADVANTAGES[position.kingsbridge[space - names.ADV1]]
    elif space in (names.SHIRING1, names.SHIRING2):
        craftsman = position.figures.craftsmen[position.shiring[space - names.SHIRING1]]
        placed["craftsman"], placed["trade"] = craftsman.key, names.TRADES[craftsman.trade]
    report(position, placed)


def place(position: Position, seat: int, space: int, remigius: bool) -> None:
    player = position.seats[seat]
    paid = 0 if remigius else position.price
    player.gold -= paid
    if remigius:
        player.spend_advantage(names.REMIGIUS)
    position.spaces[space].append(seat)
    if seat not in position.first_placed:
        position.first_placed.append(seat)
    if position.narrating:
        _tell_placing(position, seat, space, paid, remigius)
    if position.thirds:
        position.thirds.pop(0)
        _next_third(position)
        return
    if position.drawn == NOBODY:
        position.parked.pop(0)
    _lower_price(position)
    _next_builder(position)


def _builders_left(position: Position) -> int:
    left = 0
    for player in position.seats:
        left += player.bag
    return left


def _lower_price(position: Position) -> None:
    position.drawn = NOBODY
    position.price = max(0, position.price - 1)


def _next_builder(position: Position) -> None:
    if _builders_left(position) > 0:
        position.await_draw(steps.DRAW)
        return
    position.price = 0
    if position.parked:
        position.ask(steps.PLACE_FREE, position.parked[0][0])
        return
    if position.dm:
        position.thirds = position.first_placed[::-1]
    _next_third(position)


def _next_third(position: Position) -> None:
    if position.thirds:
        position.ask(steps.PLACE_FREE, position.thirds[0])
        return
    for player in position.seats:
        player.walled = False
    if position.narrating:
        announce(position, {"type": "phase_started", "phase": 3})
    start_board(position)
