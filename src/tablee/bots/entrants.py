"""Bots named by text: a level, or `module:Class`, with an optional `@seconds`."""

import inspect
import math
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import cast

from tablee.bots.levels import LEVELS, Bot, bot
from tablee.core.errors import BadSetup, quote


def make_bot(entrant: str, seed: int, seconds: float | None) -> Bot:
    """A user's class is given `seed` and `seconds` only if its constructor names them."""
    maker, own_seconds = find_entrant(entrant)
    offered = {"seed": seed, "seconds": own_seconds or seconds}
    wanted = inspect.signature(maker).parameters
    return maker(**{key: value for key, value in offered.items() if key in wanted and value})


def find_entrant(entrant: str) -> tuple[Callable[..., Bot], float | None]:
    """What makes the bot, and its own thinking time if it has one. Raises BadSetup."""
    name, timed, time = entrant.partition("@")
    seconds = _seconds(time) if timed else None
    if name in LEVELS:
        return partial(bot, name), seconds
    module, colon, attribute = name.partition(":")
    if not colon:
        raise BadSetup("unknown_entrant", entrant=quote(name), allowed=LEVELS)
    # An installed command, unlike `python`, does not look in the current folder.
    if os.curdir not in sys.path:
        sys.path.append(os.curdir)
    try:
        maker = getattr(import_module(module), attribute)
    except Exception as error:  # A user's module may raise anything.
        raise BadSetup("entrant_not_found", entrant=quote(name), cause=describe(error)) from error
    if not callable(maker) or (inspect.isclass(maker) and not hasattr(maker, "choose")):
        raise BadSetup("entrant_not_a_bot", entrant=quote(name))
    return cast("Callable[..., Bot]", maker), seconds


def describe(error: BaseException) -> str:
    """An error, on one printable line."""
    text = " ".join(f"{type(error).__name__}: {error}".split())
    return "".join(letter if letter.isprintable() else "?" for letter in text[:300])


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise BadSetup("bad_seconds", seconds=quote(text))
    return seconds
