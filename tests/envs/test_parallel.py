"""Aztec's seats answering at once."""

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

import tablee


def some_actions(seen, rng):
    return {agent: rng.choice(np.flatnonzero(each["action_mask"])) for agent, each in seen.items()}


@pytest.mark.parametrize("players", [3, 6])
def test_pettingzoos_own_checks_pass(players):
    parallel_api_test(tablee.envs.parallel("aztec", players), num_cycles=30)


def test_it_plays_the_game_that_seats_asked_in_turn_would():
    # With so few faces, some random claims are true, and only their believers may discard.
    table = ("aztec", 4, {"deck": {"BB": 9, "RR": 9, "YY": 9}})
    together, in_turn = tablee.envs.parallel(*table), tablee.envs.aec(*table)
    seen, _ = together.reset(seed=2)
    in_turn.reset(seed=2)
    rng, waits = np.random.default_rng(0), 0
    while together.agents:
        actions = some_actions(seen, rng)
        for seat, agent in enumerate(together.agents):
            assert together.observation_space(agent).contains(seen[agent])
            waiting = actions[agent] == together.action_space(agent).n - 1
            assert waiting == (seat not in together.game.to_act)
            waits += waiting
            if not waiting:
                assert np.array_equal(seen[agent]["observation"], in_turn.last()[0]["observation"])
                in_turn.step(actions[agent])
        seen, rewards, _, _, infos = together.step(actions)

    assert waits > 0
    assert together.game.record() == in_turn.game.record()
    assert rewards == in_turn.rewards
    assert list(infos["player_0"]["scores"]) == together.game.scores


@pytest.mark.parametrize("last", [{"player_2": -1}, {}])
def test_one_bad_answer_plays_nobodys_move(last):
    env = tablee.envs.parallel("aztec", 3)
    actions = some_actions(env.reset(seed=1)[0], np.random.default_rng(0))
    del actions["player_2"]
    before = env.game.record()

    with pytest.raises(tablee.IllegalMove, match=r"Action -1|player_2"):
        env.step({**actions, **last})
    assert env.game.record() == before
