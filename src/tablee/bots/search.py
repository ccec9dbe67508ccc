"""The one search, for every game: which plans deserve more trials, and which comes out best.

Sequential halving spends the budget on the plans that are still in the running.
"""

import math
from typing import Final

from tablee.bots.budget import Budget
from tablee.bots.endgame import Solver
from tablee.bots.trials import Candidate, Trials
from tablee.core.arithmetic import total
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.tactics import Plan, Tactics, soft_best

# Shares of the budget: for solving an endgame, and for the moves that the bot would not consider.
_SOLVING: Final = 0.8
_SURVEYING: Final = 0.25
# In chances of winning: a point in a game already decided, and an outcome that never varied.
_POINT: Final = 0.0002
_CERTAINTY: Final = 0.002
# Leads are steadier than wins, so they count as much for so many trials, and then less and less.
_FEW_TRIALS: Final = 9.0


def search(
    tactics: Tactics, state: State, seat: int, rng: Rng, budget: Budget, *, every: bool
) -> list[Candidate]:
    """The plans worth a thought, best first. With `every`, all other legal moves come after."""
    plans = tactics.plans(state, seat, rng)
    running = [Candidate(plan) for plan in plans if plan.serious]
    rest = [Candidate(plan) for plan in plans if every and not plan.serious]
    if len(running) == 1 and not every:
        return running
    solved = _solved(tactics, state, seat, running + rest, budget)
    if solved:
        return solved
    trials = Trials(tactics, state, seat, rng, budget)
    if every:
        trials.run_once(running + rest, 1)
        trials.run(running + rest, budget.spent() + _SURVEYING * (1.0 - budget.spent()))
        # The quick look may have missed a good move, which then takes its place in the race.
        kept = len(running) + 1
        running = _ranked(tactics, running + rest)
        running, rest = running[:kept], running[kept:]
    mixed = tactics.temperature(state, seat) > 0.0
    rounds = max(1, (len(running) - 1).bit_length() - (2 if mixed else 0))
    for left in range(rounds, 0, -1):
        spent = budget.spent()
        trials.run(running, spent + (1.0 - spent) / left)
        running = _ranked(tactics, running)
        if left > 1:
            kept = (len(running) + 1) // 2
            running, rest = running[:kept], running[kept:] + rest
    return running + rest


def compare(
    tactics: Tactics, state: State, seat: int, plans: list[Plan], rng: Rng, budget: Budget
) -> list[Candidate]:
    """These plans, best first, each tried as often as the others and at least once."""
    candidates = [Candidate(plan) for plan in plans]
    solved = _solved(tactics, state, seat, candidates, budget)
    if solved:
        return solved
    trials = Trials(tactics, state, seat, rng, budget)
    trials.run_once(candidates, len(candidates))
    trials.run(candidates, 1.0)
    return _ranked(tactics, candidates)


def best_move(tactics: Tactics, state: State, seat: int, rng: Rng, budget: Budget) -> Move:
    """The best one; or, where a rival could read a habit, one of the best at random."""
    found = search(tactics, state, seat, rng, budget, every=False)
    temperature = tactics.temperature(state, seat)
    if temperature == 0.0:
        return found[0].plan.moves[0]
    finalists = [each for each in found if len(each.chances) == len(found[0].chances)]
    return finalists[soft_best([each.merit for each in finalists], temperature, rng)].plan.moves[0]


def _ranked(tactics: Tactics, candidates: list[Candidate]) -> list[Candidate]:
    """Of candidates that met the same worlds. The first impression fades as evidence comes in."""
    trials = float(len(candidates[-1].chances))
    if trials == 0.0:
        for candidate in candidates:
            candidate.merit = candidate.plan.promise
        return sorted(candidates, key=_shortfall)
    best = max([total(candidate.chances) for candidate in candidates]) / trials
    slope = best * (1.0 - best) / tactics.spread
    point = _POINT + slope * min(1.0, math.sqrt(_FEW_TRIALS / trials))
    for candidate in candidates:
        chance = total(candidate.chances) / trials
        if candidate.played_out and (chance == 0.0 or chance == 1.0):
            chance += _CERTAINTY * (2.0 * chance - 1.0)
        evidence = (trials * chance + point * total(candidate.margins)) / (slope + point)
        impression = tactics.trust * candidate.plan.promise
        candidate.merit = (evidence + impression) / (trials + tactics.trust)
    return sorted(candidates, key=_shortfall)


def _shortfall(candidate: Candidate) -> float:
    return -candidate.merit


def _solved(
    tactics: Tactics, state: State, seat: int, candidates: list[Candidate], budget: Budget
) -> list[Candidate]:
    """The exact outcome of each, as its one trial; or none, if the end is too far."""
    if not tactics.solvable(state):
        return []
    solver = Solver(budget, _SOLVING)
    solved: list[Candidate] = []
    for plan in [candidate.plan for candidate in candidates]:
        moves = plan.moves if plan.binding else plan.moves[:1]
        if not plan.binding and any(each.plan.moves[0] is moves[0] for each in solved):
            continue
        before = state.copy()
        for move in moves[:-1]:
            before.apply(seat, move)
        try:
            solution = solver.after(before, seat, moves[-1])
        except TimeoutError:
            return []
        exact = Candidate(Plan(moves + solution.line, 0.0))
        exact.chances.append(solution.chances[seat])
        exact.margins.append(solution.margins[seat])
        exact.merit = solution.worth(seat)
        solved.append(exact)
    return sorted(solved, key=_shortfall)
