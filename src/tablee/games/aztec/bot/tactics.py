"""Aztec's bots: `easy`, `medium`, and what guides the search of `strong`."""

from typing import Final, cast

from tablee.core.arithmetic import exp, log
from tablee.core.learned import LearnedTactics, Menu
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Player
from tablee.games.aztec.bot.evaluation import AztecEvaluator
from tablee.games.aztec.bot.insight import Company, Insight
from tablee.games.aztec.bot.policies import (
    beginner_take,
    beginner_vote,
    blind_vote,
    reasoned_take,
    reasoned_vote,
    sound_lying,
)
from tablee.games.aztec.rules.components import DISCARD, FACES, TAKE, VOTE
from tablee.games.aztec.rules.moves import RETURN_STONE, TAKES
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.state import Aztec

# Of the votes cast by thumb, those that follow a hunch; and of the rest, a beginner's.
_HUNCHES: Final = 0.5
_NAIVE_VOTES: Final = 0.3
# In the logarithm of the odds: the share of an edge that is real, and what trials add to any.
_CREDIT: Final = 0.7
_HOPEFULNESS: Final = 0.27


class AztecTactics(LearnedTactics):
    def __init__(self, by_thumb: float = 0.25, habits: float = 0.4) -> None:
        super().__init__(AztecEvaluator(), effort=70_000, spread=2.0, trust=12.0)
        self.breadth = 10
        self.reach = 1.5
        self.company: Final = Company(by_thumb=by_thumb, habits=habits)
        # A search asks about the same round thousands of times.
        self._last_insight: Insight | None = None

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast(Position, state)
        if position.step == TAKE:
            return beginner_take(position, seat, rng)
        return beginner_vote(position, seat, rng) if position.step == VOTE else RETURN_STONE

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast(Position, state)
        if position.step == DISCARD:
            return RETURN_STONE
        reading = self._insight(position).reading
        if position.step == TAKE:
            return reasoned_take(position, reading, seat, sound_lying(reading, seat), rng)
        return reasoned_vote(position, reading, seat, rng)

    def fill(self, menu: Menu, state: State, seat: int, moves: list[Move]) -> None:
        position = cast(Position, state)
        if position.step == TAKE:
            self._insight(position).fill_takes(menu, position, seat, position.seats[seat].card)
        elif position.step == VOTE:
            self._insight(position).fill_votes(menu, position, seat, shrewd=True)
        else:
            menu.offer(RETURN_STONE, 0.0)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        """The learned policy; or a hunch, or a habit that the seat has never broken."""
        position = cast(Position, state)
        if position.step == DISCARD:
            return RETURN_STONE
        insight = self._insight(position)
        if position.step == TAKE:
            return TAKES[rng.weighted(insight.odds(position, seat, position.seats[seat].card))]
        times = insight.reading.outlooks[seat].accusations
        if rng.fraction() < self.company.habit(times, len(position.reveals)):
            return blind_vote(position, seat, times > 0, rng)
        if rng.fraction() >= self.company.by_thumb:
            menu = Menu()
            insight.fill_votes(menu, position, seat, shrewd=False)
            return menu.choice(rng)
        if rng.fraction() < _HUNCHES:
            return blind_vote(position, seat, True, rng)
        naive = rng.fraction() < _NAIVE_VOTES
        return self.easy(state, seat, rng) if naive else self.medium(state, seat, rng)

    def player(self, state: State, seat: int) -> Player:
        return _AztecPlayer(self, state, seat)

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        """Rivals hold cards that suit their claims, and have all chosen as they tend to."""
        world = cast(Aztec, state.sample(seat, rng))
        if not world.is_waiting(seat):
            return world
        if world.step == VOTE:
            self._deal_by_belief(world, seat, rng)
        for rival in range(world.players):
            if rival != seat and (world.step != DISCARD or world.seats[rival].asked_to_discard):
                world.waiting |= 1 << rival
                world.apply(rival, self.quick(world, rival, rng))
        return world

    def _deal_by_belief(self, world: Position, seat: int, rng: Rng) -> None:
        insight = self._insight(world)
        world.deck = world.unseen_cards(seat)
        rivals = [rival for rival in range(world.players) if rival != seat]
        rng.shuffle(rivals)
        for rival in rivals:
            claim, odds = world.seats[rival].claim, [0.0] * len(FACES)
            for card in world.variant.claims(claim):
                if (copies := world.deck[card.index]) > 0:
                    odds[card.index] = copies * insight.odds(world, rival, card)[claim.index]
            world.seats[rival].card = FACES[rng.weighted(odds)]
            world.deck[world.seats[rival].card.index] -= 1

    def tempered(self, chance: float, players: int) -> float:
        """Trials pit the seat against rivals whom it can read. Real ones read it in return."""
        fair = -log(float(players - 1))
        edge = log(chance / (1.0 - chance)) - fair
        return 1.0 / (1.0 + exp(_HOPEFULNESS - fair - _CREDIT * edge))

    def stage(self, state: State) -> int:
        return len(cast(Position, state).aftermaths)

    def _insight(self, position: Position) -> Insight:
        insight = self._last_insight
        if insight is None or not insight.reading.fits(position):
            insight = self._last_insight = Insight(position, self.company)
        return insight


class _AztecPlayer(Player):
    def imagine(self, rng: Rng) -> State:
        return cast(AztecTactics, self.tactics).imagine(self.state, self.seat, rng)
