"""Four board games as a library: start one with `new`, and let a `bot` choose."""

from tablee import envs
from tablee.bots import Choice, analyse, bot
from tablee.core.errors import BadRecord, BadSetup, IllegalMove
from tablee.core.game import Game
from tablee.core.move import Move
from tablee.core.seats import CHANCE
from tablee.games import load, new

__all__ = [
    "CHANCE",
    "BadRecord",
    "BadSetup",
    "Choice",
    "Game",
    "IllegalMove",
    "Move",
    "analyse",
    "bot",
    "envs",
    "load",
    "new",
]
