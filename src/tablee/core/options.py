"""Checks of an option's value, each of which refuses it by the option's name."""

import json
import operator
from collections import Counter
from collections.abc import Sequence
from typing import SupportsIndex, TypeVar, cast

from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote_value
from tablee.core.seats import MOST_SEATS

T = TypeVar("T")

# The most entries in an option's list, where the game's pieces set no lower limit.
LONGEST_LIST = 1000


def whole(value: object) -> int | None:
    """The integer that `value` is, NumPy's included; None for anything else, booleans too."""
    if isinstance(value, bool):
        return None
    try:
        return operator.index(cast("SupportsIndex", value))
    except TypeError:
        return None


def one_of(option: str, value: object, allowed: Sequence[T]) -> T:
    number = whole(value)
    given = value if number is None else number
    for choice in allowed:
        if type(given) is type(choice) and given == choice:
            return choice
    listed = [choice if isinstance(choice, str) else json.dumps(choice) for choice in allowed]
    raise BadSetup("bad_option", option=option, value=quote_value(value), allowed=listed)


def flag(option: str, value: object) -> bool:
    return one_of(option, value, (True, False))


def between(option: str, value: object, least: int, most: int) -> int:
    number = whole(value)
    if number is None or not least <= number <= most:
        raise BadSetup(
            "option_range", option=option, value=quote_value(value), least=least, most=most
        )
    return number


def within_limits(stored: Data) -> Data:
    """A stored game's options, whose lists may be of any length."""
    return {option: _thinned(value) for option, value in stored.items()}


def _thinned(value: object) -> object:
    """Only a list to deal from can be too long. It keeps its odds, and every deal that it gave."""
    if not isinstance(value, list) or len(value) <= LONGEST_LIST:
        return value
    if not all(isinstance(entry, str) for entry in value):
        return value
    copies = Counter(value)
    room = max(0, LONGEST_LIST - MOST_SEATS * len(copies))
    return [
        entry
        for entry, count in copies.items()
        for _ in range(max(min(count, MOST_SEATS), count * room // len(value)))
    ]
