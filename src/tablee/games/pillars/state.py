"""Les Piliers as the core sees it."""

from mypy_extensions import mypyc_attr

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.parts import Parts
from tablee.core.rng import Rng
from tablee.core.setup import Setup
from tablee.games.pillars.rules import deal, rounds, steps
from tablee.games.pillars.rules.moves import ACCEPT
from tablee.games.pillars.rules.player import FINISHED
from tablee.games.pillars.rules.position import Position
from tablee.games.pillars.rules.refusals import explain
from tablee.games.pillars.rules.sampling import redraw_event
from tablee.games.pillars.view.advice import advice
from tablee.games.pillars.view.catalogue import catalogue
from tablee.games.pillars.view.cautions import cautions
from tablee.games.pillars.view.facts import facts_of
from tablee.games.pillars.view.forced import why_forced
from tablee.games.pillars.view.types import Advice, Constants, Facts


@mypyc_attr(serializable=True)
class Pillars(Position):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        deal.start_round(self)

    def copy(self) -> "Pillars":
        twin = Pillars.__new__(Pillars)
        twin.copy_from(self)
        return twin

    def actor(self) -> int:
        return self.active

    def to_act(self) -> tuple[int, ...]:
        if self.step != steps.BUILD:
            return super().to_act()
        return tuple([seat for seat, one in enumerate(self.seats) if one.building != FINISHED])

    def simultaneous(self) -> bool:
        return self.step == steps.BUILD

    def standing_answers(self) -> dict[str, int]:
        return {ACCEPT.text: self.round}

    def moves(self, seat: int) -> list[Move]:
        return rounds.legal_moves(self, seat)

    def interpret(self, seat: int, text: str) -> Move:
        explain(self, seat, text)

    def interpret_draw(self, text: str) -> Move:
        # The two cards of an `offer` or an `omit` may be named in either order.
        verb, *cards = text.split(" ")
        swapped = " ".join([verb, *cards[::-1]])
        for move in rounds.lots(self):
            if move.text == swapped:
                return move
        return super().interpret_draw(text)

    def chances(self) -> list[tuple[Move, int]]:
        lots = rounds.lots(self)
        return [(move, lots.count(move)) for move in dict.fromkeys(lots)]

    def draw(self, rng: Rng) -> Move:
        return rng.pick(rounds.lots(self))

    def apply(self, seat: int, move: Move) -> None:
        rounds.apply(self, seat, move)

    def scores(self) -> list[int]:
        return [player.points for player in self.seats]

    def tiebreak(self, seat: int) -> list[int]:
        return [self.seats[seat].gold]

    def facts(self, viewer: int) -> Facts:
        return facts_of(self, viewer)

    def advice(self, viewer: int, parts: Parts) -> Advice:
        return advice(self, viewer, parts)

    def constants(self) -> Constants:
        return {"figures": catalogue(self.figures)}

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions(self, seat)

    def why_forced(self, seat: int) -> Data | None:
        return why_forced(self, seat)

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_event(self, viewer, rng)
