"""Aztec as the core sees it."""

from mypy_extensions import mypyc_attr

from tablee.core.move import Move
from tablee.core.parts import Parts
from tablee.core.rng import Rng
from tablee.games.aztec.rules import rounds
from tablee.games.aztec.rules.components import (
    TAKE,
    VOTE,
)
from tablee.games.aztec.rules.moves import (
    DISCARD_OR_KEEP,
    RETURN_STONE,
    VOTES,
)
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.refusals import refusal_of
from tablee.games.aztec.rules.sampling import redraw_secrets
from tablee.games.aztec.rules.scoring import public_score, score
from tablee.games.aztec.view.advice import advice_for
from tablee.games.aztec.view.facts import facts_for, sees_artefacts
from tablee.games.aztec.view.types import Advice, Facts


@mypyc_attr(serializable=True)
class Aztec(Position):
    def moves(self, seat: int) -> list[Move]:
        if self.step == TAKE:
            return self.variant.takes(self.seats[seat].card)
        return VOTES[self.players][seat] if self.step == VOTE else DISCARD_OR_KEEP

    def interpret(self, seat: int, text: str) -> Move:
        raise refusal_of(self, seat, text)

    def forced(self, seat: int) -> Move | None:
        # With other faces in the deck, an instant claim would betray the card's size.
        only_face = self.step == TAKE and len(self.variant.faces) == 1
        return self.moves(seat)[0] if only_face else None

    def standing_answers(self) -> dict[str, int]:
        return {RETURN_STONE.text: 0}

    def chances(self) -> list[tuple[Move, int]]:
        return rounds.chances(self)

    def draw(self, rng: Rng) -> Move:
        return rounds.draw(self, rng)

    def apply(self, seat: int, move: Move) -> None:
        rounds.apply(self, seat, move)

    def scores(self) -> list[int]:
        return [score(player, self.variant) for player in self.seats]

    def shown_scores(self, viewer: int) -> list[int]:
        return [
            score(player, self.variant)
            if sees_artefacts(self, viewer, seat)
            else public_score(player, self.variant)
            for seat, player in enumerate(self.seats)
        ]

    def tiebreak(self, seat: int) -> list[int]:
        return [-self.seats[seat].stones] if self.variant.stones_break_ties else []

    def facts(self, viewer: int) -> Facts:
        return facts_for(self, viewer)

    def advice(self, viewer: int, parts: Parts) -> Advice:
        return advice_for(self, viewer, parts)

    def redraw(self, viewer: int, rng: Rng) -> None:
        redraw_secrets(self, viewer, rng)

    def copy(self) -> "Aztec":
        twin = Aztec.__new__(Aztec)
        twin.inherit(self)
        twin.variant = self.variant
        twin.seats = [player.copy() for player in self.seats]
        twin.round = self.round
        twin.step = self.step
        twin.waiting = self.waiting
        twin.deck = self.deck.copy()
        twin.curses = self.curses
        twin.reveals = self.reveals
        twin.aftermaths = self.aftermaths
        return twin
