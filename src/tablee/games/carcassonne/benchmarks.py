"""How `tablee bench` measures this game."""

from typing import Final

# As its peers are measured.
PLAYERS: Final = 2
