"""The examples, run as the manual says."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tests.manual.support import ROOT, docs
from tests.server.support import ok, running_server, until

EXAMPLES = ROOT / "examples"


def python(*arguments, cwd=EXAMPLES):
    return subprocess.check_output([sys.executable, *map(str, arguments)], cwd=cwd, text=True)


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_is_short(example):
    assert len(example.read_text(encoding="utf-8").splitlines()) < 80


def test_a_bot_of_your_own_beats_random_in_the_arena():
    match = "arena carcassonne own_bot:Greedy random --games 4 --workers 1 --format json"

    greedy, _ = json.loads(python("-m", "tablee", *match.split()))["standings"]

    assert greedy["forfeits"] == 0
    assert greedy["win_rate"] > 0.5


def test_an_agent_learns_to_beat_random_then_joins_a_table_from_its_link(tmp_path):
    weights = tmp_path / "policy.npy"

    progress = python("train_aztec.py", "--games", 1000, "--save", weights)

    assert int(re.search(r"1000 games: won (\d+)%", progress)[1]) > 50  # A third is fair.

    with running_server(tmp_path) as server:
        table = server.open_table("aztec", players=3)
        link = f"{server.url}#/t/{table.id}?invite={table.invite}"
        command = [sys.executable, "join_table.py", link, weights]
        with subprocess.Popen(command, cwd=EXAMPLES, stdout=subprocess.PIPE, text=True) as agent:
            try:
                assert "Seated" in agent.stdout.readline()
                ok(table.post("/seats", 0, bot="easy"), 201)
                ok(table.post("/start", 0))
                ok(table.post("/leave", 0))
                until(lambda: table.get()["status"] == "over")
                assert str(table.get()["view"]["scores"]) in agent.stdout.readline()
            finally:
                agent.kill()


def test_a_carcassonne_policy_trains_and_enters_the_arena(tmp_path):
    weights = tmp_path / "policy.npy"
    short = "import train_carcassonne as t; t.AT_ONCE = 2; t.np.save({!r}, t.train(2))"
    agent = f"train_carcassonne:Agent(path={weights})"

    assert "2 games: lead" in python("-c", short.format(str(weights)))
    match = ("carcassonne", agent, "random", "--games", 1, "--workers", 1, "--format", "json")
    played = json.loads(python("-m", "tablee", "arena", *match))

    assert np.load(weights).any()
    assert played["games"][0]["forfeit"] is None


def test_the_game_that_the_manual_adds_passes_the_shared_tests(tmp_path, monkeypatch):
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("static"))
    files = re.findall(r"\n\n`(\S+pips\S+)` .*?```\w+\n(.*?)```", docs("adding-a-game"), re.DOTALL)
    for path, code in files:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(code, encoding="utf-8")
    with (tmp_path / "src/tablee/games/__init__.py").open("a") as registry:
        registry.write('NAMES = ("pips",)')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))

    python("-m", "pytest", tmp_path / "tests/games/test_conformance.py", cwd=tmp_path)
