"""Action indices and observations. `docs/engines/carcassonne.md` lays both out."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import u8

from tablee.core.data import Data
from tablee.core.encoding import Encoding, seat_starts
from tablee.core.setup import Setup
from tablee.games.carcassonne.rules.components import LETTERS, TILE_KINDS, TILES, TILES_IN_ALL
from tablee.games.carcassonne.rules.faces import FEATURES
from tablee.games.carcassonne.rules.frontier import MOST_SLOTS
from tablee.games.carcassonne.rules.geometry import HALF_SIDES, REACH, SIDES
from tablee.games.carcassonne.rules.moves import DRAWS
from tablee.games.carcassonne.rules.position import STEPS
from tablee.games.carcassonne.view.facts import NEEDS

_SPOTS: Final = [
    "none",
    *[f"city {side}" for side in SIDES],
    *[f"road {side}" for side in SIDES],
    *[f"field {half_side}" for half_side in HALF_SIDES],
    "monastery",
]
_FOLLOWER_ACTIONS: Final = {f"follower {spot}": action for action, spot in enumerate(_SPOTS)}
_TILE_NUMBERS: Final = {letter: tile for tile, letter in enumerate(LETTERS)}
_FEATURE_NUMBERS: Final = {name: feature for feature, name in enumerate(FEATURES)}
_NEED_CODES: Final = {needs: ["-CRF".index(need) for need in needs] for needs in NEEDS}

_PER_SEAT: Final = 5
_PER_TILE: Final = 7
_PER_SLOT: Final = 6


class CarcassonneEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        self._players: Final = setup.players
        self._hand_size: Final[int] = setup.options["hand"]
        self._hand_at: Final = 2 + _PER_SEAT * setup.players
        self._unseen_at: Final = self._hand_at + TILE_KINDS * self._hand_size
        self._tiles_at: Final = self._unseen_at + TILE_KINDS
        self._slots_at: Final = self._tiles_at + _PER_TILE * TILES_IN_ALL
        super().__init__(
            actions=len(_SPOTS) + self._hand_size * MOST_SLOTS * 4,
            size=self._slots_at + _PER_SLOT * MOST_SLOTS,
            outcomes=[draw.text for draw in DRAWS],
            longest=2 * (TILES_IN_ALL - 1),
        )
        self._blank: Final = vec[u8]([0] * self.size)
        for tile, kind in enumerate(TILES):
            self._blank[self._unseen_at + tile] = kind.copies

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        if view["step"] != "place":
            return [_FOLLOWER_ACTIONS[move] for move in moves]
        frontier: list[list[int]] = view["frontier"]
        slots = {_key(square[0], square[1]): slot for slot, square in enumerate(frontier)}
        hand: list[str] = view["hands"][view["seat"]]
        indices: list[int] = []
        for move in moves:
            key, turns, letter = _parse(move)
            held = hand.index(letter) if letter else 0
            indices.append(len(_SPOTS) + (held * MOST_SLOTS + slots[key]) * 4 + turns)
        return indices

    def observe(self, view: Data) -> bytearray:
        counts = self._blank[:]
        viewer: int = view["seat"] or 0
        counts[0] = STEPS.index(view["step"])
        counts[1] = view["bag"]
        for seat, at in enumerate(seat_starts(view, 2, _PER_SEAT)):
            score: int = view["scores"][seat]
            counts[at] = int(seat == view["current"])
            counts[at + 1] = score // 256
            counts[at + 2] = score % 256
            counts[at + 3] = view["supply"][seat]
            counts[at + 4] = len(view["hands"][seat])
        self._observe_hand(view, counts)
        self._observe_tiles(view["tiles"], counts)
        self._observe_followers(view["followers"], viewer, counts)
        self._observe_frontier(view["frontier"], counts)
        return bytearray(counts)

    def _observe_hand(self, view: Data, counts: vec[u8]) -> None:
        seat: int | None = view["seat" if self._hand_size > 1 else "current"]
        hand: list[str] = [] if seat is None else view["hands"][seat]
        for held, letter in enumerate(hand):
            counts[self._hand_at + TILE_KINDS * held + _TILE_NUMBERS[letter]] = 1
        discarded: list[str] = view["discarded"]
        for letter in hand + discarded:
            counts[self._unseen_at + _TILE_NUMBERS[letter]] -= 1

    def _observe_tiles(self, tiles: list[Data], counts: vec[u8]) -> None:
        at = self._tiles_at
        for laid in tiles:
            rotation: int = laid["rotation"]
            tile = _TILE_NUMBERS[laid["tile"]]
            counts[self._unseen_at + tile] -= 1
            counts[at] = 1 + tile
            counts[at + 1] = _coordinate(laid["x"])
            counts[at + 2] = _coordinate(laid["y"])
            counts[at + 3] = rotation // 90
            at += _PER_TILE

    def _observe_followers(self, followers: list[Data], viewer: int, counts: vec[u8]) -> None:
        for follower in followers:
            x, y = _coordinate(follower["x"]), _coordinate(follower["y"])
            at = self._tiles_at
            while counts[at + 1] != x or counts[at + 2] != y:
                at += _PER_TILE
            seat: int = follower["seat"]
            counts[at + 4] = 1 + (seat - viewer) % self._players
            counts[at + 5] = _FEATURE_NUMBERS[follower["feature"]]
            counts[at + 6] = follower["index"]

    def _observe_frontier(self, frontier: list[list[Any]], counts: vec[u8]) -> None:
        at = self._slots_at
        for square in frontier:
            counts[at] = _coordinate(square[0])
            counts[at + 1] = _coordinate(square[1])
            for side, code in enumerate(_NEED_CODES[square[2]]):
                counts[at + 2 + side] = code
            at += _PER_SLOT


def _coordinate(value: int) -> int:
    """From 1 up, since 0 marks an unused row."""
    return value + REACH + 1


def _key(x: int, y: int) -> int:
    return _coordinate(x) * 256 + _coordinate(y)


_PARSED: Final[dict[str, tuple[int, int, str]]] = {}


def _parse(move: str) -> tuple[int, int, str]:
    """A placement's square, quarter turns and letter, if it names one."""
    parsed = _PARSED.get(move)
    if parsed is None:
        words = move.split()
        x, y = words[1].split(",")
        parsed = _PARSED[move] = (_key(int(x), int(y)), int(words[2]) // 90, "".join(words[3:]))
    return parsed
