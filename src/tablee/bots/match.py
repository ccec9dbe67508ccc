"""Who plays which game of a match, and on which deal."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

from tablee.bots.entrants import find_entrant
from tablee.core.data import Data
from tablee.core.errors import BadSetup
from tablee.games import rules_of

# Enough batches for a smooth progress bar, and few enough that sending them costs nothing.
_BATCHES = 200
# A longer round robin is played only if that many games are asked for.
_LONGEST_ROUND = 10_000


@dataclass(frozen=True)
class Match:
    game: str
    entrants: tuple[str, ...]
    players: int
    options: Data
    games: int
    seed: int
    seconds: float | None
    keeps_records: bool = False
    # Tells a cluster's workers, which outlive a match, that their kept bots are of another.
    run: str = field(default_factory=secrets.token_hex)

    @property
    def round_robin(self) -> bool:
        return len(self.entrants) > self.players

    def deal_of(self, number: int) -> int:
        """A round robin plays each deal once for every rotation of the seats."""
        return number // self.players if self.round_robin else number

    def table_of(self, number: int) -> list[int]:
        """The entrants of that game."""
        tables = _tables(len(self.entrants), self.players)
        lap, index = divmod(self.deal_of(number), len(tables))
        # Rotations keep everyone's neighbours, so every other round sits the other way round.
        return list(tables[index][:: -1 if self.round_robin and lap % 2 else 1])

    def timed(self) -> bool:
        return self.seconds is not None or any(find_entrant(each).seconds for each in self.entrants)

    def batches(self) -> list[range]:
        size = max(1, self.games // _BATCHES)
        return [range(self.games)[first : first + size] for first in range(0, self.games, size)]


def planned(
    game: str,
    bots: Sequence[str],
    players: int | None,
    options: Data,
    games: int,
    seed: int,
    seconds: float | None,
) -> Match:
    """Raises BadSetup now, rather than in every game."""
    rules = rules_of(game)
    if players is None:
        players = rules.players[0] if len(bots) > rules.players[-1] else len(bots)
    rules.setup(players, options)
    for entrant in bots:
        find_entrant(entrant)
    if len(bots) > players:
        a_round = math.comb(len(bots), players) * players
        if a_round > max(games, _LONGEST_ROUND):
            raise BadSetup("round_too_long", games=a_round)
        games = math.ceil(games / a_round) * a_round
    entrants = (*bots, *[bots[-1]] * (players - len(bots)))
    return Match(game, entrants, players, options, games, seed, seconds)


@lru_cache(maxsize=1)
def _tables(entrants: int, players: int) -> list[tuple[int, ...]]:
    return list(combinations(range(entrants), players))
