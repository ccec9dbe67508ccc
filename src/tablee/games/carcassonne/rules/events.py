"""The log's events, and the shapes that they share with views."""

from typing import Annotated, Literal

from typing_extensions import TypeAliasType, TypedDict

from tablee.core.views import Row

Feature = TypeAliasType("Feature", Literal["city", "road", "field", "monastery", "garden"])
Figure = TypeAliasType("Figure", Literal["follower", "big", "builder", "pig", "abbot"])
Goods = TypeAliasType("Goods", Literal["cloth", "grain", "wine"])
# What changes the worth of a road, a city, or a field for one seat.
Mark = TypeAliasType("Mark", Literal["inn", "cathedral", "pig"])
Step = TypeAliasType("Step", Literal["draw", "place", "follower", "over"])
Bar = TypeAliasType(
    "Bar",
    Literal[
        "no_follower_left",
        "no_farmers",
        "feature_occupied",
        "figure_not_in_play",
        "figure_in_use",
        "wrong_place",
        "needs_own_follower",
        "builder_too_late",
    ],
)
Extent = TypeAliasType("Extent", list[Annotated[list[int], Row(x=int, y=int, index=int)]])


class LaidTile(TypedDict):
    tile: str
    x: int
    y: int
    rotation: int


class LaidSegment(TypedDict):
    x: int
    y: int
    feature: Feature
    index: int


class Follower(LaidSegment):
    seat: int
    figure: Figure


class Region(TypedDict):
    """A feature, which is worth `count` things at `each` points."""

    feature: Feature
    complete: bool
    points: int
    tiles: int
    pennants: int
    mark: Mark | None
    count: int
    each: int
    segments: Extent
    # The completed cities beside a field.
    cities: list[Extent]


class Drew(TypedDict):
    type: Literal["drew"]
    seat: int
    tile: str | None


class Discarded(TypedDict):
    type: Literal["discarded"]
    seat: int
    tile: str


class Placed(LaidTile):
    type: Literal["placed"]
    seat: int


class Followed(Follower):
    type: Literal["follower"]


class NoFollower(TypedDict):
    type: Literal["no_follower"]
    seat: int
    reason: Literal["no_supply", "no_room"]


class Award(Region):
    type: Literal["scored"]
    seat: int
    shared: bool


class Recalled(LaidSegment):
    type: Literal["recalled"]
    seat: int


class GoodsWon(TypedDict):
    type: Literal["goods"]
    seat: int
    goods: list[Goods]


class GoodsAward(TypedDict):
    type: Literal["goods_scored"]
    seat: int
    goods: Goods
    tokens: int
    points: int
    shared: bool


class ExtraTurn(TypedDict):
    type: Literal["extra_turn"]
    seat: int


class FinalScoring(TypedDict):
    type: Literal["final_scoring"]


_Added = Recalled | GoodsWon | GoodsAward | ExtraTurn
Event = Drew | Discarded | Placed | Followed | NoFollower | Award | FinalScoring | _Added
