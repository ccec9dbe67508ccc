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
_STEP_PLACES: Final = {name: place for place, name in enumerate(_STEPS.split())}
_PART_PLACES: Final = {name: place for place, name in enumerate(PARTS)}
_POWERS: Final = ["power", "income", "laboratory", "smithy", "museum", "armory"]
_STATUSES: Final = {"face_up": 0, "waiting": 1, "silent": 2, "playing": 3, "played": 4}
_KINDS: Final = len(DISTRICTS)
# A turn has at most about 20 decisions, besides the Magician's discards.
_LONGEST_ROUND: Final = 250

# Where each part of an observation starts: first the table,
_COUNTS: Final = 19
_PART: Final = 26
_USED: Final = 31
_TURN: Final = 37
_HAND: Final = 44
_DRAWN: Final = _HAND + _KINDS
_SHOWN: Final = _DRAWN + _KINDS
_OMITTED: Final = _SHOWN + _KINDS
_QUEUE: Final = _OMITTED + _KINDS
_MUSEUM: Final = _QUEUE + _KINDS
_AT_STAKE: Final = _MUSEUM + _KINDS
_RANKS: Final = _AT_STAKE + _KINDS
# then, within each rank's part,
_KILLED: Final = 5
_ROBBED: Final = 6
_BEWITCHED: Final = 7
_IN_PACKET: Final = 8
_HANDED: Final = 9
_DROPPED: Final = 10
_FACE_DOWN: Final = 11
_RANK_SIZE: Final = 12
_SEATS: Final = _RANKS + HIGHEST_RANK * _RANK_SIZE
# and within each seat's.
_ROLES: Final = 7
_HOLDS: Final = 14
_CITY: Final = _HOLDS + HIGHEST_RANK
_DECORATED: Final = _CITY + _KINDS
_SEEN: Final = _DECORATED + _KINDS
_SEAT_SIZE: Final = _SEEN + _KINDS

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
            size=_SEATS + players * _SEAT_SIZE,
            outcomes=[text for text, move in MOVE_BY_TEXT.items() if move.verb in CHANCE_VERBS],
            longest=LAST_ROUND * _LONGEST_ROUND,
        )
        self._players: Final = players
        # By viewer, filled as notations come up.
        self._indices: Final[list[dict[str, int]]] = [{} for _ in range(players)]

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        viewer: int = view["seat"] or 0
        known = self._indices[viewer]
        for text in moves:
            if text not in known:
                known[text] = _action_index(MOVE_BY_TEXT[text], viewer, self._players)
        return [known[text] for text in moves]

    def observe(self, view: Data) -> bytearray:
        cells = bytearray(self.size)
        step = _STEP_PLACES.get(view["step"])
        if step is not None:
            cells[step] = 1
        counts = ["round", "last_round", "city_size", "bell_rung", "deck", "drawn_count"]
        _write(cells, _COUNTS, [view[name] for name in counts] + [len(view["queue"])])
        _count(cells, _HAND, view["hand"])
        _count(cells, _DRAWN, view["drawn"])
        _count(cells, _SHOWN, view["shown"])
        _count(cells, _OMITTED, view["omitted"])
        _count(cells, _MUSEUM, view["museum"])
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
        if key is not None and cells[_QUEUE + DISTRICT_BY_KEY[key].index] == 0:
            cells[_QUEUE + DISTRICT_BY_KEY[key].index] = place + 1


def _mark(cells: bytearray, field: int, character: str | None) -> None:
    if character is not None:
        cells[_RANKS + (CHARACTER_BY_KEY[character].rank - 1) * _RANK_SIZE + field] += 1


def _write_ranks(cells: bytearray, view: Data) -> None:
    cast: list[Data] = view["cast"]
    for character in cast:
        _mark(cells, _STATUSES[character["status"]], character["id"])
    _mark(cells, _KILLED, view["killed"])
    _mark(cells, _ROBBED, view["robbed"])
    _mark(cells, _BEWITCHED, view["bewitched"])
    _mark(cells, _FACE_DOWN, view["face_down"])
    for key in view["packet"]:
        _mark(cells, _IN_PACKET, key)
    for pick in view["picks"]:
        for key in pick["packet"]:
            _mark(cells, _HANDED, key)
        if pick["verb"] == "drop":
            _mark(cells, _DROPPED, pick["character"])


def _write_seats(cells: bytearray, view: Data) -> None:
    starts = seat_starts(view, _SEATS, _SEAT_SIZE)
    for seat, start in enumerate(starts):
        _write_seat(cells, start, view["seats"][seat], view["scores"][seat])
    turn: Data = view["turn"] or {}
    roles: list[int | None] = [view["crown"], view["thief"], view["collector"], view["witch"]]
    roles += [turn.get("seat"), turn.get("target"), *view["to_act"]]
    for place, holder in enumerate(roles):
        if holder is not None and holder >= 0:
            cells[starts[holder] + _ROLES + place] = 1
    cast: list[Data] = view["cast"]
    for place, character in enumerate(cast):
        if character["holder"] is not None:
            cells[starts[character["holder"]] + _HOLDS + place] = 1


def _write_seat(cells: bytearray, start: int, seat: Data, score: int) -> None:
    place = 0 if seat["complete"] is None else 1 if seat["complete"] == "first" else 2
    figures = [seat["gold"], seat["cards"], seat["museum"], seat["characters"], seat["protected"]]
    _write(cells, start, [*figures, place, score])
    city: list[str] = seat["city"]
    for key in city:
        building = BUILDING_BY_KEY[key]
        cells[start + _CITY + building.district.index] += 1
        if building.decorated:
            cells[start + _DECORATED + building.district.index] += 1
    _count(cells, start + _SEEN, seat["seen"])


def _write_turn(cells: bytearray, turn: Data) -> None:
    cells[_PART + _PART_PLACES[turn["part"]]] = 1
    for power in turn["used"]:
        cells[_USED + _POWERS.index(power)] = 1
    left = [turn["builds_left"], turn["keeps_left"], turn["decorations_left"]]
    _write(cells, _TURN, [turn["acted"], *left, turn["built"], turn["spent"], turn["discarded"]])
    if turn["district"] is not None:
        building = BUILDING_BY_KEY[turn["district"]]
        cells[_AT_STAKE + building.district.index] = building.value
