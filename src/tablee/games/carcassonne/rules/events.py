"""The log's events, and the shapes that they share with views."""

from typing import Annotated, Literal

from typing_extensions import TypeAliasType, TypedDict

from tablee.core.views import Row

Feature = TypeAliasType("Feature", Literal["city", "road", "field", "monastery"])
Step = TypeAliasType("Step", Literal["draw", "place", "follower", "over"])
Bar = TypeAliasType("Bar", Literal["no_follower_left", "no_farmers", "feature_occupied"])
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


class Region(TypedDict):
    """A city, road, field or monastery, which is worth `count` things at `each` points."""

    feature: Feature
    complete: bool
    points: int
    tiles: int
    pennants: int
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


class FinalScoring(TypedDict):
    type: Literal["final_scoring"]


Event = Drew | Discarded | Placed | Followed | NoFollower | Award | FinalScoring
