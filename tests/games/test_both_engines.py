"""The compiled and the plain engines play the same games. `make test` runs this on the wheel."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import tablee
from tablee.core.game import steps_of
from tablee.games import NAMES
from tests.games.support import conformance_of

ROOT = Path(__file__).parents[2]


def records(name):
    """Random games, and the bots' moves and an analysis, which also rest on floating point."""
    played = []
    for players, options in conformance_of(name).SETUPS:
        game = tablee.new(name, players, options, seed=2**40)
        for step in range(24):
            if game.over:
                break
            seat = game.to_act[0]
            level = ("easy", "medium", "random")[step % 3]
            game.play(seat, tablee.bot(level, seed=step).choose(game, seat))
        if not played:
            played.append(repr(tablee.analyse(game, game.to_act[0], effort=400)))
        imagined = game.sample(0, seed=-5)
        for each in (game, imagined):
            each.playout(seed=3)
        played.append(f"{game.record()}{imagined.scores}")
    return "".join(played)


@pytest.mark.parametrize("name", NAMES)
def test_the_sources_play_the_same_games_in_another_process(name):
    code = f"from tests.games.test_both_engines import records; print(records({name!r}), end='')"
    sources = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}

    plain = subprocess.check_output([sys.executable, "-c", code], env=sources, text=True)

    assert plain == records(name)


@pytest.mark.parametrize("name", NAMES)
def test_pickled_moves_are_found_again_by_a_process_that_has_not_loaded_the_game(name):
    game = tablee.new(name, seed=1)
    game.playout(seed=1)
    moves = [move for _, move in steps_of(game)]
    code = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"

    returned = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(moves))

    assert pickle.loads(returned) == moves
