"""The shape of a view, from which the page's types are generated."""

from typing import Annotated

from typing_extensions import TypedDict

from tablee.core.views import BaseView, Row
from tablee.games.carcassonne.rules.events import (
    Bar,
    Feature,
    Follower,
    LaidSegment,
    LaidTile,
    Region,
    Step,
)

Squares = list[Annotated[list[int], Row(x=int, y=int)]]


class Options(TypedDict):
    farmers: bool
    two_tile_city: int
    hand: int
    aids: bool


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


class Floor(TypedDict):
    tiles: int
    each: int
    points: int


class HeldRegion(Region):
    followers: list[int]
    leaders: list[int]
    # None for a field or a completed feature, and when it is too hard to tell.
    completable: bool | None
    once_complete: Floor | None


class Refusal(TypedDict):
    reason: Bar
    feature: Feature


class Spot(LaidSegment):
    move: str
    refusal: Refusal | None
    region: HeldRegion


class Aids(TypedDict):
    projected: list[int]
    unseen: dict[str, int]
    dead: Squares
    fields: list[HeldRegion]
    claimed: list[HeldRegion]
    unclaimed: list[Region]


class Advice(TypedDict):
    squares: Squares
    clashes: dict[str, list[str]]
    edges: list[Feature]
    spots: list[Spot]
    earned: list[dict[Feature, int]]
    aids: Aids | None


class View(BaseView, Facts, Advice):
    options: Options
