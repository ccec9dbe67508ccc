"""How `tablee bench` measures this game."""

from collections.abc import Callable
from typing import Final

from tablee.core.rng import seeded
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.setup import Setup
from tablee.games.carcassonne.rules.options import ADDITIONS, default_options
from tablee.games.carcassonne.state import Carcassonne

# As its peers are measured.
PLAYERS: Final = 2


def _thousand_decisions(additions: bool) -> Callable[[], None]:
    options = default_options(PLAYERS) | dict.fromkeys(ADDITIONS, additions)
    setup, rng = Setup("carcassonne", 1, PLAYERS, options, ADDITIONS), seeded(0)
    games = [Carcassonne(setup)]

    def play() -> None:
        """Goes on where it stopped, so that every stage of a game counts alike."""
        decisions = 0
        while decisions < 1000:
            state = games[0]
            actor = state.actor()
            if actor == NOBODY:
                games[0] = Carcassonne(setup)
            else:
                decisions += actor != CHANCE
                move = state.draw(rng) if actor == CHANCE else state.random_move(actor, rng)
                state.apply(actor, move)

    return play


BENCHMARKS: Final = {
    "1,000 random decisions": _thousand_decisions(False),
    "the same with every addition": _thousand_decisions(True),
}
