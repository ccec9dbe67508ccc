"""Every figure of the game, by version of the rules.

What is listed as `unchecked` could not be checked against a box. Stored games keep their version,
so to correct a figure, add the next version to `_VERSIONS`: a copy of the latest, put right.
"""

from typing import Final, final

from tablee.games.pillars.rules import names

ROUNDS: Final = 6
BUILDERS: Final = 3
WORKERS: Final = 12
CASTLE_WORKERS: Final = 2
STARTING_POINTS: Final = 2
STARTING_GOLD: Final = 20  # And one more for each seat after the first.
MOST_GOLD: Final = 30
MOST_CRAFTSMEN: Final = 5
MOST_STORED: Final = 5
FIRST_PRICE: Final = 7
GOLD_PER_POINT_OF_DEBT: Final = 2
MARKET_STOCK: Final = 4
MARKET_PRICES: Final = [2, 3, 4, 5]  # Sand, wood, stone, metal.
PRIORY_POINTS: Final = [2, 1]
ROYAL_METAL: Final = 1
TAX_DIE: Final = [2, 3, 3, 4, 4, 5]


@final
class Goods:
    def __init__(
        self, *, sand: int = 0, wood: int = 0, stone: int = 0, metal: int = 0, gold: int = 0
    ) -> None:
        self.sand: Final = sand
        self.wood: Final = wood
        self.stone: Final = stone
        self.metal: Final = metal
        self.cubes: Final = [sand, wood, stone, metal]
        self.gold: Final = gold


@final
class Craftsman:
    """Turns `cost` into `points` or `gold`, up to `capacity` times a round."""

    def __init__(
        self, key: str, cost: Goods, *, points: int = 0, gold: int = 0, capacity: int, price: int
    ) -> None:
        self.key: Final = key
        self.index: Final = names.CRAFTSMEN.index(key)
        self.trade: Final = names.TRADES.index(key[:-1])
        self.round: Final = int(key[-1])
        self.cost: Final = cost
        self.points: Final = points
        self.gold: Final = gold
        self.capacity: Final = capacity
        self.price: Final = price
        # The resources that he uses up.
        self.materials: Final = [resource for resource, count in enumerate(cost.cubes) if count]
        # Points per cube.
        self.rate: Final = points / max(1, sum(cost.cubes))
        # Whether `lacks_mixer` or `lacks_metal` can ever stop him.
        self.dependent: Final = self.trade in (names.MASON, names.TOOLMAKER)
        self.takes_hammer: Final = self.trade not in (
            names.TOOLMAKER,
            names.ARCHITECT,
            names.BELLMAKER,
            names.ORGANBUILDER,
        )

    def __reduce__(self) -> tuple[object, ...]:
        version = next(v for v, figures in _VERSIONS.items() if self in figures.craftsmen)
        return (_craftsman, (version, self.index))


def uses_covered(
    craftsman: Craftsman, wanted: int, sand: int, wood: int, stone: int, metal: int
) -> int:
    """How many of the `wanted` uses these cubes are enough for."""
    cost = craftsman.cost
    if cost.sand:
        wanted = min(wanted, sand // cost.sand)
    if cost.wood:
        wanted = min(wanted, wood // cost.wood)
    if cost.stone:
        wanted = min(wanted, stone // cost.stone)
    return min(wanted, metal // cost.metal) if cost.metal else wanted


def lacks_mixer(
    craftsman: Craftsman, team: list[Craftsman], absent: Craftsman | None = None
) -> bool:
    if craftsman.trade != names.MASON:
        return False
    return not any(one.trade == names.MIXER and one is not absent for one in team)


def lacks_metal(craftsman: Craftsman, metal: int) -> bool:
    """The toolmaker must be shown one."""
    return craftsman.trade == names.TOOLMAKER and metal <= 0


class ResourceCard:
    """Brings `cubes` of one resource, and ties up `workers`: none, if it is an advantage card."""

    def __init__(self, key: str, resource: int, cubes: int, *, workers: int = 0) -> None:
        self.key: Final = key
        self.resource: Final = resource
        self.cubes: Final = cubes
        self.workers: Final = workers


class Figures:
    """One version's figures. Each list is in the order of its ids in `names`."""

    def __init__(
        self,
        *,
        resource_cards: list[ResourceCard],
        craftsmen: list[Craftsman],
        advantages: dict[str, int],
        events: dict[str, int],
        spaces: dict[str, int],
        unchecked: list[str],
    ) -> None:
        self.resource_cards: Final = resource_cards
        self.craftsmen: Final = craftsmen
        # The `$amount` in each card's text; 0 if it has none.
        self.advantages: Final = [advantages.get(key, 0) for key in names.ADVANTAGES]
        self.events: Final = [events.get(key, 0) for key in names.EVENTS]
        # Richard, Aliena and Tom, who produce sand, wood and stone.
        self.producers: Final = [
            ResourceCard(names.ADVANTAGES[card], resource, self.advantages[card])
            for resource, card in enumerate((names.RICHARD, names.ALIENA, names.TOM))
        ]
        # How many builders each space holds.
        self.spaces: Final = [spaces.get(key, 1) for key in names.SPACES]
        # Ids of cards and spaces.
        self.unchecked: Final = unchecked

    def craftsmen_of(self, round_number: int) -> list[Craftsman]:
        return [craftsman for craftsman in self.craftsmen if craftsman.round == round_number]

    def __reduce__(self) -> tuple[object, ...]:
        return (figures_of, (next(v for v, figures in _VERSIONS.items() if figures is self),))


_VERSION_1: Final = Figures(
    resource_cards=[
        ResourceCard("sand2", names.SAND, 2, workers=2),
        ResourceCard("sand3", names.SAND, 3, workers=4),
        ResourceCard("sand4", names.SAND, 4, workers=7),
        ResourceCard("wood2", names.WOOD, 2, workers=3),
        ResourceCard("wood3", names.WOOD, 3, workers=6),
        ResourceCard("wood4", names.WOOD, 4, workers=9),
        ResourceCard("stone2", names.STONE, 2, workers=5),
        ResourceCard("stone3", names.STONE, 3, workers=8),
        ResourceCard("stone4", names.STONE, 4, workers=10),
    ],
    craftsmen=[
        Craftsman("mixer0", Goods(sand=3), points=1, capacity=3, price=0),
        Craftsman("woodworker0", Goods(wood=2), points=1, capacity=4, price=0),
        Craftsman("stonecutter0", Goods(stone=2), points=1, capacity=4, price=0),
        Craftsman("mason1", Goods(stone=1), points=1, capacity=2, price=5),
        Craftsman("mixer1", Goods(sand=2), points=1, capacity=3, price=4),
        Craftsman("woodworker1", Goods(wood=1), gold=4, capacity=2, price=3),
        Craftsman("toolmaker1", Goods(), gold=2, capacity=1, price=2),  # Must hold a metal.
        Craftsman("mason2", Goods(stone=1), points=1, capacity=3, price=4),
        Craftsman("architect2", Goods(), points=1, capacity=1, price=6),
        Craftsman("potter2", Goods(sand=1), points=1, capacity=2, price=5),
        Craftsman("carpenter2", Goods(wood=1), points=1, capacity=2, price=3),
        Craftsman("sculptor3", Goods(stone=1), points=2, capacity=1, price=6),
        Craftsman("mason3", Goods(stone=1), points=1, capacity=4, price=4),
        Craftsman("potter3", Goods(sand=1), points=1, capacity=3, price=7),
        Craftsman("carpenter3", Goods(wood=1), points=1, capacity=3, price=5),
        Craftsman("sculptor4", Goods(stone=1), points=2, capacity=2, price=7),
        Craftsman("glassblower4", Goods(sand=1, metal=1), points=3, capacity=1, price=8),
        Craftsman("mason4", Goods(stone=1), points=1, capacity=5, price=5),
        Craftsman("carpenter4", Goods(wood=1), points=1, capacity=4, price=6),
        Craftsman("sculptor5", Goods(stone=1), points=2, capacity=3, price=8),
        Craftsman("glassblower5", Goods(sand=1, metal=1), points=3, capacity=2, price=9),
        Craftsman("goldsmith5", Goods(gold=3), points=1, capacity=6, price=7),
        Craftsman("carpenter5", Goods(wood=1), points=1, capacity=5, price=6),
        Craftsman("sculptor6", Goods(stone=1), points=2, capacity=4, price=8),
        Craftsman("bellmaker6", Goods(metal=1), points=4, capacity=2, price=10),
        Craftsman("goldsmith6", Goods(gold=3), points=1, capacity=8, price=7),
        Craftsman("organbuilder6", Goods(wood=1, metal=1), points=6, capacity=1, price=9),
    ],
    advantages={
        "richard": 1,  # Sand at each production.
        "aliena": 1,  # Wood at each production.
        "tom": 1,  # Stone at each production.
        "jack": 6,  # Craftsmen allowed.
        "otto": 1,  # More workers.
        "francis": 2,  # The tax.
        "philip": 1,  # More points per builder in the priory.
        "madonna": 3,  # Points.
        "woolfair": 8,  # Gold.
        "toledo": 2,  # Metal.
        "festivities": 1,  # Metal.
        "completion": 1,  # Stone, and as much wood.
    },
    events={
        "gift": 5,  # Gold.
        "ore": 1,  # Metal.
        "wool": 5,  # At most so much gold, at 1 per worker in the mill.
        "volunteers": 1,  # More cubes per resource card.
        "william": 4,  # Gold to pay.
        "conflict": 2,  # Points lost.
        "winter": 1,  # Fewer cubes per resource card.
        "wall": 2,  # Builders next round.
    },
    spaces={
        "priory": 2,
        "court": 3,  # Besides the king's own space. The printed board may have only 2.
        "market": 4,
    },
    unchecked=[
        # The workers needed.
        *("sand4", "wood2", "wood3", "wood4", "stone2", "stone3"),
        # The price.
        *[key for key in names.CRAFTSMEN if not key.endswith("0") and key != "toolmaker1"],
        # The effect.
        *("otto", "francis", "philip", "remigius", "exemption", "madonna", "woolfair", "toledo"),
        *("gift", "ore", "wool", "volunteers", "william", "conflict", "winter", "collapse"),
        # The size.
        *("court", "market"),
    ],
)

_VERSIONS: Final = {1: _VERSION_1}
LATEST_VERSION: Final = max(_VERSIONS)


def figures_of(version: int) -> Figures:
    return _VERSIONS[version]


def _craftsman(version: int, index: int) -> Craftsman:
    return _VERSIONS[version].craftsmen[index]
