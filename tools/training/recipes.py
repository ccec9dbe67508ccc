"""How each game's model is trained."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tablee.core.data import Data
from tablee.core.tactics import Tactics
from tablee.games.aztec.bot.tactics import AztecTactics
from tablee.games.carcassonne.bot.tactics import CarcassonneTactics

Table = tuple[int, Data]


@dataclass(frozen=True)
class Recipe:
    # Played in turn.
    tables: list[Table]
    generations: int
    games: int
    # The generations whose games are learned from, the latest included.
    memory: int
    # How far a position's target looks past the next position, from 0 to 1: TD(λ)'s λ.
    decay: float
    # The share of turns that try a second-best plan, and of decisions whose moves are compared.
    exploring: float
    probing: float = 0.0
    # How many times each generation is studied: more where games take long to play.
    lessons: int = 2
    # Makes the tactics that play in practice, if they are not the game's own.
    sparring: Callable[[], Tactics] | None = None


_ADDITIONS = {"inns": True, "traders": True, "river": True, "abbot": True}
_DARK_CAST = "witch tax_collector wizard emperor abbot alchemist navigator diplomat"
_DARK = {f"rank{rank}": name for rank, name in enumerate(_DARK_CAST.split(), 1)}
_STARRED = "lighthouse armory museum poor_house bell_tower quarry factory park hospital throne_room"
_DARK_ODD = {rank: name for rank, name in _DARK.items() if rank[-1] in "1357"}
_DARK_EVEN = {rank: name for rank, name in _DARK.items() if rank[-1] in "2468"}

RECIPES = {
    "carcassonne": Recipe(
        [
            *[(2, {})] * 38,
            *[(3, {}), (3, {}), (3, {"farmers": False}), (4, {}), (4, {}), (5, {})],
            *[(2, _ADDITIONS), (3, {"inns": True, "traders": True}), (2, {"abbot": True})],
            (2, {"inns": True}),
        ],
        generations=60,
        games=720,
        memory=5,
        decay=0.72,
        exploring=0.04,
        lessons=1,
        sparring=partial(CarcassonneTactics, looks=5, hunch_reach=2.0),
    ),
    "citadels": Recipe(
        [
            *[(4, {})] * 7,
            *[(2, {}), (3, {}), (5, {}), (6, {}), (7, {})],
            (4, {**_DARK, "add_districts": _STARRED.split()}),
            (5, {**_DARK_ODD, "rank9": "artist"}),
            (6, {**_DARK_EVEN, "rank9": "queen", "add_districts": _STARRED.split()}),
            (3, _DARK),
        ],
        generations=30,
        games=3360,
        memory=8,
        decay=0.55,
        exploring=0.02,
        probing=0.2,
    ),
    "pillars": Recipe(
        [*[(4, {})] * 4, (3, {}), (2, {})],
        generations=14,
        games=1200,
        memory=12,
        decay=0.4,
        exploring=0.03,
        probing=0.12,
    ),
    "aztec": Recipe(
        [
            *[(4, {})] * 5,
            *[(3, {}), (3, {}), (5, {}), (6, {})],
            *[(4, {"bluff": "same_count"}), (5, {"stone_cost": 2}), (4, {"stone_cost": 3})],
        ],
        generations=6,
        games=720,
        memory=10,
        decay=0.4,
        exploring=0.0,
        probing=1.0,
        # A bluffer that trains against itself goes round in circles. This one learns to beat plain
        # players, and the search then learns to beat both.
        sparring=partial(AztecTactics, by_thumb=1.0, habits=1.0),
    ),
}
