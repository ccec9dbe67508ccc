"""The networks, the models that ship, and the command that trains them."""

import subprocess
import sys
from dataclasses import replace
from importlib.resources import files

import numpy as np
import orjson
import pytest

from tablee.bots.spreading import local_workers
from tablee.core.game import state_of
from tablee.core.learned import Tally
from tablee.core.model import FILE
from tablee.core.network import Inputs, Memory, Network, staked
from tablee.games import NAMES, rules_of
from tests.games.support import some_positions, table_near
from tools.training.__main__ import ROOT, train
from tools.training.learner import Learner
from tools.training.recipes import RECIPES


def given(*values):
    inputs = Inputs()
    for value in values:
        inputs.put(float(value))
    return inputs


def small_network(name="small", weight=10.0):
    """Its value is (x - y) + weight * max(0, y - 1) + 100."""
    network, rest = Network(name, ["x", "y"], 8), [0.0] * 6
    inward = {"x": [1.0, 0.0, *rest], "y": [-1.0, 1.0, *rest], "bias": [0.0, -1.0, *rest]}
    network.load(inward, {"value": [1.0, weight, *rest, 100.0]})
    return network


@pytest.mark.parametrize(("x", "y", "value"), [(0, 0, 100), (-3, 0, 97), (1, 3, 118)])
def test_every_unit_but_the_first_stops_at_zero(x, y, value):
    network = small_network()

    assert network.output(0, given(x, y).feed(network)) == value


def test_a_remembered_value_is_that_of_the_same_row_and_network():
    memory, networks = Memory(), {10: small_network(), 20: small_network("other", 20.0)}
    rows = [(x, y) for x in range(-20, 20) for y in range(40)]

    for x, y in rows + rows:
        for weight, network in networks.items():
            assert memory.value(network, given(x, y)) == x - y + weight * max(0, y - 1) + 100


def test_a_network_plays_what_its_learner_learned():
    rows = np.random.default_rng(1).uniform(-2, 6, (256, 2)).astype(np.float32)
    network = Network("gap", ["x", "y"], 16)
    learner = Learner(network, rows)
    for _ in range(1000):
        values, units = learner.forward(rows)
        learner.step(rows, units, (values - abs(rows[:, :1] - rows[:, 1:])) / 256, 0.02, 0.0)

    network.load(learner.weights()["features"], learner.weights()["outputs"])

    for x, y in [(0, 3), (4, 1), (5, 0)]:
        assert network.output(0, given(x, y).feed(network)) == pytest.approx(abs(x - y), abs=0.1)


def test_a_staked_network_learns_a_product_and_plays_it_for_larger_stakes():
    rows = np.random.default_rng(1).uniform((0, 0), (10, 1), (256, 2)).astype(np.float32)
    network = staked("prize", "points", "chance", 8)
    learner = Learner(network, rows)
    for _ in range(600):
        values, units = learner.forward(rows)
        learner.step(rows, units, (values - rows[:, :1] * rows[:, 1:]) / 256, 0.02, 0.0)

    network.load(learner.weights()["features"], learner.weights()["outputs"])

    for points, chance in [(0, 0.5), (4, 0.25), (12, 0.9)]:
        assert given(points, chance).value(network) == pytest.approx(points * chance, abs=0.3)


def model_file(name):
    return files(f"tablee.games.{name}.bot").joinpath(FILE).read_bytes()


@pytest.mark.parametrize("name", NAMES)
def test_a_model_is_small_and_was_trained_for_todays_networks(name):
    weights, networks = (
        orjson.loads(model_file(name)),
        rules_of(name).tactics.evaluator.model.networks,
    )

    assert len(model_file(name)) < 1_000_000
    assert set(weights) == {network.name for network in networks}
    for network in networks:
        own = weights[network.name]
        assert set(own["features"]) <= {*network.features, "bias"}
        assert set(own["outputs"]) <= set(network.outputs)
        assert {len(row) for row in own["features"].values()} == {network.units}


@pytest.mark.parametrize("name", NAMES)
def test_each_feature_has_a_name(name):
    evaluator = rules_of(name).tactics.evaluator
    named = {network.name: len(network.features) for network in evaluator.model.networks}
    for game in some_positions(name, table_near(name, 3), {}, seed=1, count=4):
        tally = Tally(game.players, recording=True)

        evaluator.describe(state_of(game), tally)

        assert all(len(row) == named[network] for network, _, row in tally.rows)
        assert len(tally.inputs.row()) == named["doubt"]


def test_playing_needs_no_library_of_the_training():
    script = (
        "import sys, tablee\n"
        "tablee.analyse(tablee.new('carcassonne', seed=1), 0, effort=1)\n"
        "assert 'numpy' not in sys.modules"
    )

    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.fixture
def aztec_model_restored():
    yield
    rules_of("aztec").tactics.evaluator.model.load(orjson.loads(model_file("aztec")))


@pytest.mark.usefixtures("aztec_model_restored")
def test_training_that_is_interrupted_ends_on_the_same_model(tmp_path):
    recipe = replace(RECIPES["aztec"], generations=2, games=1)
    whole, resumed, played = tmp_path / "whole.json", tmp_path / "resumed.json", []
    flags = ["--generations=2", "--games=1", "--workers=2", f"--folder={tmp_path / 'whole'}"]
    command = [sys.executable, "-m", "tools.training", "aztec", *flags, f"--model={whole}"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

    with local_workers(1) as spread:

        def failing_once(job, batches, practice):
            played.append(practice.generation)
            if played == [0, 1]:
                raise KeyboardInterrupt
            return spread(job, batches, practice)

        with pytest.raises(KeyboardInterrupt):
            train("aztec", recipe, tmp_path / "resumed", resumed, failing_once)
        train("aztec", recipe, tmp_path / "resumed", resumed, failing_once)

    assert played == [0, 1, 1]
    assert resumed.read_bytes() == whole.read_bytes()
    assert set(orjson.loads(whole.read_bytes())) == {"seat", "doubt", "take", "vote"}
