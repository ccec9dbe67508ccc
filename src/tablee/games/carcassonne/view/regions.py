"""Cities, roads, monasteries and fields as the screen shows them. A move changes few of them."""

from typing import Any

from mypy_extensions import i64

from tablee.core.parts import Parts
from tablee.games.carcassonne.rules.additions.traders import goods_in, has_pig
from tablee.games.carcassonne.rules.faces import FIELD
from tablee.games.carcassonne.rules.narration import region_of
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import (
    completed_cities,
    majority,
    points_if,
    points_of,
    tiles_counted,
)
from tablee.games.carcassonne.view.completion import Completion
from tablee.games.carcassonne.view.types import Floor, HeldRegion


def unclaimed_region(position: Position, root: i64, parts: Parts) -> Any:
    """They are many, so this gives their figures alone. A region changes by gaining a tile."""
    key = ("unclaimed", root, tiles_counted(position.board, root))
    return parts.find(key) or parts.keep(key, region_of(position, root))


def held_region(position: Position, root: i64, completion: Completion, parts: Parts) -> Any:
    board = position.board
    is_field = board.feature(root) == FIELD
    # Where the river will go is beyond the search.
    is_open = not is_field and not board.complete(root) and not position.river_flows()
    completable = completion.is_possible(root) if is_open else None
    followers = position.followers.count_in(root, board.regions)
    counts = [int(count) for count in followers]
    seats = range(position.players if position.variant.traders else 0)
    pigs = [seat for seat in seats if has_pig(position, seat, root)]
    cities = len(completed_cities(board, root)) if is_field else 0
    key = ("held", root, tiles_counted(board, root), cities, completable, *counts, *pigs)
    if found := parts.find(key):
        return found
    traders = position.variant.traders
    region: HeldRegion = {
        **region_of(position, root),
        "followers": counts,
        "leaders": majority(followers),
        "goods": goods_in(board, root) if traders else [],
        "pigs": pigs,
        "with_pig": points_of(position, root, pig=True) if traders and is_field else None,
        "completable": completable,
        "once_complete": _once_complete(position, root) if completable else None,
    }
    return parts.keep(key, region)


def _once_complete(position: Position, root: i64) -> Floor:
    """A floor to what an open city, road or monastery will pay once it is completed."""
    board = position.board
    tiles = tiles_counted(board, root)
    # A lone tile's openings face different squares. Later, one tile may close them all.
    tiles += board.regions.openings(root) if board.tiles_in(root) == 1 else 1
    points = points_if(position, root, tiles, complete=True)
    return {"tiles": tiles, "each": points // (tiles + board.pennants_in(root)), "points": points}
