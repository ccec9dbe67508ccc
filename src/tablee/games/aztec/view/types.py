"""The shape of a view, from which the page's types are generated."""

from typing import Literal

from typing_extensions import TypedDict

from tablee.core.views import BaseView
from tablee.games.aztec.rules.events import Colour, Outcome, Step, Verdict


class Options(TypedDict):
    deck: dict[str, int]
    duos: list[str]
    artefacts: dict[str, int]
    stone_cost: int
    bluff: Literal["any", "same_count"]
    empty_giver: Literal["supply", "nothing"]
    share_jewels: bool
    tiebreak: Literal["stones", "none"]


class Seat(TypedDict):
    duo: str | None
    jewels: dict[Colour, int]
    stones: int
    artefacts: int
    artefact_points: list[int] | None
    card: str | None
    claim: str | None
    vote: str | None
    discards: bool | None


class PastRound(TypedDict):
    cards: list[str]
    claims: list[str]
    votes: list[str]


class Facts(TypedDict):
    round: int
    step: Step
    curses: dict[Colour, int]
    seats: list[Seat]
    past: list[PastRound]


class Take(TypedDict):
    lie: bool
    trios: int
    duos: int
    gain: int
    leads: list[Colour]


class Stake(TypedDict):
    honest: int
    liar: int


class Effect(TypedDict):
    piece: Literal["stone", "artefact"]
    reason: Outcome | Verdict
    # None for the supply.
    giver: int | None
    receiver: int


class RevealedSeat(TypedDict):
    verdict: Verdict
    kept: str
    target: int
    accuses: bool
    outcome: Outcome
    held: int
    settled: int
    effects: list[Effect]


class Strike(TypedDict):
    victim: int | None
    stones: int


class Reveal(TypedDict):
    seats: list[RevealedSeat]
    scores_before: list[int]
    discarded: list[int] | None
    strikes: dict[Colour, Strike] | None


class ScoreSheet(TypedDict):
    trios: int
    trio_points: int
    duos: int
    duo_points: int
    artefact_points: int | None
    stone_points: int


class Advice(TypedDict):
    rounds: int
    chosen: list[int]
    lies: list[int]
    leaders: dict[Colour, list[int]]
    unseen: dict[str, int]
    takes: dict[str, Take]
    stakes: dict[str, Stake]
    reveals: list[Reveal]
    sheets: list[ScoreSheet]
    tie_broken: bool


class View(BaseView, Facts, Advice):
    options: Options
