"""Checks of an option's value, each of which refuses it by the option's name."""

import json
import operator
from collections.abc import Sequence
from typing import SupportsIndex, TypeVar, cast

from tablee.core.errors import BadSetup, quote_value

T = TypeVar("T")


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
