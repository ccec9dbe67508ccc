"""The bodies and replies of the analysis board."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tablee.bots.review.explaining import Alternative
from tablee.bots.review.judging import Grade
from tablee.bots.review.report import Mark, Point, Summary
from tablee.core.data import Data
from tablee.server.wire.bodies import Body, Notation, Word
from tablee.server.wire.terms import ReviewStatus

LONGEST_LINE = 400
Line = Annotated[list[Notation], Field(max_length=LONGEST_LINE)]


class MarkOut(Mark):
    pass


class ReviewOut(TypedDict):
    status: ReviewStatus
    progress: float
    marks: list[MarkOut]
    chart: list[Point]
    seats: list[Summary]


class VariationIn(Body):
    """From a frame, the steps of `line` as a record writes them, and then the `moves` of `seat`."""

    frame: int
    line: Line = Field(default_factory=list)
    seat: int | None = None
    moves: Line = Field(default_factory=list)


class TrialIn(VariationIn):
    viewer: int | None = None


class VariationOut(TypedDict):
    line: list[str]
    seat: int
    view: Data
    moves: list[str]
    cautions: dict[str, Data]
    events: list[Data]
    # Where in `line` the last turn with a choice began, and whether it is over.
    at: int | None
    ended: bool


class AnalysisIn(Body):
    """The turn that begins at a frame or, with a `line`, after `at` of its steps."""

    frame: int
    line: Line | None = None
    at: Annotated[int, Field(ge=0)] | None = None


class AlternativeOut(Alternative):
    # The seat's, before the last of the moves.
    view: Data


class AnalysisOut(TypedDict):
    seat: int
    view: Data
    lines: list[AlternativeOut]
    loss: float
    grade: Grade | None
    good: bool


class ForkIn(Body):
    frame: int
    seat: int
    bot: Word
    name: str | None = None


class ForkOut(TypedDict):
    id: str
    token: str


class ExerciseOut(TypedDict):
    table: str
    game: str
    seat: int
    frames: list[int]


class PracticeOut(TypedDict):
    games: list[ExerciseOut]
