"""`replay`, `bench`, and what all commands share."""

import json

import pytest
from typer.main import get_command

from tablee.cli import app
from tablee.games import NAMES
from tests.cli.support import run
from tests.core.test_records import SHORT


def commands(group, path=()):
    yield path
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, (*path, name))


@pytest.mark.parametrize("command", list(commands(get_command(app))), ids=" ".join)
def test_every_help_gives_an_example(command):
    assert "Example: tablee" in run(*command, "--help").stdout


def test_the_version_tells_which_engine_runs():
    assert run("--version").stdout.strip().endswith(("compiled engines", "plain Python engines"))


def test_replay_prints_the_result_as_json(tmp_path):
    (tmp_path / "game.txt").write_text(SHORT, encoding="utf-16")

    done = run("replay", tmp_path / "game.txt", "--json")

    expected = {"game": "carcassonne", "over": False, "scores": [4, 0], "winners": []}
    assert json.loads(done.stdout) == expected


def test_replay_steps_through_a_record_from_a_pipe():
    shown = run("replay", "-", "--step", "--seat", 0, typed=SHORT).stdout

    assert shown.index("You draw") < shown.index("You place") < shown.index("You score 4")


@pytest.mark.parametrize(
    ("content", "named"),
    [(SHORT.replace("180", "0"), "Line 6"), ("x" * 2_000_000, "1 MB"), (None, "Cannot read")],
    ids=["illegal", "huge", "missing"],
)
def test_a_bad_file_gets_one_line(tmp_path, content, named):
    if content is not None:
        (tmp_path / "game.txt").write_text(content)

    done = run("replay", tmp_path / "game.txt", "--json")

    assert (done.exit_code, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert named in done.stderr


def test_bench_measures_every_game():
    report = json.loads(run("bench", "--seconds", 0.01, "--json").stdout)

    assert [each["game"] for each in report["games"]] == list(NAMES)
    assert [each["players"] for each in report["games"]][:4] == [2, 4, 4, 4]
    assert all(each["games_per_second"] > 0 for each in report["games"])
