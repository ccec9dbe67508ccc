"""The course of a game: its steps, what is legal in each, and what a move does."""

from typing import cast

from mypy_extensions import mypyc_attr

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.seats import CHANCE, NOBODY
from tablee.games.aztec import narration
from tablee.games.aztec.advice import advice_for
from tablee.games.aztec.components import (
    ARTEFACT,
    COLOURS,
    DEAL,
    DISCARD,
    DUO,
    DUOS,
    OVER,
    ROUNDS,
    TAKE,
    VOTE,
)
from tablee.games.aztec.moves import (
    ARTEFACT_DRAWS,
    DEALS,
    DISCARD_OR_KEEP,
    DUO_DRAWS,
    RETURN_STONE,
    VOTES,
    ArtefactDraw,
    FaceMove,
    Vote,
)
from tablee.games.aztec.position import Position
from tablee.games.aztec.refusals import refusal_of
from tablee.games.aztec.sampling import redraw_secrets
from tablee.games.aztec.scoring import public_score, score, sole_leader
from tablee.games.aztec.settling import (
    HONEST,
    RIGHTLY_BELIEVED,
    Aftermath,
    Play,
    artefacts_earned,
    outcome_of,
    settled_stones,
)
from tablee.games.aztec.view import facts_for, sees_artefacts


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
        return [
            (self._outcome(index), weight)
            for index, weight in enumerate(self._weights())
            if weight > 0
        ]

    def draw(self, rng: Rng) -> Move:
        return self._outcome(rng.by_count(self._weights()))

    def _weights(self) -> list[int]:
        if self.step == DEAL:
            return self.deck
        if self.step == ARTEFACT:
            return self.variant.artefacts
        duos = self.variant.duos.copy()
        for seat in range(self.first_waiting()):
            duos[DUOS.index(self.seats[seat].duo)] -= 1
        return duos

    def _outcome(self, index: int) -> Move:
        served = self.first_waiting()
        if self.step == DEAL:
            return DEALS[served][index]
        if self.step == ARTEFACT:
            return ARTEFACT_DRAWS[served][index]
        return DUO_DRAWS[served][index]

    def apply(self, seat: int, move: Move) -> None:
        if seat == CHANCE:
            self._serve(self.first_waiting(), move)
        else:
            self._choose(seat, move)
        if self.waiting == 0:
            self._end_step()

    def _serve(self, seat: int, move: Move) -> None:
        player = self.seats[seat]
        if self.step == DUO:
            player.duo = cast(FaceMove, move).face
        elif self.step == DEAL:
            player.card = cast(FaceMove, move).face
            self.deck[player.card.index] -= 1
        else:
            player.artefacts = [*player.artefacts, cast(ArtefactDraw, move).points]
            player.artefacts_due -= 1
        if player.artefacts_due == 0:
            self.waiting -= 1 << seat
        if self.narrating:
            narration.tell_draw(self, seat)

    def _choose(self, seat: int, move: Move) -> None:
        player = self.seats[seat]
        if self.step == TAKE:
            player.claim = cast(FaceMove, move).face
        elif self.step == VOTE:
            player.vote = cast(Vote, move)
        else:
            player.discards = move is RETURN_STONE
        self.waiting -= 1 << seat
        if self.waiting == 0:
            self.disclosures += 1

    def _end_step(self) -> None:
        if self.step == DUO:
            self._begin_round()
        elif self.step == DEAL:
            self._begin_for_all(TAKE)
        elif self.step == TAKE:
            if self.narrating:
                narration.tell_claims(self)
            self._begin_for_all(VOTE)
        elif self.step == VOTE:
            self._reveal()
            self._begin_artefacts()
        elif self.step == ARTEFACT:
            self._begin_discards()
        else:
            self._end_round()

    def _begin_for_all(self, step: int) -> None:
        self.step = step
        self.waiting = (1 << self.players) - 1
        self.turn += 1

    def _begin_round(self) -> None:
        self._begin_for_all(DEAL)
        if self.narrating:
            self.tell({"type": "round", "round": self.round})

    def _reveal(self) -> None:
        plays = [self._play_of(seat) for seat in range(self.players)]
        self.reveals = [*self.reveals, plays]
        for seat in range(self.players):
            player = self.seats[seat]
            player.jewels = player.jewels.plus(plays[seat].kept())
            player.stones = settled_stones(plays, seat, self.variant)
            player.artefacts_due = artefacts_earned(plays, seat)
            believed_the_truth = outcome_of(plays, seat) == RIGHTLY_BELIEVED
            player.asked_to_discard = believed_the_truth and player.stones > 0
            if plays[seat].verdict() != HONEST:
                player.lies += 1
        if self.narrating:
            narration.tell_reveal(self, plays)

    def _play_of(self, seat: int) -> Play:
        accusers = 0
        for voter in self.seats:
            if voter.vote.accuses and voter.vote.target == seat:
                accusers += 1
        player = self.seats[seat]
        return Play(player.card, player.claim, player.vote, accusers, player.stones)

    def _begin_artefacts(self) -> None:
        self.step = ARTEFACT
        for seat in range(self.players):
            if self.seats[seat].artefacts_due > 0:
                self.waiting += 1 << seat
        if self.waiting == 0:
            self._begin_discards()

    def _begin_discards(self) -> None:
        self.step = DISCARD
        self.turn += 1
        for seat in range(self.players):
            if self.seats[seat].asked_to_discard:
                self.waiting += 1 << seat
        if self.waiting == 0:
            self._end_round()

    def _end_round(self) -> None:
        aftermath = Aftermath(
            [seat for seat in range(self.players) if self.seats[seat].discards],
            [sole_leader(self.seats, colour) for colour in range(COLOURS)],
            self.curses,
        )
        self.aftermaths = [*self.aftermaths, aftermath]
        for seat in aftermath.discarded:
            self.seats[seat].stones -= 1
        self._strike(aftermath.victims)
        if self.narrating:
            narration.tell_aftermath(self, aftermath)
        for player in self.seats:
            player.end_round()
        if self.round < ROUNDS:
            self.round += 1
            self._begin_round()
        else:
            self.step = OVER
            if self.narrating:
                narration.tell_scores(self)

    def _strike(self, victims: list[int]) -> None:
        """Each curse gives its stones to its victim, if any, and then gains one."""
        curses = self.curses.copy()
        for colour in range(COLOURS):
            if victims[colour] != NOBODY:
                self.seats[victims[colour]].stones += curses[colour]
                curses[colour] = 0
            curses[colour] += 1
        self.curses = curses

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

    def facts(self, viewer: int) -> Data:
        return facts_for(self, viewer)

    def advice(self, viewer: int) -> Data:
        return advice_for(self, viewer)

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
