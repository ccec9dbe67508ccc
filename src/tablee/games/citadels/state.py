"""Citadels as the core sees it."""

from typing import cast

from mypy_extensions import mypyc_attr

from tablee.core.data import Data
from tablee.core.errors import unknown_move
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.setup import Setup
from tablee.games.citadels.advice import advice_for
from tablee.games.citadels.calls import OMITTING
from tablee.games.citadels.cautions import cautions_for
from tablee.games.citadels.moves import GIVE_GOLD, MOVE_BY_TEXT, TAKE_GOLD, Action
from tablee.games.citadels.sampling import redraw_cards, redraw_characters
from tablee.games.citadels.scoring import score, tiebreaks
from tablee.games.citadels.table import Table
from tablee.games.citadels.view import facts_of


@mypyc_attr(serializable=True)
class Citadels(Table):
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
        self.step.play(self, cast("Action", move))
        self.advance()

    def interpret(self, seat: int, text: str) -> Move:
        move = MOVE_BY_TEXT.get(text)
        refusal = None if move is None else self.refusal(move)
        raise refusal or unknown_move(text)

    def forced(self, seat: int) -> Move | None:
        moves = self.moves(seat)
        if len(moves) > 1:
            return None
        # Whether gold is the only choice follows from counts that everyone sees.
        public = not self.step.discreet or moves[0] is TAKE_GOLD or moves[0] is GIVE_GOLD
        return moves[0] if public else None

    def why_forced(self, seat: int) -> Data | None:
        return None if self.forced(seat) is None else self.step.why_alone(self)

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions_for(self) if seat == self.decider else {}

    def scores(self) -> list[int]:
        return [score(self, player) for player in self.seats]

    def tiebreak(self, seat: int) -> list[int]:
        return list(tiebreaks(self.seats[seat]).values())

    def facts(self, viewer: int) -> Data:
        return facts_of(self, viewer)

    def advice(self, viewer: int) -> Data:
        return advice_for(self, viewer)

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_cards(self, viewer, rng)
        redraw_characters(self, viewer, rng)
