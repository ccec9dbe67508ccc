"""Les Piliers as numbers. `docs/engines/pillars.md` gives the layout."""

from collections.abc import Sequence
from typing import Final

from tablee.core.data import Data
from tablee.core.encoding import Encoding, seat_starts
from tablee.core.setup import Setup
from tablee.games.pillars.rules import names, steps
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.moves import DECISIONS, DRAW, OUTCOMES
from tablee.games.pillars.rules.player import BUILDING_STAGES


def _ranks(keys: Sequence[str]) -> dict[str, int]:
    return {key: rank for rank, key in enumerate(dict.fromkeys(keys))}


_ACTIONS: Final = _ranks(list(DECISIONS))
_STEPS: Final = _ranks(steps.NAMES)
_CARDS: Final = _ranks(names.RESOURCE_CARDS + names.CRAFTSMEN)
_CRAFTSMEN: Final = _ranks(names.CRAFTSMEN)
_ADVANTAGES: Final = _ranks(names.ADVANTAGES)
_EVENTS: Final = _ranks(names.EVENTS)
_RESOURCES: Final = _ranks(names.RESOURCES)

# Where each part of an observation starts: first the table, after five plain numbers,
_STOCK: Final = 5
_STEP: Final = _STOCK + 3
_OFFER: Final = _STEP + len(_STEPS)
_SHIRING: Final = _OFFER + len(_CARDS)
_KINGSBRIDGE: Final = _SHIRING + 2 * len(_CRAFTSMEN)
_DEALT: Final = _KINGSBRIDGE + 2 * len(_ADVANTAGES)
_EVENT: Final = _DEALT + len(_ADVANTAGES)
_PAST_EVENTS: Final = _EVENT + len(_EVENTS)
_SEATS: Final = _PAST_EVENTS + len(_EVENTS)
# then, within each seat's part, after nine plain numbers.
_FIRST: Final = 9
_DRAWN: Final = 10
_FIRST_PLACED: Final = 11
_THIRD: Final = 12
_FIRST_IN_PRIORY: Final = 13
_CUBES: Final = 14
_BOUGHT: Final = _CUBES + 4
_PARKED: Final = _BOUGHT + 4
_TRADERS: Final = _PARKED + 7
_SPACES: Final = _TRADERS + 4
_RESOURCE_CARDS: Final = _SPACES + len(names.SPACES)
_TEAM: Final = _RESOURCE_CARDS + len(names.RESOURCE_CARDS)
_USES: Final = _TEAM + len(_CRAFTSMEN)
_HELD: Final = _USES + len(_CRAFTSMEN)
_SEAT_SIZE: Final = _HELD + len(_ADVANTAGES)

# A generous bound on one seat's: a trade, a use or a drop moves at least one cube or coin.
_DECISIONS_A_ROUND: Final = 120


class PillarsEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        absent = [move.text for move in DRAW[setup.players :]]
        super().__init__(
            actions=len(_ACTIONS),
            size=_SEATS + setup.players * _SEAT_SIZE,
            outcomes=[text for text in OUTCOMES if text not in absent],
            longest=ROUNDS * setup.players * _DECISIONS_A_ROUND,
        )

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        return [_ACTIONS[move] for move in moves]

    def observe(self, view: Data) -> bytearray:
        cells = [0] * self.size
        seats: list[Data] = view["seats"]
        starts = seat_starts(view, _SEATS, _SEAT_SIZE)
        _write_table(cells, view)
        _write_builders(cells, starts, view)
        for seat, holdings in enumerate(seats):
            _write_seat(cells, starts[seat], holdings)
        return bytearray(cells)


def _mark(cells: list[int], start: int, ranks: dict[str, int], keys: list[str]) -> None:
    for key in keys:
        cells[start + ranks[key]] = 1


def _write_table(cells: list[int], view: Data) -> None:
    cells[0] = view["round"]
    cells[1] = view["price"]
    cells[2] = int(view["rejected"])
    cells[3] = int(view["event_shown"])
    cells[4] = view["tax"] or 0
    stock: Data = view["stock"]
    for resource in range(names.METAL):
        cells[_STOCK + resource] = stock[names.RESOURCES[resource]]
    cells[_STEP + _STEPS[view["step"]]] = 1
    _mark(cells, _OFFER, _CARDS, view["offer"])
    _mark(cells, _DEALT, _ADVANTAGES, view["dealt_advantages"])
    _mark(cells, _PAST_EVENTS, _EVENTS, view["past_events"])
    if view["event"] is not None:
        cells[_EVENT + _EVENTS[view["event"]]] = 1
    for slot in range(2):
        craftsman, advantage = view["shiring"][slot], view["kingsbridge"][slot]
        if craftsman is not None:
            cells[_SHIRING + slot * len(_CRAFTSMEN) + _CRAFTSMEN[craftsman]] = 1
        if advantage is not None:
            cells[_KINGSBRIDGE + slot * len(_ADVANTAGES) + _ADVANTAGES[advantage]] = 1


def _write_builders(cells: list[int], starts: list[int], view: Data) -> None:
    cells[starts[view["first"]] + _FIRST] = 1
    if view["drawn"] is not None:
        cells[starts[view["drawn"]] + _DRAWN] = 1
    for key, cell in (("first_placed", _FIRST_PLACED), ("thirds", _THIRD)):
        queue: list[int] = view[key]
        for rank, seat in enumerate(queue):
            cells[starts[seat] + cell] = rank + 1
    traders: list[int] = view["traders"]
    for rank, seat in enumerate(traders):
        cells[starts[seat] + _TRADERS + rank] = 1
    parked: list[Data] = view["parked"]
    for builder in parked:
        cells[starts[builder["seat"]] + _PARKED + builder["price"] - 1] = 1
    spaces: dict[str, list[int]] = view["spaces"]
    for space, key in enumerate(names.SPACES):
        for seat in spaces[key]:
            cells[starts[seat] + _SPACES + space] += 1
    if spaces["priory"]:
        cells[starts[spaces["priory"][0]] + _FIRST_IN_PRIORY] = 1


def _write_seat(cells: list[int], start: int, holdings: Data) -> None:
    cells[start] = holdings["points"]
    cells[start + 1] = holdings["gold"]
    cells[start + 2] = holdings["workers"]
    cells[start + 3] = holdings["workforce"]
    cells[start + 4] = holdings["bag"]
    cells[start + 5] = 1 if holdings["passed"] else 0
    cells[start + 6] = 1 if holdings["protected"] else 0
    cells[start + 7] = 1 if holdings["walled"] else 0
    cells[start + 8] = BUILDING_STAGES.index(holdings["building"])
    cubes: Data = holdings["cubes"]
    for resource, key in enumerate(names.RESOURCES):
        cells[start + _CUBES + resource] = cubes[key]
    _mark(cells, start + _BOUGHT, _RESOURCES, holdings["bought"])
    _mark(cells, start + _RESOURCE_CARDS, _CARDS, holdings["resource_cards"])
    _mark(cells, start + _HELD, _ADVANTAGES, holdings["advantages"])
    team: list[str] = holdings["craftsmen"]
    uses: list[int] = holdings["uses"]
    for slot, craftsman in enumerate(team):
        rank = _CRAFTSMEN[craftsman]
        cells[start + _TEAM + rank] = 1
        cells[start + _USES + rank] = uses[slot]
