"""The evaluation's weights, one per feature, as fitted by self-play."""

from typing import Final

# python bench/fit_weights.py aztec --players 4 --games 8000  # noqa: E501, RUF100
WEIGHTS: Final[list[float]] = [
    0.923,
    0.928,
    -0.421,
    -0.066,
    0.134,
    0.638,
    -1.833,
    0.489,
    0.108,
    -0.26,
    -0.076,
    0.068,
    0.084,
    0.045,
    0.003,
    -0.792,
    0.281,
    -0.112,
    -0.014,
]
