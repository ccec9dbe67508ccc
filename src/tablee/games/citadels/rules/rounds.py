"""What lasts for a round, and what lasts for a turn."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.components import HIGHEST_RANK, Building, Character, District
from tablee.games.citadels.rules.events import Part

NO_RANK: Final = 0
LAST_ROUND: Final = 100

# The part of a turn that a seat plays. Those from WITCH_PART on have the action alone.
FULL_PART: Final = 0
RESUMED_PART: Final = 1
WITCH_PART: Final = 2
BEWITCHED_PART: Final = 3
HOSPITAL_PART: Final = 4
PARTS: Final[tuple[Part, ...]] = ("full", "resumed", "witch", "bewitched", "hospital")


def rank_bit(rank: int) -> int:
    return 1 << rank


@final
@mypyc_attr(serializable=True, acyclic=True)
class Round:
    """Sets of ranks are made of `rank_bit`s."""

    def __init__(self, number: int, crown: int) -> None:
        self.number = number
        self.first_picker = crown
        self.face_up = 0
        # Secret: the first face-down rank, then each one picked or dropped; and who holds each.
        self.drafted: list[int] = []
        self.holders = [NOBODY] * (HIGHEST_RANK + 1)
        self.called = NO_RANK
        self.answered = 0
        self.killed = NO_RANK
        self.robbed = NO_RANK
        self.bewitched = NO_RANK
        # Whether the killed character's holder is known, the round being over.
        self.unmasked = False
        # Seats, or NOBODY.
        self.thief = NOBODY
        self.witch = NOBODY
        self.collector = NOBODY
        self.tax_debtor = NOBODY
        self.protected = NOBODY
        self.waiting_queen = NOBODY
        # It would have answered for the killed character, so its silence clears it.
        self.hospital_owner = NOBODY

    def copy(self) -> "Round":
        twin = Round.__new__(Round)
        twin.number = self.number
        twin.first_picker = self.first_picker
        twin.face_up = self.face_up
        twin.drafted = self.drafted.copy()
        twin.holders = self.holders.copy()
        twin.called = self.called
        twin.answered = self.answered
        twin.killed = self.killed
        twin.robbed = self.robbed
        twin.bewitched = self.bewitched
        twin.unmasked = self.unmasked
        twin.thief = self.thief
        twin.witch = self.witch
        twin.collector = self.collector
        twin.tax_debtor = self.tax_debtor
        twin.protected = self.protected
        twin.waiting_queen = self.waiting_queen
        twin.hospital_owner = self.hospital_owner
        return twin

    def is_face_up(self, rank: int) -> bool:
        return self.face_up & rank_bit(rank) != 0

    def has_answered(self, rank: int) -> bool:
        return self.answered & rank_bit(rank) != 0

    def is_settled(self, rank: int) -> bool:
        """Whether everyone knows who holds the rank, if anyone does."""
        if rank == self.killed:
            return self.unmasked or self.has_answered(rank)
        return rank <= self.called


@final
@mypyc_attr(serializable=True, acyclic=True)
class Turn:
    """One seat playing one character. During the deal it only says who is drawing."""

    def __init__(self, seat: int, character: Character, part: int) -> None:
        self.seat = seat
        self.character = character
        self.part = part
        self.acted = part == RESUMED_PART
        self.builds_left = 0
        self.built = 0
        self.spent = 0
        self.power_used = False
        self.income_taken = False
        # The bits of the purple districts used.
        self.purples_used = 0
        self.decorations_left = 0
        self.discarded = 0
        # Cards drawn or stolen that are not yet in the hand, in the order drawn.
        self.drawn: list[District] = []
        self.draws_left = 0
        self.draw_source = ""
        self.keeps_left = 0
        # What a power in several steps is aimed at.
        self.target = NOBODY
        self.building: Building | None = None

    def copy(self) -> "Turn":
        twin = Turn.__new__(Turn)
        twin.seat = self.seat
        twin.character = self.character
        twin.part = self.part
        twin.acted = self.acted
        twin.builds_left = self.builds_left
        twin.built = self.built
        twin.spent = self.spent
        twin.power_used = self.power_used
        twin.income_taken = self.income_taken
        twin.purples_used = self.purples_used
        twin.decorations_left = self.decorations_left
        twin.discarded = self.discarded
        twin.drawn = self.drawn.copy()
        twin.draws_left = self.draws_left
        twin.draw_source = self.draw_source
        twin.keeps_left = self.keeps_left
        twin.target = self.target
        twin.building = self.building
        return twin

    def aim_at(self, target: int, building: Building | None) -> None:
        self.target = target
        self.building = building

    def at_stake(self) -> Building:
        """The district that is claimed, or in ruins."""
        assert self.building is not None
        return self.building

    def is_short(self) -> bool:
        return self.part >= WITCH_PART
