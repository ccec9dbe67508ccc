"""What predicts a seat's final score, at the start of a round."""

from typing import Final, cast

from tablee.core.learned import LearnedEvaluator, Tally
from tablee.core.network import Inputs
from tablee.core.state import State
from tablee.games.citadels.bot.networks import DOUBT, MODEL, SEAT
from tablee.games.citadels.bot.situation import put_situation, scores_of
from tablee.games.citadels.bot.worth import END_POINTS, HELP, useful_cards
from tablee.games.citadels.rules.components import COLOURS, PURPLE
from tablee.games.citadels.rules.player import Player
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD, build_price
from tablee.games.citadels.rules.scoring import ALL_COLOURS, printed_colours

# In rounds; in gold a round; and in gold to find a card and build it.
_WHOLE_GAME: Final = 8.0
_EARNINGS: Final = 3.0
_UNKNOWN_CARD: Final = 4.5


class CitadelsEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__(MODEL, DOUBT)

    def describe(self, state: State, tally: Tally) -> None:
        """Each asset counts twice: as it is, and in proportion to the game still to play."""
        position, inputs = cast("Position", state), tally.inputs
        scores, paces = scores_of(position), [_pace(position, each) for each in position.seats]
        rounds = min(paces)
        future = min(rounds / _WHOLE_GAME, 1.0)
        for seat, player in enumerate(position.seats):
            put_situation(inputs, position, seat, scores)
            lag = paces[seat] - min(paces[:seat] + paces[seat + 1 :])
            inputs.put_four(future, min(rounds, 3.0), max(-2.0, min(lag, 2.0)), min(lag, 5.0))
            assets = [float(min(scores[seat], 60)), float(seat == position.crown)]
            assets += _purse_and_hand(position, player, rounds) + _city(player)
            for asset in assets:
                inputs.put(asset)
            for asset in assets:
                inputs.put(asset * future)
            tally.guessed[seat] += float(scores[seat]) + 0.5 * float(min(player.gold, 10))
            tally.credit(SEAT, seat)
        _put_doubt(inputs, position, rounds)


def _pace(position: Position, player: Player) -> float:
    """Roughly how many rounds its city needs, if it builds its cheapest cards."""
    missing = position.city_size - len(player.city)
    costs = sorted([card.cost for card in useful_cards(player)])[:missing]
    due = float(sum(costs) - player.gold) + _UNKNOWN_CARD * float(missing - len(costs))
    return max(0.8 * float(missing), due / _EARNINGS)


def _put_doubt(inputs: Inputs, position: Position, rounds: float) -> None:
    gaps = [position.city_size - len(player.city) for player in position.seats]
    missing = min(gaps)
    inputs.put_count(missing, 8)
    inputs.put_four(float(missing <= 1), float(missing <= 2), float(missing <= 3), min(rounds, 9.0))
    inputs.put_count(len([gap for gap in gaps if gap <= 1]), 3)
    inputs.put_count(max([player.gold for player in position.seats]), 12)
    inputs.put_flag(position.players <= 3)
    inputs.put(float(position.players - 4))


def _purse_and_hand(position: Position, player: Player, rounds: float) -> list[float]:
    useful, missing = useful_cards(player), position.city_size - len(player.city)
    colours, bonuses = printed_colours(player), 0.0
    total = dearest = affordable = 0
    cheapest = 7
    for card in useful:
        total += card.cost
        dearest, cheapest = max(dearest, card.cost), min(cheapest, card.cost)
        colours |= 1 << card.colour
        bonuses += END_POINTS[card.index] + 0.3 * HELP[card.index]
        if build_price(player, card) <= player.gold + ACTION_GOLD:
            affordable = max(affordable, card.cost)
    means = float(player.gold) + _EARNINGS * rounds
    return [
        float(min(player.gold, 3)),
        float(min(player.gold, 7)),
        float(min(player.gold, 14)),
        float(min(len(useful), 1)),
        float(min(len(useful), 3)),
        float(min(len(useful), missing)),
        float(min(total, 15)),
        float(dearest),
        float(cheapest),
        float(affordable),
        min(bonuses, 8.0),
        float(colours == ALL_COLOURS and printed_colours(player) != ALL_COLOURS),
        float(missing == 1 and affordable > 0),
        # What it has the time and the gold to build, and the gold that would be left.
        min(float(total), means),
        max(0.0, min(means - float(total), 10.0)),
    ]


def _city(player: Player) -> list[float]:
    counts = [0] * len(COLOURS)
    helps, fragile = 0.0, 0
    for building in player.city:
        counts[building.district.colour] += 1
        helps += HELP[building.district.index]
        fragile += int(building.value == 1)
    return [
        float(len(player.city)),
        float(max(counts[:PURPLE])),
        *[float(count) for count in counts[:PURPLE]],
        float(counts.count(0) == 1),
        float(counts[PURPLE] > 0),
        float(min(fragile, 1)),
        helps,
    ]
