"""Citadels as the core sees it."""

from typing import cast

from mypy_extensions import mypyc_attr

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.parts import Parts
from tablee.core.rng import Rng
from tablee.core.setup import Setup
from tablee.games.citadels.rules.calls import OMITTING
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.refusals import refusal_of
from tablee.games.citadels.rules.sampling import redraw_cards, redraw_characters
from tablee.games.citadels.rules.scoring import score, tiebreaks
from tablee.games.citadels.view.advice import advice_for
from tablee.games.citadels.view.cautions import cautions_for
from tablee.games.citadels.view.facts import facts_for
from tablee.games.citadels.view.forced import forced_move, forced_reason
from tablee.games.citadels.view.types import Advice, Facts


@mypyc_attr(serializable=True)
class Citadels(Position):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.schedule(OMITTING)
        self.advance()

    def copy(self) -> "Citadels":
        twin = Citadels.__new__(Citadels)
        twin.copy_from(self)
        return twin

    def moves(self, seat: int) -> list[Move]:
        return self.step.moves(self)

    def chances(self) -> list[tuple[Move, int]]:
        return self.step.chances(self)

    def draw(self, rng: Rng) -> Move:
        return self.step.draw(self, rng)

    def apply(self, seat: int, move: Move) -> None:
        self.play(cast("Action", move))

    def interpret(self, seat: int, text: str) -> Move:
        raise refusal_of(self, text)

    def forced(self, seat: int) -> Move | None:
        return forced_move(self)

    def why_forced(self, seat: int) -> Data | None:
        return forced_reason(self)

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions_for(self) if seat == self.decider else {}

    def scores(self) -> list[int]:
        return [score(self, player) for player in self.seats]

    def tiebreak(self, seat: int) -> list[int]:
        return list(tiebreaks(self.seats[seat]).values())

    def facts(self, viewer: int) -> Facts:
        return facts_for(self, viewer)

    def advice(self, viewer: int, parts: Parts) -> Advice:
        return advice_for(self, viewer)

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_cards(self, viewer, rng)
        redraw_characters(self, viewer, rng)
