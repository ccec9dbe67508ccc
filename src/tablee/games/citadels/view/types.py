"""The shape of a view, from which the page's types are generated."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from tablee.core.data import Data
from tablee.core.views import BaseView
from tablee.games.citadels.rules.events import BuildingId, CharacterId, Colour, DistrictId, Part

_Drafting = Literal["omit", "draw", "faceup", "facedown", "pick", "drop"]
_Playing = Literal["turn", "keep", "bewitch", "redraw", "steal", "stolen", "crown", "give"]
_Attacking = Literal["destroy", "claim", "offer", "armory", "graveyard"]
_Purples = Literal["lighthouse", "bell_tower", "laboratory", "museum"]
Step = TypeAliasType("Step", Literal[_Drafting, _Playing, _Attacking, _Purples, "over"])
Status = Literal["face_up", "waiting", "silent", "playing", "played"]
Casting = TypeAliasType("Casting", CharacterId | Literal["none"])


class Options(TypedDict):
    rank1: CharacterId
    rank2: CharacterId
    rank3: CharacterId
    rank4: CharacterId
    rank5: CharacterId
    rank6: CharacterId
    rank7: CharacterId
    rank8: CharacterId
    rank9: Casting
    city_size: int
    add_districts: list[DistrictId]
    remove_districts: list[DistrictId] | None


class Role(TypedDict):
    id: CharacterId
    rank: int
    status: Status
    holder: int | None


class Seat(TypedDict):
    gold: int
    cards: int
    city: list[BuildingId]
    museum: int
    characters: int
    complete: Literal["first", "later"] | None
    protected: bool
    seen: list[DistrictId]


class Pick(TypedDict):
    verb: Literal["pick", "drop"]
    character: CharacterId
    packet: list[CharacterId]


class Turn(TypedDict):
    seat: int
    character: CharacterId
    part: Part
    acted: bool
    builds_left: int
    keeps_left: int
    decorations_left: int
    used: list[str]
    built: int
    spent: int
    discarded: int
    target: int | None
    district: BuildingId | None


class Facts(TypedDict):
    step: Step
    round: int
    last_round: bool
    city_size: int
    bell_rung: bool
    crown: int
    deck: int
    queue: list[DistrictId | None]
    omitted: list[DistrictId]
    museum: list[DistrictId | None]
    cast: list[Role]
    killed: CharacterId | None
    robbed: CharacterId | None
    bewitched: CharacterId | None
    thief: int | None
    collector: int | None
    witch: int | None
    seats: list[Seat]
    hand: list[DistrictId]
    drawn: list[DistrictId]
    drawn_count: int
    shown: list[DistrictId]
    packet: list[CharacterId]
    picks: list[Pick]
    face_down: CharacterId | None
    turn: Turn | None


class Standing(TypedDict):
    parts: dict[str, int]
    colours: list[Colour]
    tiebreaks: dict[str, int]


class Tie(TypedDict):
    # None if the win is shared.
    measure: str | None
    # The winner's figure, then those of the rivals still level with it.
    figures: list[int]


class Quote(TypedDict, total=False):
    """What a move costs and brings, or why it is refused."""

    refusal: Data
    price: int
    gold: int
    cards: int
    kept: int
    points: int
    completes: bool
    income: int
    target: int
    leads_to: str


class DistrictFigures(TypedDict):
    colour: Colour
    cost: int
    copies: int
    starred: bool


class CharacterFigures(TypedDict):
    rank: int
    colour: Colour | None
    starred: bool
    least_players: int


class RankChoice(TypedDict):
    rank: int
    id: Casting
    players: list[int]


class Draft(TypedDict):
    characters: int
    players: int
    face_up: int


class Box(TypedDict):
    districts: dict[DistrictId, DistrictFigures]
    characters: dict[CharacterId, CharacterFigures]
    castings: list[RankChoice]
    city_sizes: list[int]
    drafts: list[Draft]


class Advice(TypedDict):
    standings: list[Standing]
    tie: Tie | None
    incomes: dict[str, int]
    taxed: bool
    unheld: list[CharacterId]
    for_last: list[CharacterId]
    quotes: dict[str, Quote]
    box: Box | None


class View(BaseView, Facts, Advice):
    options: Options
