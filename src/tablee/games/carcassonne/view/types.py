"""The shape of a view, from which the page's types are generated."""

from typing import Annotated, Literal

from typing_extensions import TypeAliasType, TypedDict

from tablee.core.views import BaseView, Row
from tablee.games.carcassonne.rules.events import (
    Bar,
    Feature,
    Figure,
    Follower,
    Goods,
    LaidSegment,
    LaidTile,
    Region,
    Step,
)

Squares = list[Annotated[list[int], Row(x=int, y=int)]]
Source = TypeAliasType("Source", Literal["city", "road", "field", "monastery", "garden", "goods"])


class Options(TypedDict):
    farmers: bool
    two_tile_city: int
    hand: int
    aids: bool
    inns: bool
    traders: bool
    river: bool
    abbot: bool


class Facts(TypedDict):
    step: Step
    current: int
    bag: int
    hands: list[list[str | None]]
    supply: list[int]
    last_tiles: list[int | None]
    discarded: list[str]
    tiles: list[LaidTile]
    followers: list[Follower]
    frontier: list[Annotated[list[int | str], Row(x=int, y=int, needs=str)]]
    # By seat; these two are empty without the additions that bring them.
    figures: list[list[Figure]]
    goods: list[dict[Goods, int]]
    extra_turn: bool
    river_left: int


class Floor(TypedDict):
    tiles: int
    each: int
    points: int


class HeldRegion(Region):
    followers: list[int]
    leaders: list[int]
    goods: list[Goods]
    # The seats whose pig is in a field, and what it is then worth to them.
    pigs: list[int]
    with_pig: int | None
    # None for a field or a completed feature, and when it is too hard to tell.
    completable: bool | None
    once_complete: Floor | None


class Refusal(TypedDict):
    reason: Bar
    feature: Feature


class Choice(TypedDict):
    figure: Figure
    move: str
    refusal: Refusal | None


class Recall(LaidSegment):
    move: str
    points: int


class Spot(LaidSegment):
    move: str
    refusal: Refusal | None
    region: HeldRegion
    # The additions' figures that could stand on such a feature.
    figures: list[Choice]


class Aids(TypedDict):
    projected: list[int]
    unseen: dict[str, int]
    dead: Squares
    fields: list[HeldRegion]
    claimed: list[HeldRegion]
    unclaimed: list[Region]
    # What the most of one kind of goods pays, and a completed city beside a pig.
    goods_points: int
    pig_points: int


class Advice(TypedDict):
    squares: Squares
    clashes: dict[str, list[str]]
    edges: list[Feature | Literal["river"]]
    spots: list[Spot]
    recall: Recall | None
    goods_won: list[Goods]
    earns_extra_turn: bool
    # By kind; empty without traders.
    goods_leaders: dict[str, list[int]]
    earned: list[dict[Source, int]]
    aids: Aids | None


class View(BaseView, Facts, Advice):
    options: Options
