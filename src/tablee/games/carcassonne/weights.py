from typing import Final

WEIGHTS: Final[list[float]] = [0.0] * 156
