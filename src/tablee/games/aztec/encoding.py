"""Aztec as numbers. `docs/engines/aztec.md` gives the layout."""

from typing import Final

from tablee.core.data import Data
from tablee.core.encoding import Encoding, seat_starts
from tablee.core.setup import Setup
from tablee.games.aztec.rules.components import (
    COLOUR_LETTERS,
    COLOURS,
    FACE_NAMED,
    FACES,
    ROUNDS,
    Face,
)
from tablee.games.aztec.rules.moves import (
    ACCUSE,
    ARTEFACT_DRAWS,
    BELIEVE,
    DEALS,
    DUO_DRAWS,
    KEEP_STONE,
    RETURN_STONE,
    TAKES,
)
from tablee.games.aztec.rules.options import Variant

_DECISIONS_A_ROUND: Final = 3
STEP_PLACES: Final = {"take": 0, "vote": 1, "discard": 2}
_VOTE_NAMED: Final = {vote.text: vote for vote in ACCUSE + BELIEVE}

# Where each part of an observation starts: first the table,
ROUND: Final = 0
STEP: Final = 1
CURSES: Final = 4
ARTEFACT_POINTS: Final = 7
OWN_FACE: Final = 8
UNSEEN: Final = 35
SEATS: Final = 62
# then, within each seat's part,
DUO: Final = 0
JEWELS: Final = 3
STONES: Final = 6
ARTEFACTS: Final = 7
CARD: Final = 8
CLAIM: Final = 11
CLAIM_UNSEEN: Final = 14
LIES: Final = 15
ACCUSATIONS: Final = 16
PAST: Final = 17
# and within each of that seat's past rounds.
PAST_CARD: Final = 0
PAST_CLAIM: Final = 3
PAST_ACCUSED: Final = 6
PAST_BELIEVED: Final = 7
ROUND_SIZE: Final = 8
SEAT_SIZE: Final = PAST + ROUNDS * ROUND_SIZE


class AztecEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        players = setup.players
        outcomes: list[str] = []
        for seat in range(players):
            outcomes += [move.text for move in DUO_DRAWS[seat] + DEALS[seat]]
            outcomes += [move.text for move in ARTEFACT_DRAWS[seat]]
        super().__init__(
            actions=len(FACES) + 2 * (players - 1) + 2,
            size=SEATS + players * SEAT_SIZE,
            outcomes=outcomes,
            longest=ROUNDS * _DECISIONS_A_ROUND * players,
        )
        self._players: Final = players
        self._deck: Final = Variant(setup.options).deck
        self._indices: Final = [_indices_for(seat, players) for seat in range(players)]

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        indices = self._indices[view["seat"] or 0]
        return [indices[move] for move in moves]

    def observe(self, view: Data) -> bytearray:
        cells = [0] * self.size
        viewer: int = view["seat"] or 0
        seats: list[Data] = view["seats"]
        past: list[Data] = view["past"]
        curses: Data = view["curses"]

        cells[ROUND] = view["round"]
        step = STEP_PLACES.get(view["step"])
        if step is not None:
            cells[STEP + step] = 1
        for colour in range(COLOURS):
            cells[CURSES + colour] = curses[COLOUR_LETTERS[colour]]
        cells[ARTEFACT_POINTS] = sum(seats[viewer]["artefact_points"] or [])
        for index in range(len(FACES)):
            cells[UNSEEN + index] = self._deck[index]
        own_card: str | None = seats[viewer]["card"]
        if own_card is not None:
            cells[OWN_FACE + FACE_NAMED[own_card].index] = 1
            if len(past) < view["round"]:  # Once revealed, it is counted with the past.
                cells[UNSEEN + FACE_NAMED[own_card].index] -= 1

        starts = seat_starts(view, SEATS, SEAT_SIZE)
        for index in range(len(past)):
            self._write_round(cells, starts, viewer, index, past[index])
        for seat in range(self._players):
            _write_seat(cells, starts[seat], seats[seat])
        return bytearray(cells)

    def _write_round(
        self, cells: list[int], starts: list[int], viewer: int, index: int, played: Data
    ) -> None:
        cards: list[str] = played["cards"]
        claims: list[str] = played["claims"]
        votes: list[str] = played["votes"]
        for seat in range(self._players):
            start = starts[seat]
            at = start + PAST + index * ROUND_SIZE
            card = FACE_NAMED[cards[seat]]
            claim = FACE_NAMED[claims[seat]]
            vote = _VOTE_NAMED[votes[seat]]
            cells[UNSEEN + card.index] -= 1
            cells[start + LIES] += int(claim is not card)
            cells[start + ACCUSATIONS] += int(vote.accuses)
            _write_face(cells, at + PAST_CARD, card)
            _write_face(cells, at + PAST_CLAIM, claim)
            judged = PAST_ACCUSED if vote.accuses else PAST_BELIEVED
            cells[at + judged] = 1 + (vote.target - viewer) % self._players


def _indices_for(seat: int, players: int) -> dict[str, int]:
    rivals = [(seat + distance) % players for distance in range(1, players)]
    notations = [take.text for take in TAKES]
    notations += [ACCUSE[rival].text for rival in rivals]
    notations += [BELIEVE[rival].text for rival in rivals]
    notations += [RETURN_STONE.text, KEEP_STONE.text]
    return {notation: index for index, notation in enumerate(notations)}


def _write_seat(cells: list[int], start: int, seat: Data) -> None:
    jewels: Data = seat["jewels"]
    for colour in range(COLOURS):
        cells[start + JEWELS + colour] = jewels[COLOUR_LETTERS[colour]]
    cells[start + STONES] = seat["stones"]
    cells[start + ARTEFACTS] = seat["artefacts"]
    duo: str | None = seat["duo"]
    card: str | None = seat["card"]
    claim: str | None = seat["claim"]
    if duo is not None:
        _write_face(cells, start + DUO, FACE_NAMED[duo])
    if card is not None:
        _write_face(cells, start + CARD, FACE_NAMED[card])
    if claim is not None:
        _write_face(cells, start + CLAIM, FACE_NAMED[claim])
        cells[start + CLAIM_UNSEEN] = cells[UNSEEN + FACE_NAMED[claim].index]


def _write_face(cells: list[int], start: int, face: Face) -> None:
    cells[start] = face.blue
    cells[start + 1] = face.red
    cells[start + 2] = face.yellow
