"""What predicts a seat's final score, as a round begins."""

from typing import Final, cast

from tablee.core.learned import LearnedEvaluator, Tally
from tablee.core.state import State
from tablee.games.aztec.bot.networks import DOUBT, MODEL, SEAT, put_table
from tablee.games.aztec.bot.prospects import chance_to_lead
from tablee.games.aztec.rules.components import COLOURS, FACE_NAMED, ROUNDS
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import count_duos, count_trios, score, set_points

# A few cards that stand for the deck.
_TYPICAL: Final = [FACE_NAMED[text] for text in ("BBR", "BRR", "BBY", "BYY", "RRY", "RYY")]


class AztecEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__(MODEL, DOUBT)

    def describe(self, state: State, tally: Tally) -> None:
        """Each prospect counts twice: as it is, and times the rounds after this one."""
        position, inputs = cast(Position, state), tally.inputs
        later = float(ROUNDS - position.round)
        for seat, player in enumerate(position.seats):
            put_table(inputs, position)
            prospects = _prospects(position, seat)
            for prospect in prospects:
                inputs.put(prospect)
            for prospect in prospects:
                inputs.put(prospect * later)
            tally.guessed[seat] += float(score(player, position.variant))
            tally.credit(SEAT, seat)
        put_table(inputs, position)


def _prospects(position: Position, seat: int) -> list[float]:
    player = position.seats[seat]
    jewels = player.jewels
    trios = count_trios(jewels)
    duos = count_duos(jewels, player.duo, position.variant)
    most = max(jewels.blue, max(jewels.red, jewels.yellow))
    second = jewels.blue + jewels.red + jewels.yellow - most - trios

    spare_for_duo = 0
    next_curses = 0.0
    leads = 0.0
    for colour in range(COLOURS):
        held = jewels.count(colour)
        if player.duo.count(colour) > 0:
            spare_for_duo += min(held - trios - duos * player.duo.count(colour), 3)
        leading = (
            chance_to_lead(position, seat, colour, held)
            + chance_to_lead(position, seat, colour, held + 1)
        ) / 2
        next_curses += leading * position.curses[colour]
        leads += leading

    now, best, usual = set_points(jewels, player.duo, position.variant), 0, 0
    for card in _TYPICAL:
        gain = set_points(jewels.plus(card), player.duo, position.variant) - now
        best = max(best, gain)
        usual += gain

    stone = position.variant.stone_cost
    return [
        float(min(second - trios, 2)),
        float(min(second - trios, 4)),
        float(min(most - trios, 3)),
        float(spare_for_duo),
        # A seat without a stone has none to get rid of.
        float(stone * min(player.stones, 1)),
        float(stone * min(player.stones, 2)),
        float(stone * min(player.stones, 5)),
        stone * next_curses,
        stone * leads,
        float(duos),
        float(max(player.duo.blue, player.duo.red, player.duo.yellow) == 2),
        float(best),
        usual / len(_TYPICAL),
    ]
