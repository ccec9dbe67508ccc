"""Measures an engine by CPU time, which other programs on the machine disturb least."""

import gc
import random
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import count, cycle
from statistics import mean
from time import process_time
from types import ModuleType
from typing import Any

from tablee.core.game import Game, steps_of
from tablee.games import new, rules_of

_USUAL_TABLE = 4
_POSITIONS = 20
_TURNS = 10


@dataclass(frozen=True)
class Speed:
    game: str
    players: int
    games_per_second: float
    decisions_per_second: float
    # OpenSpiel's C++ hearts, driven in the same way and at the same time, if it is installed.
    hearts_decisions_per_second: float | None
    copy_microseconds: float
    sample_microseconds: float
    # A finished game, history included.
    kilobytes: float
    # What the game's own `benchmarks` module times, if it has one.
    milliseconds: dict[str, float]


def measure(name: str, seconds: float) -> Speed:
    usual = min(rules_of(name).players, key=lambda size: abs(size - _USUAL_TABLE))
    own = _own_benchmarks(name)
    players: int = getattr(own, "PLAYERS", usual)
    seeds = count()
    rng = random.Random(0)
    middles = cycle([_middle(new(name, players, seed=seed)) for seed in range(_POSITIONS)])

    def play_out() -> Game:
        game = new(name, players, seed=next(seeds))
        game.playout(seed=next(seeds))
        return game

    def drive() -> int:
        game = new(name, players, seed=next(seeds))
        decisions = 0
        while to_act := game.to_act:
            moves = game.moves(to_act[0])
            game.play(to_act[0], moves[int(rng.random() * len(moves))])
            decisions += 1
        return decisions

    ours, hearts = _in_turns([drive, _hearts_driver()], seconds)
    assert ours is not None
    return Speed(
        game=name,
        players=players,
        games_per_second=calls_per_second(play_out, seconds),
        decisions_per_second=ours,
        hearts_decisions_per_second=hearts,
        copy_microseconds=1e6 / calls_per_second(lambda: next(middles).copy(), seconds / 4),
        sample_microseconds=1e6
        / calls_per_second(lambda: next(middles).sample(0, seed=1), seconds / 4),
        kilobytes=_kilobytes(play_out),
        milliseconds={
            label: 1e3 / calls_per_second(call, seconds / 4)
            for label, call in getattr(own, "BENCHMARKS", {}).items()
        },
    )


def _hearts_driver() -> Callable[[], int] | None:
    if find_spec("pyspiel") is None:
        return None
    hearts: Any = import_module("pyspiel").load_game("hearts")
    rng = random.Random(0)

    def drive() -> int:
        state = hearts.new_initial_state()
        decisions = 0
        # Players are -1 for chance and -4 at the end. Its draws are uniform, so are picked alike.
        while (player := state.current_player()) >= -1:
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
            decisions += player >= 0
        return decisions

    return drive


def _in_turns(works: list[Callable[[], int] | None], seconds: float) -> list[float | None]:
    """The rate of each work. They take turns, since a machine's speed drifts."""
    rounds = [
        [work_per_second(work, seconds / _TURNS) if work else 0.0 for work in works]
        for _ in range(_TURNS)
    ]
    return [mean(rates) or None for rates in zip(*rounds, strict=True)]


def work_per_second(work: Callable[[], int], seconds: float) -> float:
    work()  # Fills the caches.
    done, batch, start = 0, 1, process_time()
    while (elapsed := process_time() - start) < seconds or not done:
        for _ in range(batch):
            done += work()
        batch += batch // 4 + 1  # Reading the clock costs more than some of the calls.
    return done / elapsed


def calls_per_second(call: Callable[[], object], seconds: float) -> float:
    def once() -> int:
        call()
        return 1

    return work_per_second(once, seconds)


def _middle(game: Game) -> Game:
    """The game, played at random for half of a random game's decisions."""
    whole = game.copy()
    whole.playout(seed=0)
    rng = random.Random(0)
    for _ in range(sum(seat >= 0 for seat, _ in steps_of(whole)) // 2):
        if not game.over:
            game.play(game.to_act[0], rng.choice(game.moves(game.to_act[0])))
    return game


def _kilobytes(make: Callable[[], Game]) -> float:
    gc.collect()
    tracemalloc.start()
    games = [make() for _ in range(_POSITIONS)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(games) / 1000


def _own_benchmarks(name: str) -> ModuleType | None:
    """A game may name its table, in `PLAYERS`, and more calls to time, in `BENCHMARKS`."""
    module = f"tablee.games.{name}.benchmarks"
    return import_module(module) if find_spec(module) else None
