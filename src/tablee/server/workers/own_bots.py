"""The owner's bots, as a worker process runs them."""

from functools import cache

from tablee.bots.entrants import describe, find_entrant
from tablee.bots.levels import Bot
from tablee.core.errors import BadSetup
from tablee.core.game import Game
from tablee.core.rng import seeded
from tablee.core.state import State


@cache
def _built(entrant: str, seconds: float) -> Bot:
    return find_entrant(entrant).make(1 + seeded(None).word(), seconds)


def load(entrant: str, seconds: float, _: float) -> str | None:
    """Why the bot cannot be built, if so."""
    try:
        _built(entrant, seconds)
    except BadSetup as refusal:
        return refusal.message()
    except (Exception, SystemExit) as error:  # The owner's code may raise anything.
        return describe(error)
    return None


def choose(entrant: str, seconds: float, sample: State, seat: int, _: float) -> str:
    """The move is checked on a copy, since the bot may have played on in its own."""
    game = Game(sample.copy(), sample, seeded(None), False)
    return sample.check(seat, str(_built(entrant, seconds).choose(game, seat))).text
