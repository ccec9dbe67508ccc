"""Ways to take and to vote. Each reads only what its seat knows."""

from typing import Final

from tablee.core.arithmetic import exp, total
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.tactics import soft_best
from tablee.games.aztec.bot.beliefs import Reading
from tablee.games.aztec.rules.moves import ACCUSE, BELIEVE, TAKES
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import set_points

# Within these rates of lying, a seat cannot be read.
_LEAST_LYING: Final = 0.24
_MOST_LYING: Final = 0.64
# A vote that is worth this many points less is cast e times less often.
_VOTE_SPREAD: Final = 0.12

_BEGINNER_LYING: Final = 0.6
_BEGINNER_SPREAD: Final = 1.0
# By the size of a claim.
_BEGINNER_SUSPICION: Final = [0.0, 0.0, 0.15, 0.4, 0.8]


def beginner_take(position: Position, seat: int, rng: Rng) -> Move:
    """Often lies on a card that adds little to its sets, and never thinks of the curses."""
    player = position.seats[seat]
    variant = position.variant
    claims = variant.claims(player.card)
    points = [set_points(player.jewels.plus(face), player.duo, variant) for face in claims]
    worths = [points[index] + face.size / 2 for index, face in enumerate(claims)]
    poor = worths[claims.index(player.card)] <= total(worths) / len(worths)
    if poor and rng.fraction() < _BEGINNER_LYING:
        return TAKES[claims[soft_best(worths, _BEGINNER_SPREAD, rng)].index]
    return TAKES[player.card.index]


def beginner_vote(position: Position, seat: int, rng: Rng) -> Move:
    """Picks any rival, and mistrusts a large claim."""
    rival = _any_rival(position, seat, rng)
    suspicious = rng.fraction() < _BEGINNER_SUSPICION[position.seats[rival].claim.size]
    return ACCUSE[rival] if suspicious else BELIEVE[rival]


def blind_vote(position: Position, seat: int, accuses: bool, rng: Rng) -> Move:
    return (ACCUSE if accuses else BELIEVE)[_any_rival(position, seat, rng)]


def _any_rival(position: Position, seat: int, rng: Rng) -> int:
    return rng.pick([rival for rival in range(position.players) if rival != seat])


def sound_lying(reading: Reading, seat: int) -> float:
    """A rate of lying that suits the table: the more it accuses, the lower."""
    return max(_LEAST_LYING, min(0.9 - reading.suspicion_of(seat), _MOST_LYING))


def reasoned_take(position: Position, reading: Reading, seat: int, rate: float, rng: Rng) -> Move:
    """Lies on its poorer cards, picking at random among the better claims that remain credible."""
    card = position.seats[seat].card
    outlook = reading.outlooks[seat]
    lies = rng.fraction() < outlook.urge_to_lie(card, rate)
    left = rng.fraction() * (1 - outlook.bluffs[card.index])
    if lies:
        for claim in position.variant.claims(card):
            if claim is not card:
                left -= outlook.bluffs[claim.index]
                if left < 0:
                    return TAKES[claim.index]
    return TAKES[card.index]


def reasoned_vote(position: Position, reading: Reading, seat: int, rng: Rng) -> Move:
    """One of the votes that gain most."""
    card = position.seats[seat].card
    rivals = [rival for rival in range(position.players) if rival != seat]
    doubts = [reading.chance_of_lie(rival, position.seats[rival].claim, card) for rival in rivals]
    attention = 0.0
    for doubt in doubts:
        attention += doubt * doubt
    stone = float(position.variant.stone_cost)
    relief = stone if position.seats[seat].stones > 0 else 0.0
    others = (len(rivals) - 1) * reading.suspicion_of(seat)
    gains: list[float] = []
    for doubt in doubts:
        # Other accusers go for the doubtful claims too, and with one of them comes an artefact.
        joined = 1 - exp(-others * doubt * doubt / max(attention, 1e-9))
        reward = relief + joined * position.variant.artefact_worth + stone / len(rivals)
        gains.append(doubt * reward - (1 - doubt) * stone)
        gains.append((1 - doubt) * relief - doubt * stone)
    choice = soft_best(gains, _VOTE_SPREAD * stone, rng)
    return (BELIEVE if choice % 2 else ACCUSE)[rivals[choice // 2]]
