"""What each move is worth to a seat, from its own knowledge. Every opinion of ours starts here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import SupportsIndex

from tablee.bots.budget import Budget
from tablee.bots.search import compare, search
from tablee.bots.trials import Candidate, roll_out
from tablee.core.arithmetic import exp, total
from tablee.core.errors import BadSetup, IllegalMove, quote_value
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.options import whole
from tablee.core.rng import Rng, seeded
from tablee.core.seats import NOBODY
from tablee.core.state import State
from tablee.core.tactics import Plan, Tactics
from tablee.games import rules_of

_LONGEST_LINE = 12
# An estimate never claims certainty. Beyond this, the lead alone tells moves apart.
_SLIGHTEST = 0.001


@dataclass(frozen=True)
class Choice:
    move: Move
    # The seat's expected share of the win, and its expected final lead over the best rival.
    chance: float
    margin: float
    # The steps that follow the move, until the turn ends or shows something new.
    line: list[str]
    # The standard error of the gap between its chance and the first choice's.
    noise: float = 0.0


def analyse(
    game: Game,
    seat: SupportsIndex,
    seed: SupportsIndex | None = 0,
    effort: SupportsIndex | None = None,
    seconds: float | None = None,
) -> list[Choice]:
    """Every legal move, best first. Without `seconds`, equal inputs give equal answers."""
    require_moves(game, seat)
    positions, seconds = _checked_effort(effort), checked_seconds(seconds)
    if positions is None and seconds is None:
        positions = rules_of(game.name).tactics.effort
    budget, rng, who = Budget(positions, seconds), seeded(seed), seat.__index__()
    return choices(state_of(game).sample(who, rng), who, rng, budget)


def choices(sample: State, seat: int, rng: Rng, budget: Budget) -> list[Choice]:
    """`analyse`, on a sample of what the seat knows."""
    tactics = _tactics(sample)
    best_plans: dict[Move, Candidate] = {}
    for candidate in search(tactics, sample, seat, rng, budget, every=True):
        best_plans.setdefault(candidate.plan.moves[0], candidate)
    return _reported(sample, seat, list(best_plans.values()), rng)


def compared(
    sample: State, seat: int, turns: Sequence[Sequence[Move]], rng: Rng, budget: Budget
) -> list[Choice]:
    """A close look at a few turns, or first steps of one, without prejudice. Best first."""
    plans = [Plan(list(turn), 0.0, binding=True) for turn in turns]
    return _reported(sample, seat, compare(_tactics(sample), sample, seat, plans, rng, budget), rng)


def standing(state: State, rng: Rng) -> list[float]:
    """Every seat's chance of winning, at a glance. It reads secrets, unless given a sample."""
    tactics = _tactics(state)
    worlds = 0 if state.actor() == NOBODY else tactics.glance(state)
    if worlds == 0:
        forecasts = [tactics.evaluator.forecast(state)]
    else:
        player, horizon = tactics.player(state, NOBODY), tactics.stage(state) + 1
        trials = [state.copy() for _ in range(worlds)]
        for trial in trials:
            roll_out(tactics, player, trial, horizon, rng.split(), rng.split())
        forecasts = [tactics.evaluator.forecast(trial) for trial in trials]
    seats = range(state.players)
    return [_mean([forecast.chance(seat) for forecast in forecasts]) for seat in seats]


def require_moves(game: Game, seat: SupportsIndex) -> list[Move]:
    moves = game.moves(seat)
    if not moves:
        raise IllegalMove("game_over" if game.over else "not_your_turn")
    return moves


def checked_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not (isinstance(seconds, Real) and 0 < seconds < math.inf):
        raise BadSetup("bad_seconds", seconds=quote_value(seconds))
    return None if seconds is None else float(seconds)


def _checked_effort(effort: SupportsIndex | None) -> int | None:
    positions = whole(effort)
    if effort is not None and (positions is None or positions < 1):
        raise BadSetup("bad_effort", effort=quote_value(effort))
    return positions


def _tactics(state: State) -> Tactics:
    return rules_of(state.setup.game).tactics


def _reported(sample: State, seat: int, ranked: list[Candidate], rng: Rng) -> list[Choice]:
    tactics, best = _tactics(sample), ranked[0]
    found: list[Choice] = []
    for candidate in ranked:
        chance, margin = _estimate(tactics, candidate, best)
        chance = tactics.tempered(chance, sample.players) if 0 < chance < 1 else chance
        move, *line = _whole_turn(tactics, sample, seat, candidate.plan, rng.copy())
        # What the search ranked lower never seems better for having been lucky.
        chance = min(chance, found[0].chance) if found else chance
        found.append(Choice(move, chance, margin, [m.text for m in line], _noise(candidate, best)))
    return [found[0], *sorted(found[1:], key=lambda choice: (-choice.chance, -choice.margin))]


def _estimate(tactics: Tactics, candidate: Candidate, best: Candidate) -> tuple[float, float]:
    """Its chance and margin, as if it had met all the worlds that the best one did."""
    trials, usual = len(candidate.chances), _mean(best.chances)
    promised = candidate.plan.promise - best.plan.promise
    if trials == 0:
        chance = _with_odds(usual, exp(promised / tactics.spread))
        return _unsure(chance), _mean(best.margins) + promised
    chance = _mean(candidate.chances)
    gap = _mean(candidate.margins) - _mean(best.margins[:trials])
    if trials < len(best.chances) and 0 < usual < 1:
        met = (total(best.chances[:trials]) + usual) / (trials + 1)
        chance = _with_odds(chance, usual * (1 - met) / ((1 - usual) * met))
    if candidate.played_out:
        return chance, _mean(best.margins) + gap
    doubted = (promised - gap) * tactics.trust / (trials + tactics.trust) if promised else 0.0
    chance = _with_odds(chance, exp(doubted / tactics.spread))
    return _unsure(chance), _mean(best.margins) + gap + doubted


def _with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + (1 - chance))


def _unsure(chance: float) -> float:
    return max(_SLIGHTEST, min(chance, 1 - _SLIGHTEST))


def _noise(candidate: Candidate, best: Candidate) -> float:
    gaps = [own - other for own, other in zip(candidate.chances, best.chances, strict=False)]
    if len(gaps) < 2:
        return 0.0 if candidate is best or (gaps and candidate.played_out) else 1.0
    mean = _mean(gaps)
    return math.sqrt(_mean([(gap - mean) * (gap - mean) for gap in gaps]) / (len(gaps) - 1))


def _mean(values: list[float]) -> float:
    return total(values) / len(values)


def _whole_turn(tactics: Tactics, sample: State, seat: int, plan: Plan, rng: Rng) -> list[Move]:
    """The plan, then the quick policy, for as long as what comes next is the seat's to know."""
    state = sample.copy()
    steps: list[Move] = []
    while len(steps) < _LONGEST_LINE or len(steps) < len(plan.moves):
        planned = len(steps) < len(plan.moves)
        steps.append(plan.moves[len(steps)] if planned else tactics.quick(state, seat, rng))
        state.apply(seat, steps[-1])
        if not goes_on(sample, state, seat):
            break
    return steps


def goes_on(start: State, state: State, seat: int) -> bool:
    """Whether the seat is still in the turn that it had at `start`, and has seen nothing new."""
    same = (state.turn, state.disclosures) == (start.turn, start.disclosures)
    return same and seat in state.to_act()
