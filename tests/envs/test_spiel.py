import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import tablee
from tablee.games import NAMES
from tests.games.support import table_near


def advance(state, rng, decisions):
    """Plays at random, up to the decision after so many, or to the end of a shorter game."""
    while state.is_chance_node() or (not state.is_terminal() and (decisions := decisions - 1) >= 0):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("name", NAMES)
def test_open_spiels_own_check_passes(name):
    game = tablee.envs.spiel(name)

    pyspiel.random_sim_test(game, num_sims=1, serialize=name == "aztec", verbose=False)
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION


def test_a_game_with_options_loads_from_its_string():
    game = tablee.envs.spiel("aztec", players=4, options={"duos": ["BB"] * 4})
    state = pyspiel.load_game(str(game)).new_initial_state()

    ((outcome, chance),) = state.chance_outcomes()
    assert (state.action_to_string(outcome), chance) == ("duo 0 BB", 1.0)


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_has_the_same_information_state(name):
    players, rng = table_near(name, 3), np.random.RandomState(1)
    state = advance(tablee.envs.spiel(name, players).new_initial_state(), rng, 9)

    for player in range(players):
        twin = state.resample_from_infostate(player, rng.random_sample)
        assert twin.information_state_string(player) == state.information_state_string(player)


def test_resampling_redraws_a_rivals_card():
    rng = np.random.RandomState(1)
    state = advance(tablee.envs.spiel("aztec").new_initial_state(), rng, 0)
    twins = [state.resample_from_infostate(0, rng.random_sample) for _ in range(10)]

    assert len({twin.information_state_string(1) for twin in twins}) > 1


@pytest.mark.parametrize("name", NAMES)
def test_open_spiels_python_bots_play(name):
    game, rng = tablee.envs.spiel(name), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bots = [
        mcts.MCTSBot(game, 2, 3, evaluator, random_state=rng),
        ismcts.ISMCTSBot(game, evaluator, 2, 3, random_state=rng),
    ]
    state = game.new_initial_state()

    for bot in bots * 2:
        if advance(state, rng, 2).is_terminal():
            state = advance(game.new_initial_state(), rng, 0)
        action = bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


def test_the_process_ends_cleanly():
    code = "import tablee; tablee.envs.spiel('aztec').new_initial_state()"

    assert subprocess.call([sys.executable, "-c", code]) == 0
