"""Every move of the game, made once."""

from typing import Final

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.aztec.rules.components import (
    DUOS,
    FACES,
    MOST_ARTEFACT_POINTS,
    MOST_PLAYERS,
    Face,
)


class FaceMove(Move):
    """A duo or a card that is dealt, or a claim."""

    def __init__(self, verb: str, face: Face) -> None:
        super().__init__(f"{verb} {face.text}")
        self.face: Final = face


class Vote(Move):
    def __init__(self, text: str, target: int, *, accuses: bool) -> None:
        super().__init__(text)
        self.target: Final = target
        self.accuses: Final = accuses


class ArtefactDraw(Move):
    def __init__(self, seat: int, points: int) -> None:
        super().__init__(f"artefact {seat} {points}")
        self.points: Final = points


class Answer(Move):
    """To the offer to discard a stone."""


_SEATS: Final = list(range(MOST_PLAYERS))

# Chance, by the seat served and then by what it gets.
DUO_DRAWS: Final = [[FaceMove(f"duo {seat}", duo) for duo in DUOS] for seat in _SEATS]
DEALS: Final = [[FaceMove(f"deal {seat}", face) for face in FACES] for seat in _SEATS]
ARTEFACT_DRAWS: Final = [
    [ArtefactDraw(seat, points) for points in range(MOST_ARTEFACT_POINTS + 1)] for seat in _SEATS
]

TAKES: Final = [FaceMove("take", face) for face in FACES]
ACCUSE: Final = [Vote(f"accuse {seat}", seat, accuses=True) for seat in _SEATS]
BELIEVE: Final = [Vote(f"believe {seat}", seat, accuses=False) for seat in _SEATS]
# Stands for a vote that a seat has not cast yet.
NO_VOTE: Final = Vote("", NOBODY, accuses=False)
RETURN_STONE: Final = Answer("discard")
KEEP_STONE: Final = Answer("keep")
DISCARD_OR_KEEP: Final[list[Move]] = [RETURN_STONE, KEEP_STONE]


def _votes(players: int, voter: int) -> list[Move]:
    return [vote for vote in ACCUSE[:players] + BELIEVE[:players] if vote.target != voter]


# By the number of players, then by voter.
VOTES: Final = [
    [_votes(players, voter) for voter in range(players)] for players in range(MOST_PLAYERS + 1)
]
