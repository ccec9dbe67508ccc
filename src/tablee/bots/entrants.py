"""Bots named by text: a level or `module:Class`, then any `(name=value, …)` and `@seconds`."""

import inspect
import json
import math
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import cast

from tablee.bots.levels import LEVELS, Bot, bot
from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote

_ENTRANT = re.compile(r"([^(@]*)(?:\((.*)\))?(?:@(.*))?", re.DOTALL)
# Only a comma before another name ends a value, so that a value may hold commas.
_NEXT_ARGUMENT = re.compile(r",(?=\s*\w+\s*=)")


@dataclass(frozen=True)
class Entrant:
    maker: Callable[..., Bot]
    # None if it was written without brackets.
    arguments: Data | None
    seconds: float | None

    def make(self, seed: int, seconds: float | None) -> Bot:
        return self.maker(**self.keywords(seed, seconds))

    def keywords(self, seed: int, seconds: float | None) -> Data:
        """A user's class is given `seed` and `seconds` only if its constructor names them."""
        offered = {"seed": seed, "seconds": self.seconds or seconds}
        wanted = inspect.signature(self.maker).parameters
        given = {key: value for key, value in offered.items() if key in wanted and value}
        return given | (self.arguments or {})


def find_entrant(text: str) -> Entrant:
    """Raises BadSetup."""
    parts = _ENTRANT.fullmatch(text)
    if parts is None:
        raise BadSetup("entrant_arguments", entrant=quote(text))
    name, listed, time = parts.groups()
    arguments = None if listed is None else _arguments(listed, text)
    entrant = Entrant(_maker(name), arguments, None if time is None else _seconds(time))
    if arguments is not None:
        try:
            inspect.signature(entrant.maker).bind(**entrant.keywords(1, 1.0))
        except TypeError as error:
            cause = describe(error)
            raise BadSetup("entrant_not_found", entrant=quote(name), cause=cause) from None
    return entrant


def _maker(name: str) -> Callable[..., Bot]:
    if name in LEVELS:
        return partial(bot, name)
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
    return cast("Callable[..., Bot]", maker)


def _arguments(listed: str, entrant: str) -> Data:
    """Each value is JSON, or else plain text."""
    arguments: Data = {}
    for pair in _NEXT_ARGUMENT.split(listed) if listed.strip() else []:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals or not name.isidentifier():
            raise BadSetup("entrant_arguments", entrant=quote(entrant))
        try:
            arguments[name] = json.loads(value)
        except (ValueError, RecursionError):
            arguments[name] = value
    return arguments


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
