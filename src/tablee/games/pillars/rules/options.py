"""The options: their defaults and their checks."""

from tablee.core.data import Data
from tablee.core.options import flag


def default_options(players: int) -> Data:
    return {"dm": False}


def check_options(players: int, options: Data) -> Data:
    return {"dm": flag("dm", options["dm"])}
