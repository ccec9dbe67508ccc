"""The options: their defaults, their checks, and what they put on the table."""

from functools import cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tablee.core.data import Data
from tablee.core.errors import BadSetup
from tablee.core.options import flag, one_of
from tablee.games.carcassonne.rules.additions.tiles import INNS, RIVER, TRADERS
from tablee.games.carcassonne.rules.components import (
    ABBOT,
    BASE,
    BIG,
    BUILDER,
    LETTERS,
    PIG,
    SPRING,
    START_TILE,
    TILE_KINDS,
    TILES,
)
from tablee.games.carcassonne.rules.faces import face_of

ADDITIONS: Final = ("inns", "traders", "river", "abbot")
MOST_PLAYERS: Final = 6


def default_options(players: int) -> Data:
    base: Data = {"farmers": True, "two_tile_city": 4, "hand": 1, "aids": True}
    return base | dict.fromkeys(ADDITIONS, False)


def check_options(players: int, options: Data) -> Data:
    checked: Data = {
        "farmers": flag("farmers", options["farmers"]),
        "two_tile_city": one_of("two_tile_city", options["two_tile_city"], (4, 2)),
        "hand": one_of("hand", options["hand"], (1, 2, 3)),
        "aids": flag("aids", options["aids"]),
    }
    for addition in ADDITIONS:
        # The first test spares a base game four calls.
        checked[addition] = options[addition] is not False and flag(addition, options[addition])
    if players == MOST_PLAYERS and not checked["inns"]:
        raise BadSetup("sixth_seat", option="inns")
    return checked


class Variant:
    """What the options put on the table. Every game with the same additions shares one."""

    def __init__(self, inns: bool, traders: bool, river: bool, abbot: bool, pig: bool) -> None:
        self.inns: Final = inns
        self.traders: Final = traders
        self.river: Final = river
        self.abbot: Final = abbot
        self.pig: Final = pig
        # Those that each seat has beside its followers, in the order in which moves are listed.
        self.figures: Final = [BIG] * inns + [BUILDER] * traders + [PIG] * pig + [ABBOT] * abbot
        tiles = BASE + INNS * inns + TRADERS * traders + RIVER * river
        box = {tile.letter: tile.copies for tile in tiles}
        for tile in TILES:
            if abbot and tile.garden_of in box:
                box[tile.garden_of] -= tile.copies
                box[tile.letter] = tile.copies
        self.start: Final = SPRING if river else START_TILE
        if river:
            box[LETTERS[START_TILE]] -= 1
        # The kinds of tile in play, and the copies of every kind up to the last of those.
        self.kinds: Final = [tile for tile in range(TILE_KINDS) if box.get(LETTERS[tile])]
        self.copies: Final = vec[i64]([box.get(name, 0) for name in LETTERS[: self.kinds[-1] + 1]])
        self.tiles: Final = sum(box.values())
        self.segments: Final = sum(
            len(face_of(tile, 0).segments) * box[LETTERS[tile]] for tile in self.kinds
        )
        # All the tiles in one row have this many squares beside them.
        self.slots: Final = 2 * self.tiles + 2

    def __reduce__(self) -> tuple[object, ...]:
        return (_variant, (self.inns, self.traders, self.river, self.abbot, self.pig))


@cache
def _variant(inns: bool, traders: bool, river: bool, abbot: bool, pig: bool) -> Variant:
    return Variant(inns, traders, river, abbot, pig)


def variant_of(options: Data) -> Variant:
    pig = options["traders"] and options["farmers"]
    return _variant(options["inns"], options["traders"], options["river"], options["abbot"], pig)
