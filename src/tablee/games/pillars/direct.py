"""The encoding's numbers, read from a position without building its view."""

from typing import cast

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.core.state import State
from tablee.games.pillars import encoding as at
from tablee.games.pillars.encoding import PillarsEncoding
from tablee.games.pillars.rules import names, steps
from tablee.games.pillars.rules.player import Player
from tablee.games.pillars.rules.position import Position


class DirectEncoding(PillarsEncoding):
    def indices_in(self, state: State, seat: int, moves: list[Move]) -> list[int]:
        return [at.ACTIONS[move.text] for move in moves]

    def observe_in(self, state: State, seat: int) -> bytearray:
        position, cells = cast(Position, state), bytearray(self.size)
        players = position.players
        starts = [
            at.SEATS + (each + players - seat) % players * at.SEAT_SIZE for each in range(players)
        ]
        _write_table(cells, position, position.known_event(seat))
        _write_builders(cells, starts, position)
        for each, player in enumerate(position.seats):
            _write_seat(cells, starts[each], player)
        return cells


def _mark(cells: bytearray, start: int, cards: list[int]) -> None:
    for card in cards:
        cells[start + card] = 1


def _mark_slots(cells: bytearray, start: int, kinds: int, cards: list[int]) -> None:
    for slot, card in enumerate(cards):
        if card != names.NONE:
            cells[start + slot * kinds + card] = 1


def _mark_bits(cells: bytearray, start: int, bits: int) -> None:
    while bits:
        cells[start] = bits & 1
        start += 1
        bits >>= 1


def _write_table(cells: bytearray, position: Position, event: int) -> None:
    cells[0] = position.round
    cells[1] = position.price
    cells[2] = int(position.rejected)
    cells[3] = int(position.event_shown)
    cells[4] = position.tax
    for resource in range(names.METAL):
        cells[at.STOCK + resource] = position.stock[resource]
    cells[at.STEP + at.STEPS[steps.NAMES[position.step]]] = 1
    _mark(cells, at.OFFER, position.resource_offer)
    _mark(cells, at.OFFER + len(names.RESOURCE_CARDS), position.craftsman_offer)
    _mark(cells, at.DEALT, position.dealt_advantages)
    _mark(cells, at.PAST_EVENTS, position.past_events)
    if event != names.NONE:
        cells[at.EVENT + event] = 1
    _mark_slots(cells, at.SHIRING, len(names.CRAFTSMEN), position.shiring)
    _mark_slots(cells, at.KINGSBRIDGE, len(names.ADVANTAGES), position.kingsbridge)


def _write_builders(cells: bytearray, starts: list[int], position: Position) -> None:
    cells[starts[position.first] + at.FIRST] = 1
    if position.drawn != NOBODY:
        cells[starts[position.drawn] + at.DRAWN] = 1
    for rank, seat in enumerate(position.first_placed):
        cells[starts[seat] + at.FIRST_PLACED] = rank + 1
    for rank, seat in enumerate(position.thirds):
        cells[starts[seat] + at.THIRD] = rank + 1
    for rank, seat in enumerate(position.traders):
        cells[starts[seat] + at.TRADERS + rank] = 1
    for seat, price in position.parked:
        cells[starts[seat] + at.PARKED + price - 1] = 1
    for space, builders in enumerate(position.spaces):
        for seat in builders:
            cells[starts[seat] + at.SPACES + space] += 1
    if priory := position.spaces[names.PRIORY]:
        cells[starts[priory[0]] + at.FIRST_IN_PRIORY] = 1


def _write_seat(cells: bytearray, start: int, player: Player) -> None:
    cells[start] = player.points
    cells[start + 1] = player.gold
    cells[start + 2] = player.workers
    cells[start + 3] = player.workforce
    cells[start + 4] = player.bag
    cells[start + 5] = int(player.passed)
    cells[start + 6] = int(player.protected)
    cells[start + 7] = int(player.walled)
    cells[start + 8] = player.building
    for resource, cubes in enumerate(player.cubes):
        cells[start + at.CUBES + resource] = cubes
    _mark_bits(cells, start + at.BOUGHT, player.bought)
    _mark_bits(cells, start + at.HELD, player.advantages)
    _mark(cells, start + at.RESOURCE_CARDS, player.resource_cards)
    for slot, craftsman in enumerate(player.craftsmen):
        cells[start + at.TEAM + craftsman.index] = 1
        cells[start + at.USES + craftsman.index] = player.uses[slot]
