"""Self-play, which notes positions for the evaluator, and compares moves for the policy."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from tablee.bots.trials import roll_out
from tablee.core.data import Data
from tablee.core.learned import LearnedEvaluator, LearnedTactics, Tally, gumbel
from tablee.core.rng import Rng, keyed
from tablee.core.seats import CHANCE, NOBODY
from tablee.core.state import State
from tablee.games import rules_of
from tools.training.experience import MOVES, TRAITS, Experience, Probes, Rows
from tools.training.recipes import Recipe

# Moves are drawn for a probe with this much more whim than for play, in points.
_CURIOSITY = 0.35


@dataclass(frozen=True)
class Practice:
    game: str
    recipe: Recipe
    generation: int
    weights: Data


def play_batch(numbers: range, practice: Practice) -> tuple[int, Experience]:
    notes = _Notes(practice)
    notes.evaluator.model.load(practice.weights)
    rules, tables = rules_of(practice.game), practice.recipe.tables
    for number in numbers:
        start = rules.start(rules.setup(*tables[number % len(tables)]))
        notes.play(start, keyed(f"practice {practice.generation} {number}"))
    return numbers[0], notes.experience()


class _Notes:
    def __init__(self, practice: Practice) -> None:
        self._recipe = practice.recipe
        sparring = practice.recipe.sparring
        self._tactics = sparring() if sparring else rules_of(practice.game).tactics
        self.evaluator = cast(LearnedEvaluator, self._tactics.evaluator)
        # The first generation has no evaluator to compare moves with.
        self._probing = self._recipe.probing if practice.generation > 0 else 0.0
        self._width = max(players for players, _ in self._recipe.tables)
        self._columns: dict[str, list[Any]] = defaultdict(list)
        self._rows: dict[str, list[tuple[Any, int]]] = defaultdict(list)
        self._probes: dict[str, list[tuple[Any, ...]]] = defaultdict(list)

    def play(self, state: State, rng: Rng) -> None:
        tactics, stage, noted = self._tactics, self._tactics.stage(state), 0
        while (actor := state.actor()) != NOBODY:
            if tactics.stage(state) != stage:
                stage, noted = tactics.stage(state), noted + 1
                self._note(state)
            if actor == CHANCE:
                state.apply(actor, state.draw(rng))
                continue
            if rng.fraction() < self._probing:
                self._probe(state, actor, rng)
            if rng.fraction() < self._recipe.exploring:
                plans = [plan for plan in tactics.plans(state, actor, rng) if plan.serious]
                for move in rng.pick(plans).moves:
                    state.apply(actor, move)
            else:
                tactics.player(state, NOBODY).play(state, actor, rng)
        result, seats = self.evaluator.forecast(state), range(state.players)
        self._columns["scores"] += [self._padded(result.points)] * noted
        self._columns["shares"] += [self._padded([result.chance(seat) for seat in seats])] * noted
        self._columns["to_come"] += range(noted - 1, -1, -1)

    def _padded(self, values: list[float]) -> list[float]:
        return values + [0.0] * (self._width - len(values))

    def _note(self, state: State) -> None:
        tally = Tally(state.players, recording=True)
        self.evaluator.describe(state, tally)
        first = len(self._columns["seated"]) * self._width
        for network, seat, row in tally.rows:
            self._rows[network].append((row, first + seat))
        self._columns["seated"].append(self._padded([1.0] * state.players))
        self._columns["guessed"].append(self._padded(list(tally.guessed)))
        self._columns["doubts"].append(list(tally.inputs.row()))

    def _probe(self, state: State, seat: int, rng: Rng) -> None:
        """Plays the stage out after each of a few good moves, with the same luck."""
        tactics = cast(LearnedTactics, self._tactics)
        menu = tactics.menu(state, seat, recording=True)
        if menu.network is None or len(menu.moves) < 2:
            return
        drawn = [value + (menu.whim + _CURIOSITY) * gumbel(rng) for value in menu.values]
        tried = sorted(range(len(drawn)), key=drawn.__getitem__, reverse=True)[:MOVES]
        # Beyond the first two, a move must stand a chance.
        tried[2:] = [index for index in tried[2:] if drawn[index] > drawn[tried[0]] - 1.0]
        luck, whims, horizon = rng.split(), rng.split(), tactics.horizon(state, 0)
        player, surprises = tactics.player(state, seat), [np.nan] * MOVES
        traits, amounts = [0] * (MOVES * TRAITS), [0.0] * (MOVES * TRAITS)
        free = {index: slot * TRAITS for slot, index in enumerate(tried)}
        for slot, index in enumerate(tried):
            trial = state.copy()
            trial.apply(seat, menu.moves[index])
            roll_out(tactics, player, trial, horizon, luck.copy(), whims.copy())
            end = self.evaluator.forecast(trial)
            # Half for the lead and half for the win, in points.
            worth = (end.margin(seat) + 4 * tactics.spread * end.chance(seat)) / 2
            surprises[slot] = worth - menu.guesses[index]
        for index, trait, amount in menu.traits:
            if index in free:
                traits[free[index]], amounts[free[index]] = trait, amount
                free[index] += 1
        self._probes[menu.network.name].append((menu.row, surprises, traits, amounts))

    def experience(self) -> Experience:
        rows, probes = {}, {}
        for name, noted in self._rows.items():
            features, places = zip(*noted, strict=True)
            rows[name] = Rows(_matrix(features), np.array(places))
        for name, probed in self._probes.items():
            features, surprises, traits, amounts = zip(*probed, strict=True)
            probes[name] = Probes(
                _matrix(features),
                np.array(surprises, np.float32),
                np.array(traits, np.int16),
                np.array(amounts, np.float32),
            )
        columns = {name: np.array(column, np.float32) for name, column in self._columns.items()}
        return Experience(**columns, rows=rows, probes=probes)


def _matrix(rows: tuple[Any, ...]) -> Any:
    return np.frombuffer(b"".join(rows)).reshape(len(rows), -1).astype(np.float32)
