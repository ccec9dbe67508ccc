"""The steps of a round, in order: each waits for one kind of decision or draw."""

from typing import Final

DEAL_ADVANTAGE: Final = 0
DEAL_CRAFTSMEN: Final = 1
DEAL_RESOURCES: Final = 2
FORESEE: Final = 3
DRAFT: Final = 4
FIRE_AFTER_PURCHASE: Final = 5

DRAW: Final = 6
REVIEW: Final = 7
PLACE: Final = 8
PLACE_FREE: Final = 9

EVENT: Final = 10
BISHOP: Final = 11
THOMAS: Final = 12
FIRE_AFTER_COLLAPSE: Final = 13
TAX: Final = 14
EXEMPTION: Final = 15
FIRE_AT_SHIRING: Final = 16
MARKET: Final = 17
BUILD: Final = 18
OVER: Final = 19

# What a view calls each.
NAMES: Final = [
    *("deal", "deal", "deal", "deal", "draft", "fire"),
    *("draw", "review", "place", "place_free"),
    *("event", "bishop", "thomas", "fire", "tax", "exemption", "fire", "market", "build", "over"),
]


def phase_of(step: int) -> int:
    if step < DRAW:
        return 1
    return 2 if step < EVENT else 3
