import csv
import json
import re
import tempfile
import threading
import time
from typing import ClassVar

import distributed
import pytest

import tablee
from tablee.bots.arena import Outcome
from tablee.bots.match import planned
from tablee.bots.ratings import ratings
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


ROUND_ROBIN = ("arena", "carcassonne", "random", "easy", "random", "--players", 2, "--workers", 1)


def test_more_bots_than_seats_play_whole_rounds_on_mirrored_deals(tmp_path):
    done = run(*ROUND_ROBIN, "--games", 1, "--records", tmp_path, "--format", "json")
    report = json.loads(done.stdout)
    records = [(tmp_path / f"game-{number}.txt").read_text("utf-8") for number in range(6)]
    draws = [re.findall(r"draw \w+", record) for record in records]
    first, easy, second = report["standings"]

    assert [(game["entrants"], game["seats"]) for game in report["games"]] == [
        (pair, seats) for pair in ([0, 1], [0, 2], [1, 2]) for seats in ([0, 1], [1, 0])
    ]
    assert draws[0] == draws[1] != draws[2] == draws[3]
    assert records[1].startswith('# seat 0: "easy"\n# seat 1: "random"\n')
    assert tablee.load(records[1]).scores == report["games"][1]["scores"][::-1]
    assert (easy["games"], easy["wins"]) == (4, 4)
    assert easy["rating_high"] > easy["rating"] > max(first["rating"], second["rating"])

    again = run(*ROUND_ROBIN, "--records", tmp_path)
    assert "already holds" in again.stderr
    assert (tmp_path / "game-0.txt").read_text("utf-8") == records[0]


def test_ratings_are_elos_and_their_intervals_count_deals():
    """Odds of 3 to 1 are 191 points. Both games of a deal end alike, so they are worth one."""
    match = planned("carcassonne", ["easy"] * 3, 2, {}, 2400, 0, None)
    outcomes = []
    for number in range(match.games):
        entrants, lap = sorted(match.table_of(number)), match.deal_of(number) // 3
        upset = lap % 10 == 0 if entrants == [0, 2] else lap % 4 == 0
        places = [2, 1] if upset else [1, 2]
        outcomes.append(Outcome(number, entrants, [0, 1], [0, 0], places, [0, 0], None, None))

    best, middle, worst = ratings(match, outcomes)

    assert [best[0], middle[0], worst[0]] == pytest.approx([1691, 1500, 1309], abs=1)
    # By Fisher's information, the middle one's standard error from 400 deals a pair is 9.5.
    assert middle[2] - middle[1] == pytest.approx(2 * 1.96 * 9.5, rel=0.15)


class Loaded:
    """Notes what it is told."""

    told: ClassVar = []

    def __init__(self, path, depth=1):
        self.told.append((path, depth))

    def new_game(self, seed):
        self.told.append("new game")

    def choose(self, game, seat):
        return game.moves(seat)[0]


def test_a_bot_with_arguments_is_built_once_for_each_match():
    entrant = f"{__name__}:Loaded(path=runs/a@2,b (new).npy, depth=3)"
    for _ in range(2):
        done = run(
            "arena", "aztec", entrant, "random", "--players", 3, "--games", 2, "--workers", 1
        )

    assert Loaded.told == [("runs/a@2,b (new).npy", 3), "new game", "new game"] * 2
    assert done.exit_code == 0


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
        (("carcassonne", "easy", "easy(depth=2)"), "depth"),
        (("carcassonne", "easy", "easy(2)"), "name=value"),
        (("aztec", *["easy"] * 20, "--players", 6), "232"),
        (("carcassonne", "easy", "easy", "-o", "hand=9"), "hand"),
        (("carcassonne", "easy", "easy", "--dask", "nonsense://"), "No Dask scheduler"),
    ],
)
def test_a_bad_match_gets_one_line(arguments, named):
    done = run("arena", *arguments)

    assert done.exit_code == 1
    assert named in done.stderr
    assert len(done.stderr.splitlines()) == 1
