"""The encoding's numbers, read from a position without building its view."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import u8

from tablee.core.move import Move
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.core.vectors import filled
from tablee.games.citadels import encoding as at
from tablee.games.citadels.encoding import CitadelsEncoding
from tablee.games.citadels.rules import draft
from tablee.games.citadels.rules.cities import is_first
from tablee.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICTS, MUSEUM, District
from tablee.games.citadels.rules.memory import DRAWN, FIRST_SLOT
from tablee.games.citadels.rules.moves import MOVE_BY_TEXT, Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.purples import WORKSHOPS
from tablee.games.citadels.rules.rounds import NO_RANK, Turn, rank_bit
from tablee.games.citadels.rules.scoring import score
from tablee.games.citadels.view import facts

_UNKNOWN: Final = -1
# Every card could lie in a slot.
_PLACES: Final = FIRST_SLOT.bit_length() + sum([card.copies for card in DISTRICTS])


class DirectEncoding(CitadelsEncoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._blank: Final = vec[u8]([0] * self.size)
        # By move and then by viewer, filled as moves come up.
        self._known: Final = filled(_UNKNOWN, len(MOVE_BY_TEXT) * setup.players)

    def indices_in(self, state: State, seat: int, moves: list[Move]) -> list[int]:
        return [self._index_of(seat, move) for move in cast(list[Action], moves)]

    def _index_of(self, seat: int, move: Action) -> int:
        entry = move.number * self._players + seat
        if self._known[entry] == _UNKNOWN:
            self._known[entry] = self._index(seat, move.text)
        return self._known[entry]

    def observe_in(self, state: State, seat: int) -> bytearray:
        position, cells = cast(Position, state), self._blank[:]
        players = position.players
        starts = [
            at.SEATS + (each + players - seat) % players * at.SEAT_SIZE for each in range(players)
        ]
        _write_table(cells, position)
        _write_cards(cells, position, seat)
        _write_clues(cells, starts, position, seat)
        _write_ranks(cells, starts, position, seat)
        _write_draft(cells, position, seat)
        _write_roles(cells, starts, position)
        for each in range(players):
            _write_seat(cells, starts[each], position, each)
        if facts.in_calls(position):
            _write_turn(cells, position.current)
        return bytearray(cells)


def _write_table(cells: vec[u8], position: Position) -> None:
    step = at.STEP_PLACES.get(position.step.name)
    if step is not None:
        cells[step] = 1
    cells[at.COUNTS] = position.round.number
    cells[at.COUNTS + 1] = int(position.is_last_round())
    cells[at.COUNTS + 2] = position.city_size
    cells[at.COUNTS + 3] = int(position.bell_rung)
    cells[at.COUNTS + 4] = position.deck.size()
    cells[at.COUNTS + 5] = len(position.current.drawn)
    cells[at.COUNTS + 6] = len(position.deck.queue.slots)


def _count(cells: vec[u8], start: int, cards: list[District]) -> None:
    for card in cards:
        cells[start + card.index] += 1


def _write_cards(cells: vec[u8], position: Position, viewer: int) -> None:
    _count(cells, at.HAND, position.seats[viewer].hand)
    _count(cells, at.OMITTED, position.omitted)
    if viewer == position.seat:
        _count(cells, at.DRAWN, position.current.drawn)
    if viewer == position.decider:
        _count(cells, at.SHOWN, facts.shown_cards(position))


def _write_clues(cells: vec[u8], starts: list[int], position: Position, viewer: int) -> None:
    deck = position.deck
    # By a slot's bit, its place in the queue, from 1.
    in_queue = filled(0, _PLACES)
    for index, slot in enumerate(deck.queue.slots):
        in_queue[slot.bit_length()] = index + 1
    for clue in position.memory_of(viewer).clues:
        places, card = clue.places, clue.district.index
        if places & (places - 1) != 0:  # It may be in several places.
            continue
        if places < DRAWN:
            cells[starts[places.bit_length() - 1] + at.SEEN + card] += 1
        elif place := int(in_queue[places.bit_length()]):
            if cells[at.QUEUE + card] == 0 or place < cells[at.QUEUE + card]:
                cells[at.QUEUE + card] = place
        elif places in deck.museum.slots:
            cells[at.MUSEUM + card] += 1


def _mark(cells: vec[u8], field: int, rank: int) -> None:
    if rank != NO_RANK:
        cells[at.RANKS + (rank - 1) * at.RANK_SIZE + field] += 1


def _mark_packet(cells: vec[u8], field: int, position: Position, choice: int) -> None:
    ranks = draft.packet(position, choice)
    for rank in range(1, len(position.cast) + 1):
        if ranks & rank_bit(rank):
            _mark(cells, field, rank)


def _write_ranks(cells: vec[u8], starts: list[int], position: Position, viewer: int) -> None:
    for rank in range(1, len(position.cast) + 1):
        _mark(cells, at.STATUSES[facts.status_of(position, rank)], rank)
        holder = facts.known_holder(position, rank, viewer)
        _give(cells, starts, at.HOLDS + rank - 1, holder)
    _mark(cells, at.KILLED, position.round.killed)
    _mark(cells, at.ROBBED, position.round.robbed)
    _mark(cells, at.BEWITCHED, position.round.bewitched)


def _write_draft(cells: vec[u8], position: Position, viewer: int) -> None:
    drafted, step = position.round.drafted, position.step
    face_down = facts.face_down_seen(position, viewer)
    if face_down is not None:
        _mark(cells, at.FACE_DOWN, CHARACTER_BY_KEY[face_down].rank)
    if viewer == position.decider and (step is draft.PICKING or step is draft.DROPPING):
        _mark_packet(cells, at.IN_PACKET, position, len(drafted))
    for choice in range(1, len(drafted)):
        if draft.chooser(position, choice) == viewer:
            _mark_packet(cells, at.HANDED, position, choice)
            if draft.is_drop(position, choice):
                _mark(cells, at.DROPPED, drafted[choice])


def _give(cells: vec[u8], starts: list[int], field: int, holder: int) -> None:
    if holder >= 0:
        cells[starts[holder] + field] = 1


def _write_roles(cells: vec[u8], starts: list[int], position: Position) -> None:
    _give(cells, starts, at.ROLES, position.crown)
    _give(cells, starts, at.ROLES + 1, position.round.thief)
    _give(cells, starts, at.ROLES + 2, position.round.collector)
    _give(cells, starts, at.ROLES + 3, position.round.witch)
    if facts.in_calls(position):
        _give(cells, starts, at.ROLES + 4, position.current.seat)
        _give(cells, starts, at.ROLES + 5, position.current.target)
    _give(cells, starts, at.ROLES + 6, position.decider)


def _write_seat(cells: vec[u8], start: int, position: Position, seat: int) -> None:
    player = position.seats[seat]
    cells[start] = min(player.gold, 255)
    cells[start + 1] = len(player.hand)
    if player.owns(MUSEUM):
        cells[start + 2] = len(position.deck.museum.cards)
    for holder in position.round.holders:
        if holder == seat:
            cells[start + 3] += 1
    cells[start + 4] = int(seat == position.round.protected)
    if player.is_complete():
        cells[start + 5] = 1 if is_first(position, player) else 2
    cells[start + 6] = min(score(position, player), 255)
    for building in player.city:
        cells[start + at.CITY + building.district.index] += 1
        if building.decorated:
            cells[start + at.DECORATED + building.district.index] += 1


def _write_turn(cells: vec[u8], turn: Turn) -> None:
    cells[at.PART + turn.part] = 1
    cells[at.USED] = int(turn.power_used)
    cells[at.USED + 1] = int(turn.income_taken)
    for shop in WORKSHOPS:
        if turn.purples_used & shop.district.bit:
            cells[at.USED + at.POWERS.index(shop.district.key)] = 1
    cells[at.TURN] = int(turn.acted)
    cells[at.TURN + 1] = turn.builds_left
    cells[at.TURN + 2] = turn.keeps_left
    cells[at.TURN + 3] = turn.decorations_left
    cells[at.TURN + 4] = turn.built
    cells[at.TURN + 5] = min(turn.spent, 255)
    cells[at.TURN + 6] = turn.discarded
    building = turn.building
    if building is not None:
        cells[at.AT_STAKE + building.district.index] = building.value
