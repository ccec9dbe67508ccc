"""What the networks are told: of a seat, of each region that it stands in, and of each merger.

A row begins with its stakes: amounts of which the network says what share the seat will get.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.model import Model
from tablee.core.network import Inputs, Network, staked
from tablee.games.carcassonne.bot.additions import Extras
from tablee.games.carcassonne.bot.odds import Odds
from tablee.games.carcassonne.bot.prospects import PER_CITY
from tablee.games.carcassonne.bot.region import Contact, Region, edge_of, followers_of
from tablee.games.carcassonne.bot.table import TABLE, TIME, Table
from tablee.games.carcassonne.bot.wishes import MONASTERIES, Unclaimed, Wishes
from tablee.games.carcassonne.rules.components import ABBOT, BIG
from tablee.games.carcassonne.rules.faces import CITY, FIELD, ROAD
from tablee.games.carcassonne.rules.followers import IN_SUPPLY

_STANDING: Final = (
    f"{TABLE} heads shares well_ahead one_short doors widest_door side_doors vacancies allies "
    "fights"
)
_FEATURE_STAKES: Final = "points_held prize heads_early worth_short"
_FEATURE: Final = (
    f"{_STANDING} chance speed next_ends next_fits hardest blocked next_dooms next_hinders "
    "squares openings annexes tangles marked"
)
_FIELD_STAKES: Final = "points_held hopes_held annexes_held worth_short"
_FIELD: Final = f"{_STANDING} hopes_soon own_cities rival_cities pig room room_turns squares closed"
_MERGER: Final = (
    f"{TABLE} chance speed next_joins race next_severs squares city road rest own_rest "
    "outnumbers outnumbered own_allies own_fights their_allies their_fights heads_early worth"
)
_SEAT: Final = (
    f"{TABLE} supply supply_to_2 supply_to_3 supply_early last_turn farmers spare_wishes "
    "useful_tiles returning returning_next stranded monasteries free_city free_cities free_roads "
    "free_ending free_endings second_free_field "
    "big_in_hand builder_in_hand pig_in_hand abbot_in_hand builder_hopes extra_turn goods_hopes "
    "abbot_points abbot_missing"
)
_DOUBT: Final = f"{TIME} tiles_to_2 rivals unsettled contested farmed inns traders hands farmers"

SEAT: Final = staked("seat", "next_gain free_field", _SEAT, 32)
# By feature.
REGIONS: Final = [
    staked("city", _FEATURE_STAKES, _FEATURE, 32),
    staked("road", _FEATURE_STAKES, _FEATURE, 16),
    staked("field", _FIELD_STAKES, _FIELD, 32),
    staked("monastery", _FEATURE_STAKES, _FEATURE, 16),
]
MERGER: Final = staked("merger", "gain advantage", _MERGER, 32)
DOUBT: Final = Network("doubt", _DOUBT.split(), 8)
MODEL: Final = Model("carcassonne", SEAT, *REGIONS, MERGER, DOUBT)

_MOST_ROOM: Final = 24


def put_seat(
    inputs: Inputs,
    table: Table,
    odds: Odds,
    seat: i64,
    wishes: Wishes,
    free: Unclaimed,
    farmers: i64,
) -> None:
    supply = table.supply(seat)
    able = float(supply > 0)
    inputs.put(wishes.best)
    inputs.put(free.field if odds.copies(free.field_shapes) > 0 else 0.0)
    table.put(inputs, seat)
    inputs.put(float(supply))
    inputs.put_count(supply, 2)
    inputs.put_count(supply, 3)
    inputs.put(float(supply) * table.early)
    inputs.put_flag((table.tiles - 1 + table.to_play - seat) % table.players == 0)
    inputs.put(float(farmers))
    inputs.put_four(
        wishes.every - wishes.best, wishes.useful, wishes.returning, wishes.returning_next
    )
    inputs.put_four(
        wishes.stranded, 10.0 * odds.next(MONASTERIES), able * free.city, able * free.cities
    )
    inputs.put_four(
        able * free.roads, able * free.ending, able * free.endings, able * free.second_field
    )


def put_extras(inputs: Inputs, table: Table, seat: i64, extras: Extras) -> None:
    """The rest of a seat's row."""
    followers = table.position.followers
    for figure in range(i64(BIG), i64(ABBOT + 1)):
        inputs.put(table.early if followers.node_of(seat, figure) == IN_SUPPLY else 0.0)
    inputs.put(extras.builder_hopes * table.early)
    inputs.put_four(
        float(extras.extra_turn),
        extras.goods_hopes,
        extras.abbot_points,
        extras.abbot_missing * table.early,
    )


def _put_standing(inputs: Inputs, table: Table, seat: i64, region: Region, heads: float) -> None:
    edge = edge_of(region.forces, seat)
    table.put(inputs, seat)
    inputs.put_four(heads, float(edge == 0), float(edge > 1), float(edge == -1))
    inputs.put_four(
        min(region.doors, 4.0), region.widest_door, min(region.side_doors, 4.0), region.vacancies
    )
    inputs.put(region.allies)
    inputs.put(region.fights)


def put_feature(
    inputs: Inputs, table: Table, odds: Odds, seat: i64, region: Region, heads: float
) -> None:
    """A city, a road or a monastery."""
    holds = float(region.is_held_by(seat))
    prize = region.finished - region.points
    inputs.put_four(
        holds * region.points, holds * prize, heads * table.early, (1.0 - holds) * region.worth()
    )
    _put_standing(inputs, table, seat, region, heads)
    inputs.put_four(
        region.chance, region.speed, odds.next(region.ending), odds.next(region.growing)
    )
    inputs.put_four(
        region.hardest, region.blocked, odds.next(region.dooming), odds.next(region.hindering)
    )
    inputs.put_count(region.squares, 6)
    inputs.put_count(region.openings, 8)
    inputs.put(holds * region.annexes)
    inputs.put(region.tangles)
    inputs.put_flag(region.marked)


def put_field(
    inputs: Inputs,
    table: Table,
    seat: i64,
    field: Region,
    heads: float,
    held: vec[Region],
    pig: bool,
) -> None:
    holds, worth = float(field.is_held_by(seat)), field.worth()
    room = float(min(field.openings, i64(_MOST_ROOM))) / _MOST_ROOM
    # A city with a knight in it is likelier to be completed.
    own = rivals = 0.0
    for city in held:
        if city.feature == CITY and city.cities & field.cities != 0:
            own += PER_CITY * city.speed if city.is_held_by(seat) else 0.0
            rivals += 0.0 if city.is_held_by(seat) else PER_CITY * city.speed
    inputs.put_four(
        holds * field.points, holds * field.hopes, holds * field.annexes, (1.0 - holds) * worth
    )
    _put_standing(inputs, table, seat, field, heads)
    inputs.put_four(holds * field.hopes_soon, holds * own, holds * rivals, worth if pig else 0.0)
    squares = float(min(field.squares, i64(8)))
    inputs.put_four(room, holds * room * table.turns, squares, float(field.openings == 0))


def put_merger(inputs: Inputs, table: Table, odds: Odds, seat: i64, contact: Contact) -> None:
    own, theirs, own_rest = contact.one, contact.other, contact.one_rest
    if edge_of(theirs.forces, seat) > edge_of(own.forces, seat):
        own, theirs, own_rest = theirs, own, contact.other_rest
    both, feature = own.forces + theirs.forces, own.feature
    edge, speed = edge_of(both, seat), contact.speed
    joins, parts = odds.next(contact.joining), odds.next(contact.parting)
    inputs.put(contact.gain(seat))
    inputs.put(contact.advantage(seat, table.players))
    table.put(inputs, seat)
    inputs.put_four(contact.chance, speed, joins, joins / (joins + parts))
    inputs.put(odds.next(contact.severing))
    inputs.put_count(contact.squares - 1, 2)
    inputs.put_four(
        float(feature == CITY),
        float(feature == ROAD),
        contact.one_rest * contact.other_rest,
        own_rest,
    )
    inputs.put_four(float(edge > 0), float(edge < 0), own.allies, own.fights - speed)
    heads = 0.0 if feature == FIELD else float(followers_of(both, seat))
    inputs.put_four(theirs.allies, theirs.fights - speed, heads * table.early, contact.worth)


def put_doubt(inputs: Inputs, table: Table, held: vec[Region], contacts: vec[Contact]) -> None:
    position = table.position
    unsettled = contested = farmed = 0.0
    for region in held:
        hopes = region.hopes if region.feature == FIELD else region.finished - region.points
        unsettled += hopes * region.chance
        farmed += region.points if region.feature == FIELD and region.squares > 0 else 0.0
    for contact in contacts:
        contested += contact.worth * contact.chance if contact.victors != 0 else 0.0
    table.put_time(inputs)
    inputs.put_count(table.tiles, 2)
    inputs.put_four(
        float(position.players - 2), min(unsettled, 80.0), min(contested, 80.0), min(farmed, 80.0)
    )
    inputs.put_flag(position.variant.inns)
    inputs.put_flag(position.variant.traders)
    inputs.put_flag(position.hand_size > 1)
    inputs.put_flag(position.farmers)
