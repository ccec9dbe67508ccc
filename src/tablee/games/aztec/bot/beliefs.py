"""Reading the table: who tends to lie or to accuse, and how likely a claim is to be a lie."""

from typing import Final

from tablee.core.arithmetic import exp
from tablee.core.seats import SPECTATOR
from tablee.games.aztec.bot.prospects import claim_worths
from tablee.games.aztec.rules.components import FACES, Face
from tablee.games.aztec.rules.position import Position

# A habit is first taken to be the usual one, which weighs as much as so many rounds of evidence.
_USUAL_LYING: Final = 0.4
_USUAL_ACCUSING: Final = 0.55
_PRIOR_ROUNDS: Final = 1.5
# How fast the urge to lie falls, from the poorest cards to the best.
_STEEPNESS: Final = 2.0
_SLIGHT_CHANCE: Final = 0.03
# A lie that is worth this many points more is told e times as often.
_BLUFF_SPREAD: Final = 0.9
# The share of lies that seek only to look like any card.
_MODEST_LIES: Final = 0.5


class Outlook:
    """One seat's round, as anyone at the table can work it out."""

    def __init__(self, position: Position, seat: int, unseen: list[int]) -> None:
        player = position.seats[seat]
        played = len(position.aftermaths)
        self.duo: Final = player.duo
        self.worths: Final = claim_worths(position, seat)
        self.accusations: Final = sum(int(plays[seat].vote.accuses) for plays in position.reveals)
        self.lying: Final = _habit(player.lies, played, _USUAL_LYING)
        self.accusing: Final = _habit(self.accusations, played, _USUAL_ACCUSING)
        # By face: the share of cards that are poorer, and its share of the lies worth telling.
        self.ranks: Final = [0.0] * len(FACES)
        self.bluffs: Final = [0.0] * len(FACES)
        appeals = [unseen[face.index] * self._appeal(face) for face in FACES]
        for face in position.variant.faces:
            self._place(face, position.variant.claims(face), unseen, appeals)

    def _appeal(self, face: Face) -> float:
        return exp(self.worths[face.index] / _BLUFF_SPREAD)

    def _place(
        self, face: Face, peers: list[Face], unseen: list[int], appeals: list[float]
    ) -> None:
        worth = self.worths[face.index]
        cards = 0
        half_poorer = 0
        appeal = 0.0
        for peer in peers:
            copies = unseen[peer.index]
            cards += copies
            appeal += appeals[peer.index]
            if self.worths[peer.index] <= worth:
                half_poorer += copies if self.worths[peer.index] == worth else 2 * copies
        if cards > 0:
            self.ranks[face.index] = half_poorer / (2 * cards)
            self.bluffs[face.index] = appeals[face.index] / appeal

    def urge_to_lie(self, card: Face, rate: float) -> float:
        """The chance of lying on this card, for a seat that lies at about that rate in all."""
        urge = rate + (0.5 - self.ranks[card.index]) * _STEEPNESS * 4 * rate * (1 - rate)
        return max(_SLIGHT_CHANCE, min(urge, 1 - _SLIGHT_CHANCE))


class Reading:
    """All that is public in a round before its claims, weighed once."""

    def __init__(self, position: Position) -> None:
        self._variant: Final = position.variant
        self._aftermaths: Final = position.aftermaths
        self.unseen: Final = position.unseen_cards(SPECTATOR)
        self.outlooks: Final = [
            Outlook(position, seat, self.unseen) for seat in range(position.players)
        ]
        # By face, how many unseen cards would allow a seat to claim it.
        self._cards_behind: Final = [
            sum(self.unseen[peer.index] for peer in position.variant.claims(face)) for face in FACES
        ]

    def fits(self, position: Position) -> bool:
        """Copies share their list of past rounds, and only the duos were drawn before the first."""
        if position.aftermaths is not self._aftermaths:
            return False
        for seat in range(position.players):
            if position.seats[seat].duo is not self.outlooks[seat].duo:
                return False
        return True

    def chance_of_lie(self, rival: int, claim: Face, own_card: Face) -> float:
        """Bayes' rule, for a judge that holds `own_card`."""
        copies = self.unseen[claim.index] - int(own_card is claim)
        if copies <= 0:
            return 1.0
        if len(self._variant.claims(claim)) == 1:
            return 0.0
        outlook = self.outlooks[rival]
        dealt = copies / self._cards_behind[claim.index]
        truth = dealt * (1 - outlook.urge_to_lie(claim, outlook.lying))
        lie = outlook.lying * self.share_of_lies(rival, claim, copies)
        return lie / (lie + truth)

    def share_of_lies(self, seat: int, claim: Face, copies: int) -> float:
        """How many of the seat's lies are this claim, if so many copies of it are unseen."""
        dealt = copies / max(1, self._cards_behind[claim.index])
        return (1 - _MODEST_LIES) * self.outlooks[seat].bluffs[claim.index] + _MODEST_LIES * dealt

    def suspicion_of(self, seat: int) -> float:
        """How often the seat's rivals accuse, on average."""
        total = 0.0
        for rival in range(len(self.outlooks)):
            if rival != seat:
                total += self.outlooks[rival].accusing
        return total / (len(self.outlooks) - 1)


def _habit(times: int, rounds: int, usual: float) -> float:
    return (times + usual * _PRIOR_ROUNDS) / (rounds + _PRIOR_ROUNDS)
