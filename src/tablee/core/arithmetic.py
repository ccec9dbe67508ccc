"""Floating-point functions that give the same bits on every machine, compiled or not.

The four operations and the square root are exactly specified. The system's `exp` and `log` are
not, and Python's `sum` has changed its rounding, so whatever sways a bot's choice comes from here.
"""

import math
from typing import Final

_FURTHEST: Final = 60.0


def exp(power: float) -> float:
    """Within a millionth for powers up to 10 either way. Those beyond 60 count as 60."""
    small = max(-_FURTHEST, min(power, _FURTHEST)) / 256.0
    grown = 1.0 + small * (1.0 + small * (0.5 + small * (1.0 / 6.0 + small / 24.0)))
    grown = grown * grown * grown * grown
    grown = grown * grown * grown * grown
    grown = grown * grown * grown * grown
    return grown * grown * grown * grown


def log(number: float) -> float:
    """Within a millionth for numbers from 0.0001 to 10,000."""
    root = math.sqrt(math.sqrt(math.sqrt(math.sqrt(math.sqrt(number)))))
    ratio = (root - 1.0) / (root + 1.0)
    square = ratio * ratio
    return 64.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * (0.2 + square / 7.0)))


def total(values: list[float]) -> float:
    added = 0.0
    for value in values:
        added += value
    return added
