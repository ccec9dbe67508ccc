"""Action indices and observations. `docs/engines/carcassonne.md` lays both out."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import u8

from tablee.core.data import Data
from tablee.core.encoding import Encoding, seat_starts
from tablee.core.setup import Setup
from tablee.games.carcassonne.rules.components import FIGURES, GOODS, LETTERS
from tablee.games.carcassonne.rules.faces import FEATURES
from tablee.games.carcassonne.rules.following import may_stand
from tablee.games.carcassonne.rules.geometry import HALF_SIDES, SIDES
from tablee.games.carcassonne.rules.moves import DRAWS
from tablee.games.carcassonne.rules.options import variant_of
from tablee.games.carcassonne.rules.position import STEPS
from tablee.games.carcassonne.view.facts import NEEDS

_SPOTS: Final = [
    "none",
    *[f"city {side}" for side in SIDES],
    *[f"road {side}" for side in SIDES],
    *[f"field {half_side}" for half_side in HALF_SIDES],
    "monastery",
]
_FEATURE_NUMBERS: Final = {name: feature for feature, name in enumerate(FEATURES)}
NEED_CODES: Final = {
    needs: ["-CRFW".index(need) for need in needs]
    for needs in [*NEEDS, "W---", "-W--", "--W-", "---W"]
}
PER_SLOT: Final = 6


def _added_spots(figures: list[int]) -> list[str]:
    spots = [*_SPOTS[1:], "field inner", "garden"]
    added = [
        f"{FIGURES[figure]} {spot}"
        for figure in figures
        for spot in spots
        if may_stand(figure, [str(name) for name in FEATURES].index(spot.split()[0]))
    ]
    return ["field inner", *added, "recall"] if figures else []


class CarcassonneEncoding(Encoding):
    def __init__(self, setup: Setup) -> None:
        variant = variant_of(setup.options)
        spots = _SPOTS + _added_spots(variant.figures)
        self._follower_actions: Final = {f"follower {spot}": at for at, spot in enumerate(spots)}
        self._tile_numbers: Final = {LETTERS[tile]: at for at, tile in enumerate(variant.kinds)}
        self._figures: Final = [FIGURES[figure] for figure in variant.figures]
        self._players: Final[int] = setup.players
        self._hand_size: Final[int] = setup.options["hand"]
        self._kinds: Final[int] = len(variant.kinds)
        self._slots: Final[int] = variant.slots
        # Added to coordinates, so that 0 can mark an unused row.
        self._offset: Final[int] = variant.tiles + 1
        self._per_seat: Final[int] = (
            5 + len(self._figures) + (len(GOODS) + 1 if variant.traders else 0)
        )
        self._per_tile: Final[int] = 8 if self._figures else 7
        self._hand_at: Final[int] = 2 + self._per_seat * setup.players
        self._unseen_at: Final[int] = self._hand_at + self._kinds * self._hand_size
        self._tiles_at: Final[int] = self._unseen_at + self._kinds
        self._slots_at: Final[int] = self._tiles_at + self._per_tile * variant.tiles
        super().__init__(
            actions=len(spots) + self._hand_size * self._slots * 4,
            size=self._slots_at + PER_SLOT * self._slots,
            outcomes=[DRAWS[tile].text for tile in variant.kinds],
            longest=2 * (variant.tiles - 1),
        )
        self._blank: Final = vec[u8]([0] * self.size)
        for at, tile in enumerate(variant.kinds):
            self._blank[self._unseen_at + at] = int(variant.copies[tile])

    def indices(self, view: Data, moves: list[str]) -> list[int]:
        if view["step"] != "place":
            return [self._follower_actions[move] for move in moves]
        frontier: list[list[int]] = view["frontier"]
        slots = {_key(square[0], square[1]): slot for slot, square in enumerate(frontier)}
        hand: list[str] = view["hands"][view["seat"]]
        first = len(self._follower_actions)
        indices: list[int] = []
        for move in moves:
            key, turns, letter = _parse(move)
            held = hand.index(letter) if letter else 0
            indices.append(first + (held * self._slots + slots[key]) * 4 + turns)
        return indices

    def observe(self, view: Data) -> bytearray:
        counts = self._blank[:]
        viewer: int = view["seat"] or 0
        counts[0] = STEPS.index(view["step"])
        counts[1] = view["bag"]
        for seat, at in enumerate(seat_starts(view, 2, self._per_seat)):
            score: int = view["scores"][seat]
            counts[at] = int(seat == view["current"])
            counts[at + 1] = score // 256
            counts[at + 2] = score % 256
            counts[at + 3] = view["supply"][seat]
            counts[at + 4] = len(view["hands"][seat])
            if self._figures:
                for place, count in enumerate(self._additions_of(view, seat)):
                    counts[at + 5 + place] = count
        self._observe_hand(view, counts)
        self._observe_tiles(view["tiles"], counts)
        self._observe_followers(view["followers"], viewer, counts)
        self._observe_frontier(view["frontier"], counts)
        return bytearray(counts)

    def _additions_of(self, view: Data, seat: int) -> list[int]:
        counts = [int(figure in view["figures"][seat]) for figure in self._figures]
        if view["goods"]:
            counts += [view["goods"][seat][goods] for goods in GOODS]
            counts.append(int(view["extra_turn"] and seat == view["current"]))
        return counts

    def _observe_hand(self, view: Data, counts: vec[u8]) -> None:
        seat: int | None = view["seat" if self._hand_size > 1 else "current"]
        hand: list[str] = [] if seat is None else view["hands"][seat]
        for held, letter in enumerate(hand):
            counts[self._hand_at + self._kinds * held + self._tile_numbers[letter]] = 1
        discarded: list[str] = view["discarded"]
        for letter in hand + discarded:
            counts[self._unseen_at + self._tile_numbers[letter]] -= 1

    def _observe_tiles(self, tiles: list[Data], counts: vec[u8]) -> None:
        at = self._tiles_at
        for laid in tiles:
            x: int = laid["x"]
            y: int = laid["y"]
            rotation: int = laid["rotation"]
            tile = self._tile_numbers[laid["tile"]]
            counts[self._unseen_at + tile] -= 1
            counts[at] = 1 + tile
            counts[at + 1] = x + self._offset
            counts[at + 2] = y + self._offset
            counts[at + 3] = rotation // 90
            at += self._per_tile

    def _observe_followers(self, followers: list[Data], viewer: int, counts: vec[u8]) -> None:
        for follower in followers:
            x: int = follower["x"]
            y: int = follower["y"]
            at = self._tiles_at
            while counts[at + 1] != x + self._offset or counts[at + 2] != y + self._offset:
                at += self._per_tile
            seat: int = follower["seat"]
            counts[at + 4] = 1 + (seat - viewer) % self._players
            counts[at + 5] = _FEATURE_NUMBERS[follower["feature"]]
            counts[at + 6] = follower["index"]
            if self._figures:
                counts[at + 7] = FIGURES.index(follower["figure"])

    def _observe_frontier(self, frontier: list[list[Any]], counts: vec[u8]) -> None:
        at = self._slots_at
        for square in frontier:
            x: int = square[0]
            y: int = square[1]
            counts[at] = x + self._offset
            counts[at + 1] = y + self._offset
            for side, code in enumerate(NEED_CODES[square[2]]):
                counts[at + 2 + side] = code
            at += PER_SLOT


def _key(x: int, y: int) -> int:
    return x * 256 + y


_PARSED: Final[dict[str, tuple[int, int, str]]] = {}


def _parse(move: str) -> tuple[int, int, str]:
    """A placement's square, quarter turns and letter, if it names one."""
    parsed = _PARSED.get(move)
    if parsed is None:
        words = move.split()
        x, y = words[1].split(",")
        parsed = _PARSED[move] = (_key(int(x), int(y)), int(words[2]) // 90, "".join(words[3:]))
    return parsed
