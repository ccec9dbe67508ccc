"""The reveal: who lied, who judged well, and the stones and artefacts that follow."""

from typing import Final, final

from tablee.games.aztec.rules.components import Face
from tablee.games.aztec.rules.events import Outcome, Verdict
from tablee.games.aztec.rules.moves import Vote
from tablee.games.aztec.rules.options import Variant

# What a card shows about its seat.
HONEST: Final = 0
BLUFFED: Final = 1
CAUGHT: Final = 2
VERDICT_NAMES: Final[list[Verdict]] = ["honest", "bluffed", "caught"]

# What it shows about a vote on it.
RIGHTLY_BELIEVED: Final = 0
WRONGLY_BELIEVED: Final = 1
RIGHTLY_ACCUSED: Final = 2
WRONGLY_ACCUSED: Final = 3
OUTCOME_NAMES: Final[list[Outcome]] = [
    "rightly_believed",
    "wrongly_believed",
    "rightly_accused",
    "wrongly_accused",
]

ACCUSERS_FOR_ARTEFACTS: Final = 2


@final
class Play:
    """One seat's part in a revealed round."""

    def __init__(self, card: Face, claim: Face, vote: Vote, accusers: int, held: int) -> None:
        self.card: Final = card
        self.claim: Final = claim
        self.vote: Final = vote
        self.accusers: Final = accusers
        # Its stones at the reveal.
        self.held: Final = held

    def verdict(self) -> int:
        if self.claim is self.card:
            return HONEST
        return CAUGHT if self.accusers > 0 else BLUFFED

    def kept(self) -> Face:
        return self.card if self.verdict() == CAUGHT else self.claim

    def __reduce__(self) -> tuple[object, ...]:
        return (Play, (self.card, self.claim, self.vote, self.accusers, self.held))


class Aftermath:
    """How a round ended: who discarded and, by colour, each curse's victim and stones."""

    def __init__(self, discarded: list[int], victims: list[int], curses: list[int]) -> None:
        self.discarded: Final = discarded
        self.victims: Final = victims
        self.curses: Final = curses

    def __reduce__(self) -> tuple[object, ...]:
        return (Aftermath, (self.discarded, self.victims, self.curses))


def vote_outcome(accuses: bool, honest: bool) -> int:
    if accuses:
        return WRONGLY_ACCUSED if honest else RIGHTLY_ACCUSED
    return RIGHTLY_BELIEVED if honest else WRONGLY_BELIEVED


def outcome_of(plays: list[Play], voter: int) -> int:
    vote = plays[voter].vote
    return vote_outcome(vote.accuses, plays[vote.target].verdict() == HONEST)


def gives(held: int, variant: Variant) -> bool:
    """Whether a stone that this seat owes reaches its receiver."""
    return held > 0 or variant.supply_pays_for_empty_giver


def voter_receives(outcome: int, target_held: int, variant: Variant) -> bool:
    """A fooled believer gets a stone from the supply; a wrong accuser, from the accused."""
    if outcome == WRONGLY_ACCUSED:
        return gives(target_held, variant)
    return outcome == WRONGLY_BELIEVED


def accuser_earns_artefact(plays: list[Play], voter: int) -> bool:
    accused = plays[plays[voter].vote.target]
    return outcome_of(plays, voter) == RIGHTLY_ACCUSED and (
        accused.accusers >= ACCUSERS_FOR_ARTEFACTS
    )


def artefacts_earned(plays: list[Play], seat: int) -> int:
    return int(plays[seat].verdict() == BLUFFED) + int(accuser_earns_artefact(plays, seat))


def settled_stones(plays: list[Play], seat: int, variant: Variant) -> int:
    """A seat pays only from what it held at the reveal, and no debt remains."""
    play = plays[seat]
    outcome = outcome_of(plays, seat)
    owed = int(outcome == RIGHTLY_ACCUSED)
    due = int(voter_receives(outcome, plays[play.vote.target].held, variant))
    verdict = play.verdict()
    if verdict == HONEST:
        owed += play.accusers
    elif verdict == CAUGHT:
        due += 1
        for voter in plays:
            if voter.vote.accuses and voter.vote.target == seat and gives(voter.held, variant):
                due += 1
    return max(0, play.held - owed) + due
