"""PettingZoo, Gymnasium, and the encodings that they share with agents playing over HTTP."""

import copy
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tablee
from tablee.core.game import state_of
from tablee.games import NAMES, rules_of
from tests.games.support import all_setups, all_twins, table_near

EVERY_TABLE = [(name, players) for name in NAMES for players in rules_of(name).players]

# PettingZoo's checks advise against dictionary observations, which its own masked games use.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(("name", "players"), EVERY_TABLE)
def test_pettingzoos_own_checks_pass(name, players):
    def make():
        return tablee.envs.aec(name, players=players, options=rules_of(name).needs.get(players))

    api_test(make(), num_cycles=20)
    seed_test(make, num_cycles=20)


@pytest.mark.parametrize("setup", all_setups(), ids=lambda setup: f"{setup[0]}-{setup[1]}")
def test_an_episode_agrees_with_the_json_view_and_pays_the_winners(setup):
    env = tablee.envs.aec(*setup)
    env.reset(seed=1)
    rng, paid = random.Random(1), {}
    for step, agent in enumerate(env.agent_iter()):
        seen, reward, over, _, _ = env.last()
        seat = env.possible_agents.index(agent)
        legal = np.flatnonzero(seen["action_mask"])
        assert len(legal) == len(env.game.moves(seat))
        if over:
            paid[seat] = reward
            env.step(None)
            continue
        assert (seat, reward) == (env.game.to_act[0], 0)
        other = step % env.game.players
        lean = state_of(env.game).lean_view(other) | {"options": env.game.options}
        counts = env.observe(env.possible_agents[other])["observation"]
        assert np.array_equal(tablee.envs.observation(lean), counts)
        if step % 5 == 0:
            view = json.loads(json.dumps(env.game.view(seat)))
            assert sorted(tablee.envs.actions(view, env.game.moves(seat))) == list(legal)
            assert np.array_equal(tablee.envs.observation(view), seen["observation"])
        env.step(rng.choice(legal))

    assert sum(paid.values()) == pytest.approx(0)
    assert [seat for seat in sorted(paid) if paid[seat] == max(paid.values())] == env.game.winners


@pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
def test_an_observation_holds_no_secret(twins):
    for seat in twins.unaware:
        one, other = (tablee.load(record).view(seat) for record in (twins.one, twins.other))

        assert np.array_equal(tablee.envs.observation(one), tablee.envs.observation(other))
        one, other = (state_of(tablee.load(record)) for record in (twins.one, twins.other))
        encoding = rules_of(one.setup.game).encoding(one.setup)
        if seat is not None:
            assert encoding.observe_in(one, seat) == encoding.observe_in(other, seat)


@pytest.mark.parametrize("name", ["aztec", "carcassonne"])
def test_rewards_by_score_come_during_the_game_and_add_up_to_the_lead(name):
    env = tablee.envs.aec(name, players=3, reward="score")
    env.reset(seed=1)
    rng, paid = random.Random(1), {agent: [] for agent in env.agents}
    for agent in env.agent_iter():
        seen, reward, over, _, info = env.last()
        paid[agent].append(reward)
        assert list(info.get("scores", [])) == (env.game.scores if over else [])
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))

    a, b, c = env.game.scores
    leads = [a - (b + c) / 2, b - (a + c) / 2, c - (a + b) / 2]
    assert [sum(rewards) for rewards in paid.values()] == pytest.approx(leads)
    assert any(any(rewards[:-1]) for rewards in paid.values())


def test_carcassonne_actions_go_by_frontier_slot():
    game = tablee.new("carcassonne", chance="manual")
    game.play(tablee.CHANCE, "draw C")

    # After the 18 follower actions come four rotations a slot; 0,-1 is the second square by x.
    assert tablee.envs.actions(game.view(0), game.moves(0)) == {18 + 4: "place 0,-1 0"}


@pytest.mark.parametrize("action", [-1, 10**6, None, 0.5])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = tablee.envs.aec("aztec")
    env.reset(seed=1)
    before = env.game.record()

    with pytest.raises(tablee.IllegalMove, match="action mask"):
        env.step(action)
    assert env.game.record() == before


@pytest.mark.parametrize("name", NAMES)
def test_an_environment_renders_as_text(name):
    env = tablee.envs.aec(name, render_mode="ansi")
    env.reset(seed=1)

    assert "Seat 1" in env.render()


@pytest.mark.parametrize("name", NAMES)
def test_one_learner_plays_against_bots(name):
    def episode():
        env = tablee.envs.gym(name, players=table_near(name, 3), opponents="random")
        seen, info = env.reset(seed=4)
        over = False
        while not over:
            assert env.observation_space.contains(seen)
            seen, reward, over, _, _ = env.step(np.flatnonzero(env.action_masks())[0])
        assert (reward > 0) == (info["seat"] in env.game.winners)
        return env.game.record()

    assert episode() == episode()


COPIES = {"deepcopy": copy.deepcopy, "pickle": lambda env: pickle.loads(pickle.dumps(env))}
each_env = pytest.mark.parametrize("make", [tablee.envs.aec, tablee.envs.gym], ids=["aec", "gym"])
each_copy = pytest.mark.parametrize("duplicate", COPIES.values(), ids=COPIES)


def play_on(env, steps=6):
    """Plays the first legal actions, and returns the record."""
    for _ in range(steps):
        if env.game.over:
            break
        mask = env.last()[0]["action_mask"] if hasattr(env, "last") else env.action_masks()
        env.step(np.flatnonzero(mask)[0])
    return env.game.record()


def next_game(env):
    env.reset()
    return play_on(env)


@each_env
@each_copy
@pytest.mark.parametrize("name", NAMES)
def test_a_copy_of_a_seeded_environment_plays_the_same_games_apart(name, make, duplicate):
    env = duplicate(make(name))
    env.reset(seed=1)
    before = play_on(env, 2)
    twin = duplicate(env)

    games = play_on(twin), next_game(twin)

    assert env.game.record() == before
    assert (play_on(env), next_game(env)) == games


@each_env
@each_copy
def test_copies_of_an_unseeded_environment_deal_different_games(make, duplicate):
    env = make("citadels", players=7)
    assert next_game(duplicate(env)) != next_game(duplicate(env))

    env.reset()
    twin = duplicate(env)
    assert play_on(twin) == play_on(env)
    assert next_game(twin) != next_game(env)


FORKS = """
import os, tablee
for env in (tablee.envs.aec("citadels", 7), tablee.envs.gym("citadels", 7)):
    env.reset()
    for _ in range(2):
        if os.fork() == 0:
            env.reset()
            print(repr(env.game.record()), flush=True)
            os._exit(0)
        os.wait()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not fork")
def test_forked_workers_deal_different_games():
    records = subprocess.check_output([sys.executable, "-c", FORKS]).splitlines()

    assert len(set(records)) == 4


@pytest.mark.parametrize(("make", "extra"), [(tablee.envs.aec, "rl"), (tablee.envs.spiel, "spiel")])
def test_without_the_extra_the_error_gives_the_install_command(make, extra, monkeypatch):
    monkeypatch.setattr(tablee.envs, "find_spec", lambda package: None)

    with pytest.raises(ImportError, match=rf'pip install ".\[{extra}\]"'):
        make("aztec")
