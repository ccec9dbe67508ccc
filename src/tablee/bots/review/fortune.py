"""Each seat's chance of winning at a moment, and what the last draws did to it."""

from tablee.bots.analysis import standing
from tablee.bots.review.turns import Moment
from tablee.core.arithmetic import total
from tablee.core.rng import keyed
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.games import rules_of


def fortune(moment: Moment, seed: int) -> tuple[list[float], list[float]]:
    """By seat, with every secret known. The luck is the chance, less what the draws promised."""
    chances = _chances(moment.state, seed)
    promised = chances if moment.undrawn is None else _before_draws(moment.undrawn, seed)
    return chances, [now - before for now, before in zip(chances, promised, strict=True)]


def _chances(state: State, seed: int) -> list[float]:
    # The same trials all through the game, so that a step on the chart is not their noise.
    return standing(state, keyed(str(seed)))


def _before_draws(state: State, seed: int) -> list[float]:
    if rules_of(state.setup.game).tactics.glance(state) > 0:
        return _chances(state, seed)
    # The evaluator alone would not do: any bias of its own would add up, and pass for luck.
    weighted, lots = [], 0
    for draw, weight in state.chances():
        after = state.copy()
        after.apply(CHANCE, draw)
        weighted.append([weight * chance for chance in _chances(after, seed)])
        lots += weight
    return [total(list(column)) / lots for column in zip(*weighted, strict=True)]
