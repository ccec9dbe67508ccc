"""The figures from which the strong bot predicts a seat's final score."""

from typing import Final

from tablee.games.aztec.bot.prospects import chance_to_lead
from tablee.games.aztec.rules.components import COLOURS, ROUNDS
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import count_duos, count_trios, score

_PROSPECTS: Final = (
    "second_colour_to_2 second_colour_to_4 first_colour_to_3 spare_for_duo stones_to_2 "
    "next_curses leads duos stones_to_5"
)
FEATURES: Final = [
    "score",
    *[f"{name}.{when}" for when in ("next_round", "each_later") for name in _PROSPECTS.split()],
]


def features_of(position: Position, seat: int) -> list[float]:
    """The score, then each prospect as it is and times the rounds left."""
    player = position.seats[seat]
    jewels = player.jewels
    to_come = ROUNDS - len(position.reveals)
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

    stone = position.variant.stone_cost
    prospects = [
        float(min(second - trios, 2)),
        float(min(second - trios, 4)),
        float(min(most - trios, 3)),
        float(spare_for_duo),
        # A seat without a stone has none to get rid of.
        float(stone * min(player.stones, 2)),
        stone * next_curses,
        stone * leads,
        float(duos),
        float(stone * min(player.stones, 5)),
    ]
    features = [float(score(player, position.variant))]
    for factor in (min(to_come, 1), max(to_come - 1, 0)):
        for prospect in prospects:
            features.append(factor * prospect)
    return features
