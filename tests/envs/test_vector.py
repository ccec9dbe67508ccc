"""Many games at once, against Gymnasium's own vector of single environments."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import SyncVectorEnv

import tablee
from tablee.core.errors import Refusal
from tablee.games import NAMES
from tests.bots.unruly import Raises


def legal_actions(seen, rng):
    return (seen["action_mask"] * rng.uniform(1, 2, seen["action_mask"].shape)).argmax(axis=1)


@pytest.mark.parametrize(
    ("name", "mode", "settings"),
    [
        *[(name, "NextStep", {"opponents": "random"}) for name in NAMES],
        ("aztec", "SameStep", {"opponents": "easy", "players": 5, "reward": "score"}),
        ("carcassonne", "SameStep", {"opponents": "random", "players": 5, "features": True}),
    ],
)
def test_it_agrees_step_for_step_with_single_environments(name, mode, settings):
    ours = tablee.envs.vector(name, 2, autoreset_mode=mode, **settings)
    theirs = SyncVectorEnv([lambda: tablee.envs.gym(name, **settings)] * 2, autoreset_mode=mode)
    rng, ends, since = np.random.default_rng(0), np.zeros(2), 0

    step = ours.reset(seed=7)
    assert data_equivalence(step, theirs.reset(seed=7), exact=True)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    while since < 4:
        actions = legal_actions(step[0], rng)
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        ends += step[2]
        since += ends.all()  # Steps since both games were replaced.

    assert [game.record() for game in ours.games] == [env.game.record() for env in theirs.envs]


def test_observations_are_written_into_the_same_arrays():
    env = tablee.envs.vector("aztec", 3, opponents="random")
    first, _ = env.reset(seed=1)
    kept = first["observation"].copy()

    second, *_ = env.step(env.action_masks().argmax(axis=1))

    assert second["observation"] is first["observation"]
    assert not np.array_equal(second["observation"], kept)


@pytest.mark.parametrize("last", [-1, 10**6, 0.5, None])
def test_one_illegal_action_changes_no_game(last):
    env = tablee.envs.vector("aztec", 2, opponents="random")
    env.reset(seed=1)
    before, legal = [game.record() for game in env.games], env.action_masks().argmax(axis=1)

    with pytest.raises(tablee.IllegalMove, match=r"in game 1|each of the 2 games"):
        env.step([legal[0], last])

    assert [game.record() for game in env.games] == before
    env.step(legal)


def test_after_an_opponent_fails_it_asks_for_a_reset():
    env = tablee.envs.vector("aztec", 8, opponents=Raises())

    with pytest.raises(KeyError):
        env.reset(seed=1)
    with pytest.raises(Refusal, match="reset"):
        env.step([0] * 8)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"count": 0}, "count"),
        ({"opponents": "expert"}, "expert"),
        ({"reward": "points"}, "points"),
        ({"features": True}, "no features"),
        ({"autoreset_mode": "never"}, "SameStep"),
    ],
)
def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(tablee.BadSetup, match=named):
        tablee.envs.vector("aztec", **{"count": 2, **settings})


def test_gymnasium_makes_one_game_or_many_by_id():
    one = gymnasium.make("tablee.envs.ids:tablee/Aztec-v1", players=5, opponents="random")
    many = gymnasium.make_vec("tablee/Aztec-v1", 2, players=5, opponents="random")

    seen, all_seen = one.reset(seed=4)[0], many.reset(seed=3)[0]

    assert [game.players for game in many.games] == [5, 5]
    assert np.array_equal(seen["observation"], all_seen["observation"][1])
    assert {f"tablee/{name.title()}" for name in NAMES} <= {
        key.rpartition("-")[0] for key in gymnasium.registry
    }


def test_it_refuses_a_copy_whose_observations_would_stand_still():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(tablee.envs.vector("aztec", 2))
