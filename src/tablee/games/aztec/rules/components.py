"""Jewels, the faces of the cards, and the game's fixed figures."""

from typing import Final, final

from tablee.games.aztec.rules.events import Colour, Step

FEWEST_PLAYERS: Final = 3
MOST_PLAYERS: Final = 6
ROUNDS: Final = 5
STARTING_STONES: Final = 2
TRIO_POINTS: Final = 2
DUO_POINTS: Final = 1
MOST_ARTEFACT_POINTS: Final = 9

BLUE: Final = 0
RED: Final = 1
YELLOW: Final = 2
COLOURS: Final = 3
COLOUR_LETTERS: Final[list[Colour]] = ["B", "R", "Y"]

# A round's steps. Revealing and the curses need no move.
DUO: Final = 0
DEAL: Final = 1
TAKE: Final = 2
VOTE: Final = 3
ARTEFACT: Final = 4
DISCARD: Final = 5
OVER: Final = 6
STEP_NAMES: Final[list[Step]] = ["duo", "deal", "take", "vote", "artefact", "discard", "over"]


class Jewels:
    """So many jewels of each colour."""

    def __init__(self, blue: int, red: int, yellow: int) -> None:
        self.blue: Final = blue
        self.red: Final = red
        self.yellow: Final = yellow

    @final
    def count(self, colour: int) -> int:
        if colour == BLUE:
            return self.blue
        return self.red if colour == RED else self.yellow

    def plus(self, other: "Jewels") -> "Jewels":
        return Jewels(self.blue + other.blue, self.red + other.red, self.yellow + other.yellow)

    def __reduce__(self) -> tuple[object, ...]:
        return (Jewels, (self.blue, self.red, self.yellow))


class Face(Jewels):
    """The jewels on a card, a claim or a duo. There is one object per face."""

    def __init__(self, index: int, text: str) -> None:
        super().__init__(text.count("B"), text.count("R"), text.count("Y"))
        self.index: Final = index
        self.text: Final = text
        self.size: Final = len(text)

    def __reduce__(self) -> tuple[object, ...]:
        return (face_named, (self.text,))


def _all_faces() -> list[Face]:
    """Two to four jewels of one or two colours, in string order."""
    texts = {
        first * count + second * (size - count)
        for first, second in ("BR", "BY", "RY")
        for size in (2, 3, 4)
        for count in range(size + 1)
    }
    return [Face(index, text) for index, text in enumerate(sorted(texts))]


FACES: Final = _all_faces()
FACE_NAMED: Final = {face.text: face for face in FACES}
DUOS: Final = [face for face in FACES if face.size == 2]
LARGEST_FACE: Final = 4
NO_JEWELS: Final = Jewels(0, 0, 0)
# Stands for a card, claim or duo that a seat does not have yet.
NO_FACE: Final = Face(-1, "")


def face_named(text: str) -> Face:
    return FACE_NAMED[text] if text else NO_FACE
