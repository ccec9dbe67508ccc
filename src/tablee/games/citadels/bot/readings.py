"""What anyone can read of a round's draft, worked out once for all the trials of a search."""

from typing import Final, final

from tablee.games.citadels.bot.characters import pick_odds
from tablee.games.citadels.bot.risks import Risks
from tablee.games.citadels.bot.situation import scores_of
from tablee.games.citadels.rules.position import Position


@final
class Readings:
    """The position must stay as it is for as long as these are used."""

    def __init__(self, position: Position) -> None:
        self.position: Final = position
        # By seat, from `drafting.learned_odds`; empty until asked for.
        self.learned: Final[dict[int, list[float]]] = {}
        self._obvious: list[list[float]] = []
        self._scores: list[int] = []
        self._risks: Final[dict[int, Risks]] = {}

    def fit(self, position: Position) -> bool:
        then, now = self.position.round, position.round
        return then.number == now.number and then.face_up == now.face_up and len(then.drafted) > 0

    def scores(self) -> list[int]:
        self._scores = self._scores or scores_of(self.position)
        return self._scores

    def obvious(self) -> list[list[float]]:
        """By seat and rank, how readily a plain player picks each character."""
        if not self._obvious:
            self._obvious = [pick_odds(self.position, at) for at in range(self.position.players)]
        return self._obvious

    def risks(self, seat: int, handed: int) -> Risks:
        key = handed * self.position.players + seat
        risks = self._risks.get(key)
        if risks is None:
            risks = Risks(self.position, seat, handed, self.scores(), self.obvious())
            self._risks[key] = risks
        return risks
