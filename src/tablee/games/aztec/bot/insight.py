"""The learned policy, and what it says of rivals: how each would claim with each card.

Bayes' rule then tells which card lies behind a claim.
"""

from typing import Final, final

from tablee.core.arithmetic import exp
from tablee.core.learned import Menu
from tablee.core.network import Inputs
from tablee.games.aztec.bot import networks
from tablee.games.aztec.bot.beliefs import Reading
from tablee.games.aztec.rules.components import FACES, NO_FACE, Face
from tablee.games.aztec.rules.moves import ACCUSE, BELIEVE, TAKES
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import public_score

# The chance that a seat which has done the same thing 0, 1, 2... times does it out of habit.
_SET_IN_ITS_WAYS: Final = [0.0, 0.4, 0.65, 0.8, 0.9]
_NEVER_QUITE: Final = 1e-4


@final
class Company:
    """Whom the bot takes its rivals for. People do not all reason alike."""

    def __init__(self, *, by_thumb: float, habits: float) -> None:
        # The share of choices that follow a rule of thumb or a hunch, and not the learned policy.
        self.by_thumb = by_thumb
        # How readily it takes a repeated choice for a habit, from 0 to 1.
        self.habits = habits
        # A move that the policy finds so many points worse is played e times less often.
        self.take_whim = 0.15
        self.vote_whim = 0.07

    def habit(self, times: int, rounds: int) -> float:
        return self.habits * _SET_IN_ITS_WAYS[rounds] if times == 0 or times == rounds else 0.0


@final
class Insight:
    """For one round, from what is public before its claims. Each part is worked out on demand."""

    def __init__(self, position: Position, company: Company) -> None:
        self._company: Final = company
        self.reading: Final = Reading(position)
        variant = position.variant
        self._standings: Final = [
            public_score(player, variant) + variant.artefact_worth * len(player.artefacts)
            for player in position.seats
        ]
        # By seat: the doubt that `medium` would have of each claim; by card too, its odds.
        self._doubts: Final = [
            [self._usual_doubt(seat, face) for face in FACES] for seat in range(position.players)
        ]
        self._odds: Final[list[list[float]]] = [[] for _ in range(position.players * len(FACES))]
        self._claimed: Final = [-1.0] * (position.players * len(FACES))

    def _usual_doubt(self, seat: int, face: Face) -> float:
        return self.reading.chance_of_lie(seat, face, NO_FACE)

    def odds(self, position: Position, seat: int, card: Face) -> list[float]:
        """By face, the chance that the seat claims it when it holds that card."""
        known = self._odds[seat * len(FACES) + card.index]
        if not known:
            known = self._odds[seat * len(FACES) + card.index] = self._claims(position, seat, card)
        return known

    def _claims(self, position: Position, seat: int, card: Face) -> list[float]:
        menu, claims = Menu(), position.variant.claims(card)
        self.fill_takes(menu, position, seat, card)
        odds, best, whole = [0.0] * len(FACES), max(menu.values), 0.0
        for index, claim in enumerate(claims):
            odds[claim.index] = exp((menu.values[index] - best) / menu.whim)
            whole += odds[claim.index]
        outlook, lies = self.reading.outlooks[seat], 0.0
        urge = outlook.urge_to_lie(card, outlook.lying)
        for claim in claims:
            share = self.reading.share_of_lies(seat, claim, self.reading.unseen[claim.index])
            by_thumb = (1.0 - urge if claim is card else urge * share) + _NEVER_QUITE
            odds[claim.index] += self._company.by_thumb * (by_thumb * whole - odds[claim.index])
            lies += odds[claim.index] if claim is not card else 0.0
        told = position.seats[seat].lies
        habit = self._company.habit(told, len(position.aftermaths))
        lying = (1.0 - habit) * lies / (lies + odds[card.index]) + (habit if told > 0 else 0.0)
        for claim in claims:
            odds[claim.index] = 1.0 - lying if claim is card else lying * odds[claim.index] / lies
        return odds

    def doubt(self, position: Position, rival: int, own_card: Face) -> float:
        """The chance that the rival's claim is a lie, for a judge that holds `own_card`."""
        claim, unseen = position.seats[rival].claim, self.reading.unseen
        place = rival * len(FACES) + claim.index
        if self._claimed[place] < 0.0:
            claimed = 0.0
            for card in position.variant.claims(claim):
                if unseen[card.index] > 0:
                    claimed += unseen[card.index] * self.odds(position, rival, card)[claim.index]
            self._claimed[place] = claimed
        ways = self._claimed[place]
        if own_card is not NO_FACE:
            ways -= self.odds(position, rival, own_card)[claim.index]
        copies = unseen[claim.index] - int(own_card is claim)
        if copies <= 0:
            return 1.0
        return 1.0 - copies * self.odds(position, rival, claim)[claim.index] / ways

    def fill_takes(self, menu: Menu, position: Position, seat: int, card: Face) -> None:
        outlook, claims = self.reading.outlooks[seat], position.variant.claims(card)
        worths, inputs = outlook.worths, self._situation(position, seat)
        inputs.put(outlook.ranks[card.index])
        inputs.put(float(card.size))
        inputs.put(min(max([worths[face.index] for face in claims]) - worths[card.index], 6.0))
        menu.read(networks.TAKE, inputs)
        menu.whim = self._company.take_whim
        for claim in claims:
            doubt, first = self._doubts[seat][claim.index], networks.LIE
            if claim is card:
                menu.trait(networks.TRUTH)
                menu.trait(networks.TRUTH + 1, doubt)
                menu.offer(TAKES[claim.index], 0.0)
                continue
            gain = max(-6.0, min(worths[claim.index] - worths[card.index], 6.0))
            rank, copies = outlook.ranks[claim.index], self.reading.unseen[claim.index]
            menu.trait(first, gain / 2.0)
            menu.trait(first + 1, rank)
            menu.trait(first + 2, rank * rank * rank)
            menu.trait(first + 3, float(claim.size == 2))
            menu.trait(first + 4, float(claim.size == 4))
            menu.trait(first + 5, float(copies == 0))
            menu.trait(first + 6, float(copies == 1))
            menu.trait(first + 7, doubt)
            menu.trait(first + 8, gain * doubt / 2.0)
            menu.trait(first + 9, float(max(claim.blue, claim.red, claim.yellow) == claim.size))
            menu.offer(TAKES[claim.index], 0.3 * gain - 1.5 * doubt)

    def fill_votes(self, menu: Menu, position: Position, seat: int, *, shrewd: bool) -> None:
        """A shrewd judge knows how the policy lies. Any other doubts as `medium` does."""
        player, stone = position.seats[seat], float(position.variant.stone_cost)
        rivals = [rival for rival in range(position.players) if rival != seat]
        doubts = [
            self.doubt(position, rival, player.card)
            if shrewd
            else self.reading.chance_of_lie(rival, position.seats[rival].claim, player.card)
            for rival in rivals
        ]
        most, inputs = max(doubts), self._situation(position, seat)
        inputs.put_flag(player.claim is not player.card)
        inputs.put(self._doubts[seat][player.claim.index])
        inputs.put(most)
        menu.read(networks.VOTE, inputs)
        menu.whim = self._company.vote_whim
        relief = stone if player.stones > 0 else 0.0
        for index, rival in enumerate(rivals):
            doubt = doubts[index]
            self._describe_vote(menu, position, rival, doubt, most, networks.ACCUSATION)
            menu.offer(ACCUSE[rival], doubt * (relief + stone) - (1.0 - doubt) * stone)
            self._describe_vote(menu, position, rival, doubt, most, networks.BELIEF)
            menu.offer(BELIEVE[rival], (1.0 - doubt) * relief - doubt * stone)

    def _describe_vote(
        self, menu: Menu, position: Position, rival: int, doubt: float, most: float, first: int
    ) -> None:
        threat, claim = self._lead(rival) / 4.0, position.seats[rival].claim
        menu.trait(first)
        menu.trait(first + 1, doubt)
        menu.trait(first + 2, doubt * doubt)
        menu.trait(first + 3, most - doubt)
        menu.trait(first + 4, threat)
        menu.trait(first + 5, threat * doubt)
        menu.trait(first + 6, self.reading.outlooks[rival].ranks[claim.index] * doubt)
        menu.trait(first + 7, self._doubts[rival][claim.index] * doubt)
        menu.trait(first + 8, float(position.seats[rival].stones > 0))

    def _situation(self, position: Position, seat: int) -> Inputs:
        inputs, stones = Inputs(), position.seats[seat].stones
        networks.put_table(inputs, position)
        inputs.put_count(stones, 1)
        inputs.put_count(stones, 2)
        inputs.put_count(stones, 4)
        inputs.put(self._lead(seat))
        inputs.put(self.reading.suspicion_of(seat))
        inputs.put(self.reading.outlooks[seat].lying)
        return inputs

    def _lead(self, seat: int) -> float:
        best = -1e9
        for rival, standing in enumerate(self._standings):
            if rival != seat:
                best = max(best, standing)
        return max(-10.0, min(self._standings[seat] - best, 10.0))
