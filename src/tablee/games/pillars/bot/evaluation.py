"""What predicts a seat's final score, as a round begins."""

from typing import Final

from tablee.games.pillars.bot.outlook import by_merit, output
from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.position import Position

_LAST_HELD_ADVANTAGE: Final = names.EXEMPTION
# Those of round 6 are never held as a round begins.
_EARLIER_CRAFTSMEN: Final = len(names.CRAFTSMEN) - 4
_FIGURES: Final = (
    "points gold_to_8 gold_to_18 gold sand wood stone stone_to_2 metal metal_to_2 workforce walled "
    "first_player turn_order craftsmen output output_with_2_more output_with_4_more typical_output"
)
_ROWS: Final = [
    *_FIGURES.split(),
    *names.ADVANTAGES[: _LAST_HELD_ADVANTAGE + 1],
    *names.CRAFTSMEN[:_EARLIER_CRAFTSMEN],
]
ROUND_FEATURES: Final = len(_ROWS)
# Each round but the first has weights of its own.
FEATURES: Final = [f"{row}.round{number}" for number in range(2, ROUNDS + 1) for row in _ROWS]


def round_features(position: Position, seat: int) -> list[float]:
    player = position.seats[seat]
    sand, wood, stone, metal = player.cubes
    team = by_merit(player.craftsmen)
    turn = (seat - position.first) % position.players
    features = [
        float(player.points),
        float(min(player.gold, 8)),
        float(min(player.gold, 18)),
        float(player.gold),
        float(sand),
        float(wood),
        float(stone),
        float(min(stone, 2)),
        float(metal),
        float(min(metal, 2)),
        float(player.workforce),
        float(player.walled),
        float(turn == 0),
        float(turn) / position.players,
        float(len(team)),
        # What the team would make of its store, and of more cubes of each kind.
        output(team, None, sand, wood, stone, metal, 0.0, ROUNDS),
        output(team, None, sand + 2, wood + 2, stone + 2, metal, 0.0, ROUNDS),
        output(team, None, sand + 4, wood + 4, stone + 4, metal + 1, 0.0, ROUNDS),
        output(team, None, 3, 3, 3, 1, 0.0, ROUNDS),
    ]
    for advantage in range(_LAST_HELD_ADVANTAGE + 1):
        features.append(float(player.owns(advantage)))
    hired = [0.0] * _EARLIER_CRAFTSMEN
    for craftsman in team:
        if craftsman.index < _EARLIER_CRAFTSMEN:
            hired[craftsman.index] = 1.0
    return features + hired
