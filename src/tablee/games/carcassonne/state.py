"""Carcassonne as the core sees it."""

from typing import final

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.parts import Parts
from tablee.core.rng import Rng
from tablee.games.carcassonne.rules import turns
from tablee.games.carcassonne.rules.additions.river import draw_river_tile, river_draws
from tablee.games.carcassonne.rules.following import follower_moves
from tablee.games.carcassonne.rules.moves import DRAWS
from tablee.games.carcassonne.rules.placing import placements, random_placement
from tablee.games.carcassonne.rules.position import FOLLOWER, PLACE, Position
from tablee.games.carcassonne.rules.refusals import interpret_notation, with_capitals
from tablee.games.carcassonne.rules.sampling import redraw_hands
from tablee.games.carcassonne.view.advice import advice_for
from tablee.games.carcassonne.view.cautions import cautions_for
from tablee.games.carcassonne.view.facts import facts_for
from tablee.games.carcassonne.view.forced import why_no_follower
from tablee.games.carcassonne.view.types import Advice, Facts


@final
class Carcassonne(Position):
    def copy(self) -> "Carcassonne":
        twin = Carcassonne.__new__(Carcassonne)
        twin.copy_from(self)
        return twin

    def chances(self) -> list[tuple[Move, int]]:
        copies = self.bag.copies
        kinds = river_draws(self) if self.river_flows() else self.variant.kinds
        return [(DRAWS[tile], int(copies[tile])) for tile in kinds if copies[tile] > 0]

    def draw(self, rng: Rng) -> Move:
        if self.river_flows():
            return DRAWS[draw_river_tile(self, rng)]
        return DRAWS[self.bag.pick(rng)]

    def moves(self, seat: int) -> list[Move]:
        return placements(self) if self.step == PLACE else follower_moves(self)

    def random_move(self, seat: int, rng: Rng) -> Move:
        return random_placement(self, rng) if self.step == PLACE else rng.pick(follower_moves(self))

    def forced(self, seat: int) -> Move | None:
        # A lone placement is left to the player: it could betray a hand, and it is the fun part.
        return super().forced(seat) if self.step == FOLLOWER else None

    def apply(self, seat: int, move: Move) -> None:
        turns.apply(self, move)

    def interpret(self, seat: int, text: str) -> Move:
        return interpret_notation(self, text)

    def respell(self, text: str) -> str:
        return with_capitals(text)

    def facts(self, viewer: int) -> Facts:
        return facts_for(self, viewer)

    def advice(self, viewer: int, parts: Parts) -> Advice:
        return advice_for(self, viewer, parts)

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions_for(self) if seat == self.seat else {}

    def why_forced(self, seat: int) -> Data | None:
        return why_no_follower(self) if seat == self.seat else None

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_hands(self, viewer, rng)
