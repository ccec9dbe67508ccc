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


ACTIONS: Final = _ranks(list(DECISIONS))
STEPS: Final = _ranks(steps.NAMES)
_CARDS: Final = _ranks(names.RESOURCE_CARDS + names.CRAFTSMEN)
_CRAFTSMEN: Final = _ranks(names.CRAFTSMEN)
_ADVANTAGES: Final = _ranks(names.ADVANTAGES)
_EVENTS: Final = _ranks(names.EVENTS)
_RESOURCES: Final = _ranks(names.RESOURCES)

# Where each part of an observation starts: first the table, after five plain numbers,
STOCK: Final = 5
STEP: Final = STOCK + 3
OFFER: Final = STEP + len(STEPS)
SHIRING: Final = OFFER + len(_CARDS)
KINGSBRIDGE: Final = SHIRING + 2 * len(_CRAFTSMEN)
DEALT: Final = KINGSBRIDGE + 2 * len(_ADVANTAGES)
EVENT: Final = DEALT + len(_ADVANTAGES)
PAST_EVENTS: Final = EVENT + len(_EVENTS)
SEATS: Final = PAST_EVENTS + len(_EVENTS)
# then, within each seat's part, after nine plain numbers.
FIRST: Final = 9
DRAWN: Final = 10
FIRST_PLACED: Final = 11
THIRD: Final = 12
FIRST_IN_PRIORY: Final = 13
CUBES: Final = 14
BOUGHT: Final = CUBES + 4
PARKED: Final = BOUGHT + 4
TRADERS: Final = PARKED + 7
SPACES: Final = TRADERS + 4
RESOURCE_CARDS: Final = SPACES + len(names.SPACES)
TEAM: Final = RESOURCE_CARDS + len(names.RESOURCE_CARDS)
USES: Final = TEAM + len(_CRAFTSMEN)
HELD: Final = USES + len(_CRAFTSMEN)
SEAT_SIZE: Final = HELD + len(_ADVANTAGES)

# A generous bound on one seat's: a trade, a use or a drop moves at least one cube or coin.
_DECISIONS_A_ROUND: Final = 120


class PillarsEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        absent = [move.text for move in DRAW[setup.players :]]
        super().__init__(
            actions=len(ACTIONS),
            size=SEATS + setup.players * SEAT_SIZE,
            outcomes=[text for text in OUTCOMES if text not in absent],
            longest=ROUNDS * setup.players * _DECISIONS_A_ROUND,
        )

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        return [ACTIONS[move] for move in moves]

    def observe(self, view: Data) -> bytearray:
        cells = [0] * self.size
        seats: list[Data] = view["seats"]
        starts = seat_starts(view, SEATS, SEAT_SIZE)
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
        cells[STOCK + resource] = stock[names.RESOURCES[resource]]
    cells[STEP + STEPS[view["step"]]] = 1
    _mark(cells, OFFER, _CARDS, view["offer"])
    _mark(cells, DEALT, _ADVANTAGES, view["dealt_advantages"])
    _mark(cells, PAST_EVENTS, _EVENTS, view["past_events"])
    if view["event"] is not None:
        cells[EVENT + _EVENTS[view["event"]]] = 1
    for slot in range(2):
        craftsman, advantage = view["shiring"][slot], view["kingsbridge"][slot]
        if craftsman is not None:
            cells[SHIRING + slot * len(_CRAFTSMEN) + _CRAFTSMEN[craftsman]] = 1
        if advantage is not None:
            cells[KINGSBRIDGE + slot * len(_ADVANTAGES) + _ADVANTAGES[advantage]] = 1


def _write_builders(cells: list[int], starts: list[int], view: Data) -> None:
    cells[starts[view["first"]] + FIRST] = 1
    if view["drawn"] is not None:
        cells[starts[view["drawn"]] + DRAWN] = 1
    for key, cell in (("first_placed", FIRST_PLACED), ("thirds", THIRD)):
        queue: list[int] = view[key]
        for rank, seat in enumerate(queue):
            cells[starts[seat] + cell] = rank + 1
    traders: list[int] = view["traders"]
    for rank, seat in enumerate(traders):
        cells[starts[seat] + TRADERS + rank] = 1
    parked: list[Data] = view["parked"]
    for builder in parked:
        cells[starts[builder["seat"]] + PARKED + builder["price"] - 1] = 1
    spaces: dict[str, list[int]] = view["spaces"]
    for space, key in enumerate(names.SPACES):
        for seat in spaces[key]:
            cells[starts[seat] + SPACES + space] += 1
    if spaces["priory"]:
        cells[starts[spaces["priory"][0]] + FIRST_IN_PRIORY] = 1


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
        cells[start + CUBES + resource] = cubes[key]
    _mark(cells, start + BOUGHT, _RESOURCES, holdings["bought"])
    _mark(cells, start + RESOURCE_CARDS, _CARDS, holdings["resource_cards"])
    _mark(cells, start + HELD, _ADVANTAGES, holdings["advantages"])
    team: list[str] = holdings["craftsmen"]
    uses: list[int] = holdings["uses"]
    for slot, craftsman in enumerate(team):
        rank = _CRAFTSMEN[craftsman]
        cells[start + TEAM + rank] = 1
        cells[start + USES + rank] = uses[slot]
