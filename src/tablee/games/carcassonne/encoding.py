"""Action indices and observations. `docs/games/carcassonne.md` lays both out."""

from typing import Final

from tablee.core.data import Data
from tablee.core.encoding import Encoding
from tablee.core.setup import Setup
from tablee.games.carcassonne.faces import FEATURES
from tablee.games.carcassonne.frontier import MOST_SLOTS
from tablee.games.carcassonne.geometry import HALF_SIDES, REACH, SIDES
from tablee.games.carcassonne.knowledge import NEEDS
from tablee.games.carcassonne.moves import DRAWS
from tablee.games.carcassonne.position import STEPS
from tablee.games.carcassonne.tiles import LETTERS, TILE_KINDS, TILES

_SPOTS: Final = [
    "none",
    *[f"city {side}" for side in SIDES],
    *[f"road {side}" for side in SIDES],
    *[f"field {half_side}" for half_side in HALF_SIDES],
    "monastery",
]
_FOLLOWER_ACTIONS: Final = {f"follower {spot}": action for action, spot in enumerate(_SPOTS)}
_TILE_NUMBERS: Final = {letter: tile for tile, letter in enumerate(LETTERS)}
_COPIES: Final = [tile.copies for tile in TILES]
_ALL_TILES: Final = sum(_COPIES)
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
        self._slots_at: Final = self._tiles_at + _PER_TILE * _ALL_TILES
        super().__init__(
            actions=len(_SPOTS) + self._hand_size * MOST_SLOTS * 4,
            size=self._slots_at + _PER_SLOT * MOST_SLOTS,
            outcomes=[draw.text for draw in DRAWS],
            longest=2 * (_ALL_TILES - 1),
        )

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
        counts = bytearray(self.size)
        viewer: int = view["seat"]
        counts[0] = STEPS.index(view["step"])
        counts[1] = view["bag"]
        for offset in range(self._players):
            seat = (viewer + offset) % self._players
            score: int = view["scores"][seat]
            at = 2 + _PER_SEAT * offset
            counts[at] = int(seat == view["current"])
            counts[at + 1], counts[at + 2] = divmod(score, 256)
            counts[at + 3] = view["supply"][seat]
            counts[at + 4] = len(view["hands"][seat])
        self._observe_tiles(view, counts)
        at = self._slots_at
        for square in view["frontier"]:
            counts[at] = _coordinate(square[0])
            counts[at + 1] = _coordinate(square[1])
            for side, code in enumerate(_NEED_CODES[square[2]]):
                counts[at + 2 + side] = code
            at += _PER_SLOT
        return counts

    def _observe_tiles(self, view: Data, counts: bytearray) -> None:
        viewer: int = view["seat"]
        unseen = _COPIES.copy()
        hand: list[str | None] = view["hands"][viewer if self._hand_size > 1 else view["current"]]
        for held, letter in enumerate(hand):
            if letter is not None:
                counts[self._hand_at + TILE_KINDS * held + _TILE_NUMBERS[letter]] = 1
                unseen[_TILE_NUMBERS[letter]] -= 1
        for discarded in view["discarded"]:
            unseen[_TILE_NUMBERS[discarded]] -= 1
        rows: dict[int, int] = {}
        at = self._tiles_at
        tiles: list[Data] = view["tiles"]
        for laid in tiles:
            x: int = laid["x"]
            y: int = laid["y"]
            rotation: int = laid["rotation"]
            tile = _TILE_NUMBERS[laid["tile"]]
            unseen[tile] -= 1
            rows[_key(x, y)] = at
            counts[at] = 1 + tile
            counts[at + 1] = _coordinate(x)
            counts[at + 2] = _coordinate(y)
            counts[at + 3] = rotation // 90
            at += _PER_TILE
        followers: list[Data] = view["followers"]
        for follower in followers:
            at = rows[_key(follower["x"], follower["y"])]
            counts[at + 4] = 1 + (follower["seat"] - viewer) % self._players
            counts[at + 5] = FEATURES.index(follower["feature"])
            counts[at + 6] = follower["index"]
        for tile, copies in enumerate(unseen):
            counts[self._unseen_at + tile] = copies


def _coordinate(value: int) -> int:
    """From 1 up, since 0 marks an unused row."""
    return value + REACH + 1


def _key(x: int, y: int) -> int:
    return _coordinate(x) * 256 + _coordinate(y)


_PARSED: Final[dict[str, tuple[int, int, str]]] = {}


def _parse(move: str) -> tuple[int, int, str]:
    """A placement's square, quarter turns and letter, if it names one."""
    if move not in _PARSED:
        words = move.split()
        x, y = words[1].split(",")
        _PARSED[move] = (_key(int(x), int(y)), int(words[2]) // 90, "".join(words[3:]))
    return _PARSED[move]
