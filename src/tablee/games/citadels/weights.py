from typing import Final

WEIGHTS: Final[list[float]] = [1.0] + [0.0] * 50
