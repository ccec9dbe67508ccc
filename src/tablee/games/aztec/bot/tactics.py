"""Aztec's bots: `easy`, `medium`, and what guides the search of `strong`."""

from typing import Final, cast

from tablee.core.evaluator import Fitted
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Tactics
from tablee.core.weights import read_weights
from tablee.games.aztec.bot.beliefs import Reading
from tablee.games.aztec.bot.evaluation import FEATURES, features_of
from tablee.games.aztec.bot.policies import (
    beginner_take,
    beginner_vote,
    blind_vote,
    reasoned_take,
    reasoned_vote,
    sound_lying,
)
from tablee.games.aztec.rules.components import DISCARD, FACES, TAKE, VOTE, Face
from tablee.games.aztec.rules.moves import RETURN_STONE, TAKES
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.state import Aztec

_LIES_SEARCHED: Final = 9
_TAKE_TEMPERATURE: Final = 0.008
_VOTE_TEMPERATURE: Final = 0.003
# The chance that a seat which has done the same thing 0, 1, 2... times does it out of habit.
_SET_IN_ITS_WAYS: Final = [0.0, 0.4, 0.65, 0.8, 0.9]
# People do not all reason alike. A search that counted on it would lie far too freely.
_HUNCHES: Final = 0.5
_NAIVE_PLAY: Final = 0.3


class AztecEvaluator(Fitted):
    def features(self, state: State, seat: int) -> list[float]:
        return features_of(cast(Position, state), seat)


class AztecTactics(Tactics):
    def __init__(self) -> None:
        evaluator = AztecEvaluator(read_weights("aztec", FEATURES), 2.0)
        super().__init__(evaluator, effort=150_000, spread=2.0, trust=20.0)
        # A search asks about the same round thousands of times.
        self._last_reading: Reading | None = None

    def easy(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast(Position, state)
        if position.step == TAKE:
            return beginner_take(position, seat, rng)
        return beginner_vote(position, seat, rng) if position.step == VOTE else RETURN_STONE

    def medium(self, state: State, seat: int, rng: Rng) -> Move:
        position = cast(Position, state)
        if position.step == DISCARD:
            return RETURN_STONE
        reading = self._read(position)
        if position.step == TAKE:
            return reasoned_take(position, reading, seat, sound_lying(reading, seat), rng)
        return reasoned_vote(position, reading, seat, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> Move:
        """A habit that the seat has never broken, a hunch, a beginner's move or a reasoned one."""
        position = cast(Position, state)
        if position.step == DISCARD:
            return RETURN_STONE
        reading = self._read(position)
        played = len(position.reveals)
        taking = position.step == TAKE
        times = position.seats[seat].lies if taking else reading.outlooks[seat].accusations
        if rng.fraction() < _SET_IN_ITS_WAYS[played] and (times == 0 or times == played):
            if taking:
                return reasoned_take(position, reading, seat, times / played, rng)
            return blind_vote(position, seat, times > 0, rng)
        if rng.fraction() < _HUNCHES and not taking:
            return blind_vote(position, seat, True, rng)
        if rng.fraction() < _NAIVE_PLAY:
            return self.easy(state, seat, rng)
        return self.medium(state, seat, rng)

    def candidates(self, state: State, seat: int, rng: Rng) -> list[Move]:
        position = cast(Position, state)
        if position.step == DISCARD:
            return [RETURN_STONE]
        if position.step == VOTE:
            likeliest = self.medium(state, seat, rng)
            return [likeliest, *[vote for vote in state.moves(seat) if vote is not likeliest]]
        card = position.seats[seat].card
        bluffs = self._read(position).outlooks[seat].bluffs
        lies = sorted(
            (-bluffs[claim.index], claim.index)
            for claim in position.variant.claims(card)
            if claim is not card
        )
        takes: list[Move] = [TAKES[card.index]]
        takes.extend(TAKES[index] for _, index in lies[:_LIES_SEARCHED])
        return takes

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
        reading = self._read(world)
        world.deck = world.unseen_cards(seat)
        rivals = [rival for rival in range(world.players) if rival != seat]
        rng.shuffle(rivals)
        liars: list[int] = []
        # The honest are served first, so that no liar takes the last copy of their card.
        for rival in rivals:
            claim = world.seats[rival].claim
            doubt = reading.chance_of_lie(rival, claim, world.seats[seat].card)
            if rng.fraction() < doubt or world.deck[claim.index] == 0:
                liars.append(rival)
            else:
                _hand(world, rival, claim)
        for liar in liars:
            _hand(world, liar, _card_behind_lie(world, reading, liar, rng))

    def stage(self, state: State) -> int:
        return len(cast(Position, state).aftermaths)

    def temperature(self, state: State, seat: int) -> float:
        return _TAKE_TEMPERATURE if cast(Position, state).step == TAKE else _VOTE_TEMPERATURE

    def _read(self, position: Position) -> Reading:
        reading = self._last_reading
        if reading is None or not reading.fits(position):
            reading = Reading(position)
            self._last_reading = reading
        return reading


def _hand(world: Position, seat: int, card: Face) -> None:
    world.seats[seat].card = card
    world.deck[card.index] -= 1


def _card_behind_lie(world: Position, reading: Reading, liar: int, rng: Rng) -> Face:
    """Most likely a poor one. It is the claim itself only if no other card is left."""
    claim = world.seats[liar].claim
    outlook = reading.outlooks[liar]
    odds = [0.0] * len(FACES)
    for card in world.variant.claims(claim):
        urge = 1e-9 if card is claim else outlook.urge_to_lie(card, outlook.lying)
        odds[card.index] = world.deck[card.index] * urge
    return FACES[rng.weighted(odds)]
