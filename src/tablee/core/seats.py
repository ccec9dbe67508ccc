"""Who may stand where a seat's number is expected."""

from typing import Final

CHANCE: Final = -1
SPECTATOR: Final = -2
NOBODY: Final = -3
MOST_SEATS: Final = 8
