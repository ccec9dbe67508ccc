"""What the networks are told: of a seat, of each region that it stands in, and of each merger."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.model import Model
from tablee.core.network import Inputs, Network
from tablee.games.carcassonne.bot.additions import Extras
from tablee.games.carcassonne.bot.region import Contact, Region
from tablee.games.carcassonne.rules.components import ABBOT, BIG
from tablee.games.carcassonne.rules.faces import CITY, FIELD, ROAD
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.position import Position

_TIME: Final = "turns_to_36 turns_to_12 turns_to_4 turns_to_1"
_TABLE: Final = f"{_TIME} rivals to_play supply_to_1 supply_to_4 theirs_to_1 theirs_to_4"
_STANDING: Final = "heads holds shares well_ahead one_short"
_FEATURE: Final = (
    "points points_held points_early prize prize_soon prize_next prize_next_to_play exposed "
    "chance speed stuck early_stuck squares openings hardest blocked approaches next_ends "
    "contacts annexes marked"
)
_FIELD: Final = (
    "worth points_held hopes_held hopes_soon_held points_early exposed worth_short worth_ahead "
    "room room_early closed contacts contested annexes pig"
)
_MERGER: Final = (
    "gain gain_ever gain_soon gain_next gain_next_to_play gain_soon_early chance speed squares "
    "city road field_gain_soon"
)
_SEAT: Final = (
    "supply supply_to_2 supply_to_3 supply_early last_turn free_city free_cities free_endings "
    "free_field second_free_field city_to_take ending_to_take field_to_take farmers "
    "big_in_hand builder_in_hand pig_in_hand abbot_in_hand builder_hopes extra_turn goods_hopes "
    "abbot_points abbot_missing"
)
_DOUBT: Final = f"{_TIME} tiles_to_2 rivals unsettled contested inns traders hands farmers"

SEAT: Final = Network("seat", f"{_TABLE} {_SEAT}".split(), 24)
# By feature.
REGIONS: Final = [
    Network(name, f"{_TABLE} {_STANDING} {_FIELD if name == 'field' else _FEATURE}".split(), units)
    for name, units in (("city", 32), ("road", 16), ("field", 32), ("monastery", 16))
]
MERGER: Final = Network("merger", f"{_TABLE} {_MERGER}".split(), 24)
DOUBT: Final = Network("doubt", _DOUBT.split(), 8)
MODEL: Final = Model("carcassonne", SEAT, *REGIONS, MERGER, DOUBT)

_MOST_ROOM: Final = 24


def supply_of(position: Position, seat: i64) -> i64:
    big = position.followers.node_of(seat, BIG) == IN_SUPPLY
    return position.followers.supply[seat] + i64(big)


@final
class Table:
    """What every row of a position shares."""

    def __init__(self, position: Position) -> None:
        self.position: Final = position
        self.tiles = position.bag.size
        self._rivals: Final = float(position.players - 1)
        self._to_1 = self._to_4 = 0.0
        for seat in range(i64(position.players)):
            self.tiles += len(position.hands[seat])
            supply = supply_of(position, seat)
            self._to_1 += float(supply > 0)
            self._to_4 += float(min(supply, i64(4)))
        self.turns: Final = float(self.tiles) / float(position.players)
        self.early: Final = min(1.0, self.turns / 12.0)

    def put_time(self, inputs: Inputs) -> None:
        inputs.put(min(self.turns, 36.0))
        inputs.put(min(self.turns, 12.0))
        inputs.put(min(self.turns, 4.0))
        inputs.put(min(self.turns, 1.0))

    def put(self, inputs: Inputs, seat: i64) -> None:
        supply = supply_of(self.position, seat)
        to_1, to_4 = float(supply > 0), float(min(supply, i64(4)))
        self.put_time(inputs)
        inputs.put(self._rivals - 1.0)
        inputs.put_flag(seat == self.position.seat)
        inputs.put(to_1)
        inputs.put(to_4)
        inputs.put((self._to_1 - to_1) / self._rivals)
        inputs.put((self._to_4 - to_4) / self._rivals)


@final
class Unclaimed:
    """What lies open to whoever draws the right tile."""

    def __init__(self) -> None:
        self.city = self.cities = self.endings = self.field = self.second_field = 0.0

    def add(self, region: Region) -> None:
        worth = region.worth()
        if region.feature == CITY:
            self.city = max(self.city, worth * region.next_fits)
            self.cities += worth * region.next_fits
            self.endings += region.finished * region.next_ends
        else:
            self.second_field = max(self.second_field, min(worth, self.field))
            self.field = max(self.field, worth)


def put_seat(
    inputs: Inputs, table: Table, seat: i64, free: Unclaimed, farmers: i64, extras: Extras
) -> None:
    position = table.position
    supply = supply_of(position, seat)
    table.put(inputs, seat)
    inputs.put(float(supply))
    inputs.put_count(supply, 2)
    inputs.put_count(supply, 3)
    inputs.put(float(supply) * table.early)
    inputs.put_flag((table.tiles - 1 + position.seat - seat) % position.players == 0)
    able = float(supply > 0)
    inputs.put(able * free.city)
    inputs.put(able * free.cities)
    inputs.put(able * free.endings)
    inputs.put(able * free.field)
    inputs.put(able * free.second_field)
    first = able if seat == position.seat else 0.0
    inputs.put(first * free.city)
    inputs.put(first * free.endings)
    inputs.put(first * free.field)
    inputs.put(float(farmers))
    for figure in range(i64(BIG), i64(ABBOT + 1)):
        inputs.put(table.early if position.followers.node_of(seat, figure) == IN_SUPPLY else 0.0)
    inputs.put(extras.builder_hopes * table.early)
    inputs.put_flag(extras.extra_turn)
    inputs.put(extras.goods_hopes)
    inputs.put(extras.abbot_points)
    inputs.put(extras.abbot_missing * table.early)


def put_region(
    inputs: Inputs, table: Table, seat: i64, region: Region, heads: float, edge: i64, pig: bool
) -> None:
    """`edge` is the seat's lead in followers there, over its strongest rival."""
    holds = float(edge >= 0)
    table.put(inputs, seat)
    inputs.put(heads)
    inputs.put(holds)
    inputs.put_flag(edge == 0)
    inputs.put_flag(edge > 1)
    inputs.put_flag(edge == -1)
    if region.feature == FIELD:
        _put_field(inputs, table, region, edge, pig)
        return
    prize = holds * (region.finished - region.points)
    stuck = heads * (1.0 - region.chance)
    inputs.put(region.points)
    inputs.put(holds * region.points)
    inputs.put(holds * region.points * table.early)
    inputs.put(prize * region.chance)
    inputs.put(prize * region.speed)
    inputs.put(prize * region.next_ends)
    inputs.put(prize * region.next_ends if seat == table.position.seat else 0.0)
    inputs.put(region.points * float(min(region.approaches, i64(4))) if edge == 1 else 0.0)
    inputs.put(region.chance)
    inputs.put(region.speed)
    inputs.put(stuck)
    inputs.put(heads * (1.0 - region.speed) * table.early)
    inputs.put_count(region.squares, 6)
    inputs.put_count(region.openings, 8)
    inputs.put(region.hardest)
    inputs.put(region.blocked)
    inputs.put_count(region.approaches, 6)
    inputs.put(region.next_ends)
    inputs.put(region.contacts)
    inputs.put(holds * region.annexes)
    inputs.put_flag(region.marked)


def _put_field(inputs: Inputs, table: Table, field: Region, edge: i64, pig: bool) -> None:
    holds, worth = float(edge >= 0), field.worth()
    room = float(min(field.openings, i64(_MOST_ROOM))) / _MOST_ROOM
    inputs.put(worth)
    inputs.put(holds * field.points)
    inputs.put(holds * field.hopes)
    inputs.put(holds * field.hopes_soon)
    inputs.put(holds * field.points * table.early)
    inputs.put(holds * worth * room * table.early)
    inputs.put(worth if edge == -1 else 0.0)
    inputs.put(worth if edge > 1 else 0.0)
    inputs.put(room)
    inputs.put(holds * room * table.turns)
    inputs.put_flag(field.openings == 0)
    inputs.put(field.contacts)
    inputs.put(holds * worth * min(field.contacts, 1.5))
    inputs.put(holds * field.annexes)
    inputs.put(worth if pig else 0.0)


def put_merger(inputs: Inputs, table: Table, seat: i64, contact: Contact, gain: float) -> None:
    feature = contact.one.feature
    table.put(inputs, seat)
    inputs.put(gain)
    inputs.put(gain * contact.chance)
    inputs.put(gain * contact.speed)
    inputs.put(gain * contact.next_joins)
    inputs.put(gain * contact.next_joins if seat == table.position.seat else 0.0)
    inputs.put(gain * contact.speed * table.early)
    inputs.put(contact.chance)
    inputs.put(contact.speed)
    inputs.put_count(contact.squares - 1, 2)
    inputs.put_flag(feature == CITY)
    inputs.put_flag(feature == ROAD)
    inputs.put(gain * contact.speed if feature == FIELD else 0.0)


def put_doubt(inputs: Inputs, table: Table, held: list[Region], contacts: list[Contact]) -> None:
    position = table.position
    unsettled = contested = 0.0
    for region in held:
        hopes = region.hopes if region.feature == FIELD else region.finished - region.points
        unsettled += hopes * region.chance
    for contact in contacts:
        if contact.one.forces != 0 and contact.other.forces != 0:
            contested += contact.worth * contact.chance
    table.put_time(inputs)
    inputs.put_count(table.tiles, 2)
    inputs.put(float(position.players - 2))
    inputs.put(min(unsettled, 80.0))
    inputs.put(min(contested, 80.0))
    inputs.put_flag(position.variant.inns)
    inputs.put_flag(position.variant.traders)
    inputs.put_flag(position.hand_size > 1)
    inputs.put_flag(position.farmers)
