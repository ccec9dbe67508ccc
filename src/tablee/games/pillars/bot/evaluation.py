"""What predicts a seat's final score, as a round begins."""

from typing import cast

from tablee.core.learned import LearnedEvaluator, Tally
from tablee.core.network import Inputs
from tablee.core.state import State
from tablee.games.pillars.bot.networks import DOUBT, EARLIER_CRAFTSMEN, HELD_ADVANTAGES, MODEL, SEAT
from tablee.games.pillars.bot.outlook import by_merit, output
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.rules.position import Position


class PillarsEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__(MODEL, DOUBT)

    def describe(self, state: State, tally: Tally) -> None:
        """Each asset counts twice: as it is, and in proportion to the rounds after this one."""
        position, inputs = cast("Position", state), tally.inputs
        later = float(ROUNDS - position.round) / ROUNDS
        for seat, player in enumerate(position.seats):
            _put_table(inputs, position)
            assets = _assets(position, seat)
            for asset in assets:
                inputs.put(asset)
            for asset in assets:
                inputs.put(asset * later)
            tally.guessed[seat] += float(player.points) + 0.3 * float(player.gold)
            tally.credit(SEAT, seat)
        _put_table(inputs, position)


def _put_table(inputs: Inputs, position: Position) -> None:
    inputs.put_one_of(position.round - 1, ROUNDS)
    inputs.put_flag(position.players == 2)
    inputs.put_flag(position.players <= 3)


def _assets(position: Position, seat: int) -> list[float]:
    player = position.seats[seat]
    sand, wood, stone, metal = player.cubes
    team = by_merit(player.craftsmen)
    turn = (seat - position.first) % position.players
    assets = [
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
    for advantage in range(HELD_ADVANTAGES):
        assets.append(float(player.owns(advantage)))
    hired = [0.0] * EARLIER_CRAFTSMEN
    for craftsman in team:
        if craftsman.index < EARLIER_CRAFTSMEN:
            hired[craftsman.index] = 1.0
    return assets + hired
