"""The log's events, and the words that they share with views."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

Resource = TypeAliasType("Resource", Literal["sand", "wood", "stone", "metal"])
Stage = TypeAliasType("Stage", Literal["working", "storing", "finished"])
_UpToCourt = Literal["bishop", "adv1", "adv2", "priory", "king", "court"]
Space = TypeAliasType(
    "Space", Literal[_UpToCourt, "shiring1", "shiring2", "castle", "market", "cathedral"]
)
_BeforeTax = Literal["event", "bishop", "mill", "kingsbridge", "priory", "production"]
Place = TypeAliasType(
    "Place", Literal[_BeforeTax, "court", "shiring", "castle", "market", "cathedral"]
)
Career = Literal["craftsman_bought", "craftsman_hired", "craftsman_fired", "craftsman_worked"]
Yield = Literal["resource_card_taken", "produced"]


class Change(TypedDict, total=False):
    gold: int
    points: int
    sand: int
    wood: int
    stone: int
    metal: int


class Narrated(TypedDict, total=False):
    """What narration adds: where in phase III it happened, and what it did to a seat's holdings."""

    place: Place | Literal["building"]
    change: Change


class OfSeat(Narrated):
    seat: int


class RoundEvent(Narrated):
    type: Literal["round_started", "round_ended"]
    round: int
    # The first player; None after the last round.
    seat: int | None


class PhaseStarted(Narrated):
    type: Literal["phase_started"]
    phase: int


class AdvantageDealt(Narrated):
    type: Literal["advantage_dealt"]
    advantage: str
    space: Space


class CardsOffered(Narrated):
    type: Literal["cards_offered"]
    offer: list[str]
    shiring: list[str]


class EventShown(Narrated):
    type: Literal["event_shown"]
    event: str
    bad: bool


class TaxRolled(Narrated):
    type: Literal["tax_rolled"]
    tax: int


class SeatEvent(OfSeat):
    type: Literal["builder_voided", "metal_granted", "market_left", "building_done"]


class EventFelt(OfSeat):
    type: Literal["event_foreseen", "event_applied"]
    # None for those from whom Ellen hides it.
    event: str | None
    count: NotRequired[int]


class CubeEvent(OfSeat):
    type: Literal["cube_taken", "cube_dropped"]
    resource: Resource


class Harvest(OfSeat):
    type: Yield
    card: str
    resource: Resource
    count: int
    workers: NotRequired[int]


class Traded(OfSeat):
    type: Literal["bought", "sold"]
    resource: Resource
    count: int
    gold: int


class CraftsmanEvent(OfSeat):
    type: Career
    craftsman: str
    trade: str
    gold: NotRequired[int]
    points: NotRequired[int]
    times: NotRequired[int]


class WorkersEvent(OfSeat):
    type: Literal["passed", "workers_lent"]
    workers: int


class BuilderEvent(OfSeat):
    type: Literal["builder_drawn", "builder_parked"]
    price: int


class DrawRejected(OfSeat):
    type: Literal["draw_rejected"]
    target: int


class BuilderPlaced(OfSeat):
    type: Literal["builder_placed"]
    space: Space
    gold: int
    remigius: bool
    advantage: NotRequired[str]
    craftsman: NotRequired[str]
    trade: NotRequired[str]


class AdvantageTaken(OfSeat):
    type: Literal["advantage_taken"]
    advantage: str


class Spared(OfSeat):
    type: Literal["protected", "tax_waived"]
    by: Literal["bishop", "thomas", "court", "exemption"]


class Payment(OfSeat):
    type: Literal["wool_paid", "priory_scored", "tax_paid", "gold_capped", "insolvent"]
    gold: NotRequired[int]
    points: NotRequired[int]


_OfTable = RoundEvent | PhaseStarted | AdvantageDealt | CardsOffered | EventShown | TaxRolled
_OfPieces = CubeEvent | Harvest | Traded | CraftsmanEvent | WorkersEvent | AdvantageTaken
_OfBuilders = BuilderEvent | DrawRejected | BuilderPlaced
Deed = _OfPieces | _OfBuilders | SeatEvent | EventFelt | Spared | Payment
Event = _OfTable | Deed
