"""Squares, sides and half-sides. X grows to the east, and y to the south."""

from typing import Final

from mypy_extensions import i64

SIDES: Final = ["N", "E", "S", "W"]
HALF_SIDES: Final = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"]

# A square is one number, so that squares sort by x and then by y.
_SPAN: Final = 256
_MIDDLE: Final = 128
SQUARES: Final = _SPAN * _SPAN
# With every tile in one row, no square beside them would lie further from the first.
REACH: Final = _MIDDLE - 1
NO_SQUARE: Final = -1
_WRAP: Final = 32
WRAPPED_SQUARES: Final = _WRAP * _WRAP


def square_at(x: i64, y: i64) -> i64:
    return (x + _MIDDLE) * _SPAN + y + _MIDDLE


def x_of(square: i64) -> i64:
    return square // _SPAN - _MIDDLE


def y_of(square: i64) -> i64:
    return square % _SPAN - _MIDDLE


def wrapped(square: i64) -> i64:
    """Its number on a map so small that it wraps around, though few games reach across it."""
    return (square >> 8 & _WRAP - 1) * _WRAP + (square & _WRAP - 1)


def beside(square: i64, side: i64) -> i64:
    if side == 0:
        return square - 1
    if side == 1:
        return square + _SPAN
    return square + 1 if side == 2 else square - _SPAN


def around(square: i64) -> list[int]:
    """The eight squares that touch it."""
    return [square + x * _SPAN + y for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def opposite(side: i64) -> i64:
    return side ^ 2


def facing(half_side: i64) -> i64:
    """The half-side across the border: NNW meets SSW, and NNE meets SSE."""
    return half_side ^ 5


def touching(one: i64, other: i64) -> bool:
    """Whether `other` is one of the eight squares around `one`."""
    apart = one - other if one > other else other - one
    return apart == 1 or _SPAN - 1 <= apart <= _SPAN + 1
