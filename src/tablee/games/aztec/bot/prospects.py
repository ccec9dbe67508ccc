"""What jewels are likely to be worth by the end of the game, to the bots."""

from typing import Final

from tablee.games.aztec.rules.components import COLOURS, FACES, LARGEST_FACE, ROUNDS, Face, Jewels
from tablee.games.aztec.rules.options import Variant
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import count_duos, count_trios, set_points

# By the rounds still to come: the worth of a jewel that is in no set yet,
_SPARE_WORTH: Final = [0.0, 0.3, 0.38, 0.42, 0.45]
# and the stones that a lead will go on costing.
_LINGERING_CURSE: Final = [0.0, 0.6, 1.0, 1.3, 1.5]
# The chance that a rival adds fewer than 0, 1, 2... jewels of a given colour in a round.
_ADDS_FEWER: Final = [0.0, 0.43, 0.66, 0.88, 0.98, 1.0]


def claim_worths(position: Position, seat: int) -> list[float]:
    """By face, the final set points that keeping it leads to, less the curses that it draws."""
    player = position.seats[seat]
    to_come = ROUNDS - position.round
    costs = [_curse_costs(position, seat, colour) for colour in range(COLOURS)]
    worths = [0.0] * len(FACES)
    for face in position.variant.faces:
        worth = _set_prospects(player.jewels.plus(face), player.duo, position.variant, to_come)
        for colour in range(COLOURS):
            worth -= costs[colour][face.count(colour)]
        worths[face.index] = worth
    return worths


def _set_prospects(jewels: Jewels, duo: Face, variant: Variant, to_come: int) -> float:
    worth = float(set_points(jewels, duo, variant))
    trios = count_trios(jewels)
    duos = 0 if variant.share_jewels else count_duos(jewels, duo, variant)
    for colour in range(COLOURS):
        spare = jewels.count(colour) - trios - duos * duo.count(colour)
        # The first two spares of a colour are twice as likely to be matched as the next two.
        worth += _SPARE_WORTH[to_come] * (min(spare, 2) + min(spare, 4)) / 2
    return worth


def _curse_costs(position: Position, seat: int, colour: int) -> list[float]:
    """By the number of jewels of the colour taken, the points that its curse should cost."""
    stones = position.curses[colour] + _LINGERING_CURSE[ROUNDS - position.round]
    held = position.seats[seat].jewels.count(colour)
    return [
        position.variant.stone_cost * stones * chance_to_lead(position, seat, colour, held + taken)
        for taken in range(LARGEST_FACE + 1)
    ]


def chance_to_lead(position: Position, seat: int, colour: int, held: int) -> float:
    """The chance that so many jewels lead a colour, once each rival has kept one more claim."""
    chance = 1.0
    for rival in range(position.players):
        if rival != seat:
            margin = held - position.seats[rival].jewels.count(colour)
            chance *= _ADDS_FEWER[max(0, min(margin, len(_ADDS_FEWER) - 1))]
    return chance
