"""The ids of the game's components. The engine knows each by its index in these lists."""

from collections.abc import Sequence
from typing import Final, get_args

from tablee.games.pillars.rules.events import Resource, Space

RESOURCES: Final[list[Resource]] = list(get_args(Resource.__value__))
SAND: Final = 0
WOOD: Final = 1
STONE: Final = 2
METAL: Final = 3

RESOURCE_CARDS: Final = [
    *("sand2", "sand3", "sand4"),
    *("wood2", "wood3", "wood4"),
    *("stone2", "stone3", "stone4"),
]

# An id is a trade and a round; 0 marks a starting card.
CRAFTSMEN: Final = [
    *("mixer0", "woodworker0", "stonecutter0"),
    *("mason1", "mixer1", "woodworker1", "toolmaker1"),
    *("mason2", "architect2", "potter2", "carpenter2"),
    *("sculptor3", "mason3", "potter3", "carpenter3"),
    *("sculptor4", "glassblower4", "mason4", "carpenter4"),
    *("sculptor5", "glassblower5", "goldsmith5", "carpenter5"),
    *("sculptor6", "bellmaker6", "goldsmith6", "organbuilder6"),
]

TRADES: Final = [
    *("mixer", "woodworker", "stonecutter", "toolmaker", "mason", "architect", "goldsmith"),
    *("bellmaker", "organbuilder", "potter", "carpenter", "sculptor", "glassblower"),
]
MIXER: Final = 0
WOODWORKER: Final = 1
STONECUTTER: Final = 2
TOOLMAKER: Final = 3
MASON: Final = 4
ARCHITECT: Final = 5
GOLDSMITH: Final = 6
BELLMAKER: Final = 7
ORGANBUILDER: Final = 8

ADVANTAGES: Final = [
    *("richard", "aliena", "tom", "jack", "otto", "francis", "philip", "ellen"),
    *("thomas", "remigius", "exemption"),
    *("madonna", "woolfair", "toledo", "festivities", "completion"),
]
RICHARD: Final = 0
ALIENA: Final = 1
TOM: Final = 2
JACK: Final = 3
OTTO: Final = 4
FRANCIS: Final = 5
PHILIP: Final = 6
ELLEN: Final = 7
THOMAS: Final = 8
REMIGIUS: Final = 9
EXEMPTION: Final = 10
MADONNA: Final = 11
WOOLFAIR: Final = 12
TOLEDO: Final = 13
FESTIVITIES: Final = 14
COMPLETION: Final = 15

EVENTS: Final = [
    *("gift", "ore", "wool", "volunteers", "hammer"),
    *("william", "conflict", "winter", "collapse", "wall"),
]
GIFT: Final = 0
ORE: Final = 1
WOOL: Final = 2
VOLUNTEERS: Final = 3
HAMMER: Final = 4
WILLIAM: Final = 5
CONFLICT: Final = 6
WINTER: Final = 7
COLLAPSE: Final = 8
WALL: Final = 9

SPACES: Final[list[Space]] = list(get_args(Space.__value__))
BISHOP: Final = 0
ADV1: Final = 1
ADV2: Final = 2
PRIORY: Final = 3
KING: Final = 4
COURT: Final = 5
SHIRING1: Final = 6
SHIRING2: Final = 7
CASTLE: Final = 8
MARKET: Final = 9
CATHEDRAL: Final = 10

# Where victory points come from, or go.
ORIGINS: Final = ["start", "craftsmen", "priory", "advantages", "events", "debts"]
FROM_START: Final = 0
FROM_CRAFTSMEN: Final = 1
FROM_PRIORY: Final = 2
FROM_ADVANTAGES: Final = 3
FROM_EVENTS: Final = 4
FROM_DEBTS: Final = 5

# No card, no event.
NONE: Final = -1


def index_of(keys: Sequence[str], key: str) -> int:
    return keys.index(key) if key in keys else NONE


def advantage_kind(advantage: int) -> str:
    """`lasting` holds to the end, `once` is played at will, and `now` applies when taken."""
    if advantage <= ELLEN:
        return "lasting"
    return "once" if advantage <= EXEMPTION else "now"


def is_bad(event: int) -> bool:
    return event >= WILLIAM
