"""The shape of a view, from which the page's types are generated."""

from typing_extensions import TypedDict

from tablee.core.views import BaseView
from tablee.games.pillars.rules.events import Change, Resource, Space, Stage


class Options(TypedDict):
    dm: bool


class Crews(TypedDict):
    """Where a seat's workers are: at the mill, or on resource cards."""

    workers: int
    resource_cards: list[str]


class Holdings(Crews):
    gold: int
    points: int
    cubes: dict[Resource, int]
    workforce: int
    craftsmen: list[str]
    uses: list[int]
    advantages: list[str]
    bag: int
    passed: bool
    protected: bool
    walled: bool
    bought: list[Resource]
    building: Stage | None
    points_from: dict[str, int]


class Parked(TypedDict):
    seat: int
    price: int


class Board(TypedDict):
    round: int
    kingsbridge: list[str | None]
    shiring: list[str | None]
    spaces: dict[Space, list[int]]
    event: str | None
    tax: int | None


class Facts(Board):
    rules: int
    phase: int
    step: str
    first: int
    offer: list[str]
    stock: dict[str, int]
    price: int
    drawn: int | None
    parked: list[Parked]
    rejected: bool
    first_placed: list[int]
    thirds: list[int]
    traders: list[int]
    event_shown: bool
    past_events: list[str]
    dealt_advantages: list[str]
    seats: list[Holdings]


class Craftsman(TypedDict):
    trade: str
    round: int
    price: int
    capacity: int
    # One use takes these cubes, `spends` gold, or only `shows` a cube.
    takes: list[Resource]
    spends: int
    shows: Resource | None
    points: int
    gold: int
    special: bool
    automatic: bool
    takes_hammer: bool


class ResourceCard(TypedDict):
    resource: Resource
    count: int
    workers: int


class Advantage(TypedDict):
    kind: str
    amount: int


class Happening(TypedDict):
    bad: bool
    amount: int


class Figures(TypedDict):
    rounds: int
    builders: int
    workers: int
    castle_workers: int
    starting_points: int
    starting_gold: int
    gold_per_point_of_debt: int
    market_stock: int
    most_craftsmen: int
    most_gold: int
    most_stored: int
    first_price: int
    priory_points: list[int]
    tax_die: list[int]
    prices: dict[Resource, int]
    spaces: dict[Space, int]
    resource_cards: dict[str, ResourceCard]
    craftsmen: dict[str, Craftsman]
    advantages: dict[str, Advantage]
    events: dict[str, Happening]
    unchecked: list[str]


class Outlook(TypedDict):
    gold: int
    event_gold: int
    wool: int
    tax: int
    gold_after_tax: int
    points: int
    cubes: dict[Resource, int]
    plan_points: int


# A refusal or a warning: its `reason`, and the facts of its message.
Reason = dict[str, str | int]


class Choice(Outlook):
    warnings: list[Reason]


class Shift(TypedDict):
    craftsmen: list[str]
    uses: int | None


class Bench(TypedDict):
    uses: int
    # The most uses that he may make this round, if he has the hammer.
    most: int
    hammered: bool
    output: Change


class Workshop(TypedDict):
    hammer: bool
    surplus: int
    gold_lost: int
    plan: list[str]
    plan_points: int
    most_points: int
    shifts: list[Shift]
    benches: dict[str, Bench]
    unasked: list[str]


class Town(Board):
    crews: list[Crews]


class Constants(TypedDict):
    figures: Figures


class Advice(TypedDict):
    craftsman_limits: list[int]
    third_builders: list[int]
    foreseer: int | None
    possible_events: list[str]
    town: Town | None
    tie_break: list[int]
    outlook: Outlook | None
    choices: dict[str, Choice]
    refusals: dict[str, Reason]
    workshop: Workshop | None


class View(BaseView, Facts, Advice, Constants):
    options: Options
