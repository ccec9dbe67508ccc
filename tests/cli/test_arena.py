import csv
import json
import tempfile
import threading
import time

import distributed
import pytest

import tablee
from tablee.bots.standings import wilson_interval
from tests.cli.support import run

MATCH = ("arena", "aztec", "easy", "random", "--players", 3, "--games", 6, "--format", "json")
LOOPBACK = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}


def test_seats_rotate_and_wins_add_up():
    report = json.loads(run(*MATCH, "--workers", 1).stdout)

    assert [game["seats"] for game in report["games"]] == [[0, 1, 2], [1, 2, 0], [2, 0, 1]] * 2
    assert [each["bot"] for each in report["standings"]] == ["easy", "random", "random"]
    assert sum(each["win_rate"] for each in report["standings"]) == pytest.approx(1)


def test_processes_and_a_dask_cluster_play_the_same_match():
    alone = run(*MATCH, "--workers", 1).stdout

    assert run(*MATCH, "--workers", 2).stdout == alone
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK) as cluster:
        assert run(*MATCH, "--dask", cluster.scheduler_address).stdout == alone


class Alone:
    """Forfeits if another bot of its process thinks at the same time."""

    thinking = threading.Lock()

    def choose(self, game, seat):
        assert self.thinking.acquire(blocking=False)
        time.sleep(0.001)  # Lets the other threads run.
        self.thinking.release()
        return game.moves(seat)[0]


@pytest.mark.parametrize("timed", [("easy", "--seconds", 0.01), ("easy@0.01",)])
def test_a_timed_bot_has_its_process_to_itself_on_a_worker_with_threads(timed):
    match = ("aztec", *[f"{__name__}:Alone"] * 2, *timed, "--games", 4, "--format", "json")
    threads = {"n_workers": 1, "threads_per_worker": 4, "processes": False, "protocol": "tcp"}

    with distributed.LocalCluster(**threads, **LOOPBACK) as cluster:
        report = json.loads(run("arena", *match, "--dask", cluster.scheduler_address).stdout)

    assert [game["forfeit"] for game in report["games"]] == [None] * 4


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("bot", "reason"), [("Raises", "KeyError"), ("Illegal", "IllegalMove"), ("Peeks", "no record")]
)
def test_a_failing_bot_forfeits_and_the_match_goes_on(bot, reason):
    match = ("carcassonne", f"tests.bots.unruly:{bot}", "random", "--games", 2, "--workers", 1)
    report = json.loads(run("arena", *match, "--format", "json").stdout)

    assert [(each["forfeits"], each["wins"]) for each in report["standings"]] == [(2, 0), (0, 2)]
    for game in report["games"]:
        assert reason in game["forfeit"]["reason"]
        assert tablee.load(game["forfeit"]["record"]).to_act == (game["seats"][0],)


def test_csv_has_a_row_a_bot_and_forfeits_are_kept_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    match = ("carcassonne", "tests.bots.unruly:Raises", "random", "--games", 1, "--workers", 1)
    done = run("arena", *match, "--format", "csv")

    assert [row["win_rate"] for row in csv.DictReader(done.stdout.splitlines())] == ["0.0", "1.0"]
    assert "forfeited game 0: KeyError" in done.stderr
    (kept,) = tmp_path.glob("*/game-0.txt")
    assert tablee.load(kept.read_bytes()).to_act == (0,)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("chess", "easy", "easy"), "chess"),
        (("aztec", "easy", "easy"), "3 to 6 players"),
        (("carcassonne", "easy", "expert"), "expert"),
        (("carcassonne", "easy", "easy@soon"), "soon"),
        (("carcassonne", "easy", "nowhere:Bot"), "No module named 'nowhere'"),
        (("carcassonne", "easy", "json:JSONDecoder"), "not a bot"),
        (("carcassonne", "easy", "easy", "-o", "hand=9"), "hand"),
        (("carcassonne", "easy", "easy", "--dask", "nonsense://"), "No Dask scheduler"),
    ],
)
def test_a_bad_match_gets_one_line(arguments, named):
    done = run("arena", *arguments)

    assert done.exit_code == 1
    assert named in done.stderr
    assert len(done.stderr.splitlines()) == 1
