"""Citadels as numbers. `docs/engines/citadels.md` gives the layout."""

from typing import Final

from tablee.core.data import Data
from tablee.core.encoding import Encoding, seat_starts
from tablee.core.setup import Setup
from tablee.games.citadels.rules import moves
from tablee.games.citadels.rules.components import (
    BUILDING_BY_KEY,
    BUILDINGS,
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    DISTRICTS,
    HIGHEST_RANK,
)
from tablee.games.citadels.rules.moves import CHANCE_VERBS, MOVE_BY_TEXT, Action, Verb
from tablee.games.citadels.rules.rounds import LAST_ROUND, PARTS

_STEPS: Final = (
    "pick drop turn keep bewitch redraw steal stolen crown give destroy claim offer graveyard"
    " lighthouse bell_tower laboratory museum armory"
)
STEP_PLACES: Final = {name: place for place, name in enumerate(_STEPS.split())}
_PART_PLACES: Final = {name: place for place, name in enumerate(PARTS)}
POWERS: Final = ["power", "income", "laboratory", "smithy", "museum", "armory"]
STATUSES: Final = {"face_up": 0, "waiting": 1, "silent": 2, "playing": 3, "played": 4}
_KINDS: Final = len(DISTRICTS)
# A turn has at most about 20 decisions, besides the Magician's discards.
_LONGEST_ROUND: Final = 250

# Where each part of an observation starts: first the table,
COUNTS: Final = 19
PART: Final = 26
USED: Final = 31
TURN: Final = 37
HAND: Final = 44
DRAWN: Final = HAND + _KINDS
SHOWN: Final = DRAWN + _KINDS
OMITTED: Final = SHOWN + _KINDS
QUEUE: Final = OMITTED + _KINDS
MUSEUM: Final = QUEUE + _KINDS
AT_STAKE: Final = MUSEUM + _KINDS
RANKS: Final = AT_STAKE + _KINDS
# then, within each rank's part,
KILLED: Final = 5
ROBBED: Final = 6
BEWITCHED: Final = 7
IN_PACKET: Final = 8
HANDED: Final = 9
DROPPED: Final = 10
FACE_DOWN: Final = 11
RANK_SIZE: Final = 12
SEATS: Final = RANKS + HIGHEST_RANK * RANK_SIZE
# and within each seat's.
ROLES: Final = 7
HOLDS: Final = 14
CITY: Final = HOLDS + HIGHEST_RANK
DECORATED: Final = CITY + _KINDS
SEEN: Final = DECORATED + _KINDS
SEAT_SIZE: Final = SEEN + _KINDS

_PLAIN_MOVES: Final = [
    *(moves.TAKE_GOLD, moves.TAKE_CARDS, moves.END, moves.PASS, moves.INCOME, moves.TITHE),
    *(moves.SAIL_GOLD, moves.SAIL_CARDS, moves.REDRAW, moves.GIVE_GOLD, moves.RECOVER, moves.RING),
]
# Verbs that are never offered together share their indices.
_BY_RANK: Final[list[list[Verb]]] = [
    [moves.PICK, moves.DROP],
    [moves.KILL, moves.ROB, moves.BEWITCH],
]
_BY_DISTRICT: Final[list[list[Verb]]] = [
    [moves.BUILD],
    [moves.KEEP_CARD, moves.STEAL],
    [moves.DISCARD, moves.GIVE],
    [moves.DECORATE],
    [moves.USE],
]
_BY_SEAT: Final[list[Verb]] = [moves.SWAP, moves.LOOK, moves.CROWN]
_FIRST_BY_DISTRICT: Final = len(_PLAIN_MOVES) + len(_BY_RANK) * HIGHEST_RANK
_FIRST_BY_SEAT: Final = _FIRST_BY_DISTRICT + len(_BY_DISTRICT) * _KINDS


def _action_index(move: Action, viewer: int, players: int) -> int:
    if move in _PLAIN_MOVES:
        return _PLAIN_MOVES.index(move)
    for block, verbs in enumerate(_BY_RANK):
        if move.verb in verbs:
            return len(_PLAIN_MOVES) + block * HIGHEST_RANK + move.character.rank - 1
    for block, verbs in enumerate(_BY_DISTRICT):
        if move.verb in verbs:
            return _FIRST_BY_DISTRICT + block * _KINDS + move.district.index
    distance = 0 if move.verb is moves.OFFER else (move.seat - viewer) % players
    if move.verb in _BY_SEAT:
        return _FIRST_BY_SEAT + distance
    return _FIRST_BY_SEAT + players + distance * len(BUILDINGS) + move.building.index


class CitadelsEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        players = setup.players
        super().__init__(
            actions=_FIRST_BY_SEAT + players * (1 + len(BUILDINGS)),
            size=SEATS + players * SEAT_SIZE,
            outcomes=[text for text, move in MOVE_BY_TEXT.items() if move.verb in CHANCE_VERBS],
            longest=LAST_ROUND * _LONGEST_ROUND,
        )
        self._players: Final = players
        # By viewer, filled as notations come up.
        self._indices: Final[list[dict[str, int]]] = [{} for _ in range(players)]

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        return [self._index(view["seat"] or 0, text) for text in moves]

    def _index(self, viewer: int, text: str) -> int:
        known = self._indices[viewer]
        index = known.get(text)
        if index is None:
            index = known[text] = _action_index(MOVE_BY_TEXT[text], viewer, self._players)
        return index

    def observe(self, view: Data) -> bytearray:
        cells = bytearray(self.size)
        step = STEP_PLACES.get(view["step"])
        if step is not None:
            cells[step] = 1
        counts = ["round", "last_round", "city_size", "bell_rung", "deck", "drawn_count"]
        _write(cells, COUNTS, [view[name] for name in counts] + [len(view["queue"])])
        _count(cells, HAND, view["hand"])
        _count(cells, DRAWN, view["drawn"])
        _count(cells, SHOWN, view["shown"])
        _count(cells, OMITTED, view["omitted"])
        _count(cells, MUSEUM, view["museum"])
        _write_queue(cells, view["queue"])
        _write_ranks(cells, view)
        _write_seats(cells, view)
        if view["turn"] is not None:
            _write_turn(cells, view["turn"])
        return cells


def _write(cells: bytearray, start: int, numbers: list[int]) -> None:
    for place, number in enumerate(numbers):
        cells[start + place] = min(number, 255)


def _count(cells: bytearray, start: int, keys: list[str | None]) -> None:
    for key in keys:
        if key is not None:
            cells[start + DISTRICT_BY_KEY[key].index] += 1


def _write_queue(cells: bytearray, queue: list[str | None]) -> None:
    """For each district, the first place from 1 at which the viewer knows it to be."""
    for place, key in enumerate(queue):
        if key is not None and cells[QUEUE + DISTRICT_BY_KEY[key].index] == 0:
            cells[QUEUE + DISTRICT_BY_KEY[key].index] = place + 1


def _mark(cells: bytearray, field: int, character: str | None) -> None:
    if character is not None:
        cells[RANKS + (CHARACTER_BY_KEY[character].rank - 1) * RANK_SIZE + field] += 1


def _write_ranks(cells: bytearray, view: Data) -> None:
    cast: list[Data] = view["cast"]
    for character in cast:
        _mark(cells, STATUSES[character["status"]], character["id"])
    _mark(cells, KILLED, view["killed"])
    _mark(cells, ROBBED, view["robbed"])
    _mark(cells, BEWITCHED, view["bewitched"])
    _mark(cells, FACE_DOWN, view["face_down"])
    for key in view["packet"]:
        _mark(cells, IN_PACKET, key)
    for pick in view["picks"]:
        for key in pick["packet"]:
            _mark(cells, HANDED, key)
        if pick["verb"] == "drop":
            _mark(cells, DROPPED, pick["character"])


def _write_seats(cells: bytearray, view: Data) -> None:
    starts = seat_starts(view, SEATS, SEAT_SIZE)
    for seat, start in enumerate(starts):
        _write_seat(cells, start, view["seats"][seat], view["scores"][seat])
    turn: Data = view["turn"] or {}
    roles: list[int | None] = [view["crown"], view["thief"], view["collector"], view["witch"]]
    roles += [turn.get("seat"), turn.get("target"), *view["to_act"]]
    for place, holder in enumerate(roles):
        if holder is not None and holder >= 0:
            cells[starts[holder] + ROLES + place] = 1
    cast: list[Data] = view["cast"]
    for place, character in enumerate(cast):
        if character["holder"] is not None:
            cells[starts[character["holder"]] + HOLDS + place] = 1


def _write_seat(cells: bytearray, start: int, seat: Data, score: int) -> None:
    place = 0 if seat["complete"] is None else 1 if seat["complete"] == "first" else 2
    figures = [seat["gold"], seat["cards"], seat["museum"], seat["characters"], seat["protected"]]
    _write(cells, start, [*figures, place, score])
    city: list[str] = seat["city"]
    for key in city:
        building = BUILDING_BY_KEY[key]
        cells[start + CITY + building.district.index] += 1
        if building.decorated:
            cells[start + DECORATED + building.district.index] += 1
    _count(cells, start + SEEN, seat["seen"])


def _write_turn(cells: bytearray, turn: Data) -> None:
    cells[PART + _PART_PLACES[turn["part"]]] = 1
    for power in turn["used"]:
        cells[USED + POWERS.index(power)] = 1
    left = [turn["builds_left"], turn["keeps_left"], turn["decorations_left"]]
    _write(cells, TURN, [turn["acted"], *left, turn["built"], turn["spent"], turn["discarded"]])
    if turn["district"] is not None:
        building = BUILDING_BY_KEY[turn["district"]]
        cells[AT_STAKE + building.district.index] = building.value
