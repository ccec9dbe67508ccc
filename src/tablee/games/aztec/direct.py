"""The encoding's numbers, read from a position without building its view."""

from typing import cast

from tablee.core.move import Move
from tablee.core.state import State
from tablee.games.aztec import encoding as at
from tablee.games.aztec.encoding import AztecEncoding
from tablee.games.aztec.rules.components import (
    COLOURS,
    NO_FACE,
    STEP_NAMES,
    TAKE,
    VOTE,
    Jewels,
)
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.settling import Play


class DirectEncoding(AztecEncoding):
    def indices_in(self, state: State, seat: int, moves: list[Move]) -> list[int]:
        indices = self._indices[seat]
        return [indices[move.text] for move in moves]

    def observe_in(self, state: State, seat: int) -> bytearray:
        position, cells = cast(Position, state), bytearray(self.size)
        own, players = position.seats[seat], position.players
        cells[at.ROUND] = position.round
        step = at.STEP_PLACES.get(STEP_NAMES[position.step])
        if step is not None:
            cells[at.STEP + step] = 1
        for colour in range(COLOURS):
            cells[at.CURSES + colour] = position.curses[colour]
        for points in own.artefacts:
            cells[at.ARTEFACT_POINTS] += points
        for index, copies in enumerate(self._deck):
            cells[at.UNSEEN + index] = copies
        if own.card is not NO_FACE:
            cells[at.OWN_FACE + own.card.index] = 1
            if len(position.reveals) < position.round:
                cells[at.UNSEEN + own.card.index] -= 1
        for index, plays in enumerate(position.reveals):
            for distance in range(players):
                play = plays[(seat + distance) % players]
                target = (play.vote.target + players - seat) % players
                _write_play(cells, at.SEATS + distance * at.SEAT_SIZE, index, play, target)
        for distance in range(players):
            _write_seat(cells, position, (seat + distance) % players, distance)
        return cells


def _write_play(cells: bytearray, start: int, index: int, play: Play, target: int) -> None:
    cells[at.UNSEEN + play.card.index] -= 1
    if play.claim is not play.card:
        cells[start + at.LIES] += 1
    if play.vote.accuses:
        cells[start + at.ACCUSATIONS] += 1
    past = start + at.PAST + index * at.ROUND_SIZE
    _write_jewels(cells, past + at.PAST_CARD, play.card)
    _write_jewels(cells, past + at.PAST_CLAIM, play.claim)
    cells[past + (at.PAST_ACCUSED if play.vote.accuses else at.PAST_BELIEVED)] = 1 + target


def _write_seat(cells: bytearray, position: Position, seat: int, distance: int) -> None:
    player, start = position.seats[seat], at.SEATS + distance * at.SEAT_SIZE
    _write_jewels(cells, start + at.DUO, player.duo)
    _write_jewels(cells, start + at.JEWELS, player.jewels)
    cells[start + at.STONES] = player.stones
    cells[start + at.ARTEFACTS] = len(player.artefacts)
    if distance == 0 or position.step > VOTE:
        _write_jewels(cells, start + at.CARD, player.card)
    if (distance == 0 or position.step > TAKE) and player.claim is not NO_FACE:
        _write_jewels(cells, start + at.CLAIM, player.claim)
        cells[start + at.CLAIM_UNSEEN] = cells[at.UNSEEN + player.claim.index]


def _write_jewels(cells: bytearray, start: int, jewels: Jewels) -> None:
    cells[start] = jewels.blue
    cells[start + 1] = jewels.red
    cells[start + 2] = jewels.yellow
