"""What one seat holds, and what it has chosen this round."""

from typing import final

from mypy_extensions import mypyc_attr

from tablee.games.aztec.rules.components import NO_FACE, NO_JEWELS, STARTING_STONES, Face, Jewels
from tablee.games.aztec.rules.moves import NO_VOTE, Vote


@final
@mypyc_attr(serializable=True)
class Player:
    def __init__(self) -> None:
        self.duo: Face = NO_FACE
        self.jewels: Jewels = NO_JEWELS
        self.stones = STARTING_STONES
        # The points of each artefact. The list is replaced, never changed, so copies share it.
        self.artefacts: list[int] = []
        self.lies = 0

        self.card: Face = NO_FACE
        self.claim: Face = NO_FACE
        self.vote: Vote = NO_VOTE
        self.artefacts_due = 0
        self.asked_to_discard = False
        self.discards = False

    def end_round(self) -> None:
        self.card = NO_FACE
        self.claim = NO_FACE
        self.vote = NO_VOTE
        self.asked_to_discard = False
        self.discards = False

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.duo = self.duo
        twin.jewels = self.jewels
        twin.stones = self.stones
        twin.artefacts = self.artefacts
        twin.lies = self.lies
        twin.card = self.card
        twin.claim = self.claim
        twin.vote = self.vote
        twin.artefacts_due = self.artefacts_due
        twin.asked_to_discard = self.asked_to_discard
        twin.discards = self.discards
        return twin
