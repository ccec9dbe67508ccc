"""What is settled before the first move."""

from typing import Final

from tablee.core.data import Data


class Setup:
    """A game's name, the version of its rules, the seats and every option, all checked."""

    def __init__(
        self, game: str, version: int, players: int, options: Data, additions: tuple[str, ...]
    ) -> None:
        self.game: Final = game
        self.version: Final = version
        self.players: Final = players
        self.options: Final = options
        self.additions: Final = additions

    def __reduce__(self) -> tuple[object, ...]:
        return (Setup, (self.game, self.version, self.players, self.options, self.additions))
