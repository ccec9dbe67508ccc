"""The position as the core knows it: rules, refusals, views and samples together."""

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.games.carcassonne.advice import advice_for
from tablee.games.carcassonne.cautions import cautions_for, why_no_follower
from tablee.games.carcassonne.position import Position
from tablee.games.carcassonne.refusals import interpret_notation, with_capitals
from tablee.games.carcassonne.sampling import redraw_hands
from tablee.games.carcassonne.view import facts_for


class Carcassonne(Position):
    def copy(self) -> "Carcassonne":
        twin = Carcassonne.__new__(Carcassonne)
        twin.copy_from(self)
        return twin

    def interpret(self, seat: int, text: str) -> Move:
        return interpret_notation(self, text)

    def respell(self, text: str) -> str:
        return with_capitals(text)

    def facts(self, viewer: int) -> Data:
        return facts_for(self, viewer)

    def advice(self, viewer: int) -> Data:
        return advice_for(self, viewer)

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions_for(self) if seat == self.seat else {}

    def why_forced(self, seat: int) -> Data | None:
        return why_no_follower(self) if seat == self.seat else None

    def has_no_secrets(self) -> bool:
        return self.hand_size == 1

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_hands(self, viewer, rng)
