"""Who holds which character: the drafts that fit what a seat knows, each with its likelihood."""

from typing import Final, final

from tablee.core.rng import Rng
from tablee.games.citadels.bot.characters import draft_likelihood
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.rounds import Round
from tablee.games.citadels.rules.sampling import redraw_characters

# Drafts are looked for: so many at first, and more for each world, until so many bring no new one.
_FIRST_LOOKS: Final = 24
_LATER_LOOKS: Final = 2
_ENOUGH: Final = 48
# A step round a circle that never falls in line, so that a few worlds meet every likely draft.
_STRIDE: Final = 0.618034


@final
class Drafts:
    def __init__(self, viewer: int, odds: list[list[float]], rng: Rng) -> None:
        self._viewer: Final = viewer
        self._odds: Final = odds
        self._known: Final[set[int]] = set()
        self._rounds: Final[list[Round]] = []
        self._likelihoods: Final[list[float]] = []
        self._total = 0.0
        self._fruitless = 0
        self._depth = rng.fraction()

    def deal(self, world: Position, rng: Rng) -> None:
        """Gives a sample the next draft."""
        for _ in range(_LATER_LOOKS if self._rounds else _FIRST_LOOKS):
            if self._fruitless < _ENOUGH:
                self._note(world)
                redraw_characters(world, self._viewer, rng)
        self._depth = (self._depth + _STRIDE) % 1.0
        left, index = self._depth * self._total, 0
        while index + 1 < len(self._rounds) and left >= self._likelihoods[index]:
            left -= self._likelihoods[index]
            index += 1
        world.round = self._rounds[index].copy()

    def _note(self, world: Position) -> None:
        key = 0
        for rank in world.round.drafted:
            key = 16 * key + rank
        self._fruitless = self._fruitless + 1 if key in self._known else 0
        if self._fruitless == 0:
            self._known.add(key)
            self._rounds.append(world.round.copy())
            self._likelihoods.append(draft_likelihood(world, self._odds, self._viewer))
            self._total += self._likelihoods[-1]
