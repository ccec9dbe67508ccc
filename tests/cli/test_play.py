import re
import signal
import subprocess
import sys
from itertools import cycle, product
from pathlib import Path

import pytest

import tablee
from tablee.bots.levels import BuiltInBot
from tablee.cli.screen import Screen
from tablee.core.game import state_of
from tablee.core.words import LANGUAGES
from tablee.games import NAMES
from tests.cli.support import run
from tests.games.citadels.scenes import dealt, play
from tests.games.support import PLAYERS, positions, table_near

START = ("play", "carcassonne", "--seed", 1, "--level", "easy")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def saved_game(folder):
    (file,) = folder.iterdir()
    return tablee.load(file.read_bytes())


@pytest.mark.parametrize(("name", "language"), list(zip(NAMES, cycle(["fr", "en"]))))
def test_a_whole_game_by_numbers(name, language, folder):
    done = run("play", name, "--seed", 1, "--level", "easy", "--lang", language, typed="1\n" * 2000)

    assert done.exit_code == 0
    assert {"en": "inner", "fr": "Vainqueur"}[language] in done.stdout
    assert "\x1b" not in done.stdout
    assert saved_game(folder).over


def test_a_typed_move_forgives_case_and_a_refusal_says_why(folder):
    move = str(tablee.new("carcassonne", seed=1).moves(0)[-1])

    done = run(*START, typed=f"place 0,0 0\n99\n[/bold]\n  {move.upper()}\n")

    assert "That square already holds a tile." in done.stdout
    assert "There is no move 99" in done.stdout
    assert "“[/bold]” is not a move" in done.stdout
    assert f"\n0 {move}\n" in saved_game(folder).record()


def test_undo_goes_back_to_the_last_choice(folder):
    done = run(*START, typed="undo\n1\n1\nundo\nundo\nquit\n")

    assert "no choice to take back" in done.stdout
    assert saved_game(folder).record() == tablee.new("carcassonne", seed=1).record()


def test_a_hint_names_a_legal_move():
    hint = run(*START, typed="hint\n").stdout.partition("Try ")[2].splitlines()[0]
    moves = tablee.new("carcassonne", seed=1).moves(0)

    assert hint.endswith(f"({moves[int(hint.partition(':')[0]) - 1]})")


def test_a_saved_game_resumes_and_no_other_file_is_replaced(folder):
    (folder / "notes.txt").write_text("mine")

    first = run(*START, typed="1\nsave notes.txt\nsave no/where.txt\nsave ma partie.txt\n")
    second = run(*START, "--resume", "ma partie.txt", typed="1\nsave later.txt\n")

    assert "notes.txt already exists" in first.stdout
    assert re.findall(r"Cannot write (\S+):", first.stdout) == [str(Path("no/where.txt"))]
    assert (folder / "notes.txt").read_text() == "mine"
    assert second.exit_code == 0
    assert (folder / "later.txt").read_text().startswith((folder / "ma partie.txt").read_text())


def test_the_language_follows_the_system():
    assert "À vous" in run(*START, LC_ALL="fr_FR.UTF-8").stdout


def test_a_forced_move_is_told_with_its_reason(folder):
    draft = "pick thief, pick emperor, pick merchant, pick bishop, pick architect, pick warlord"
    game = dealt(["temple church tavern market"] * 3, rank4="emperor")
    play(game, f"facedown assassin, {draft}, take gold, end")
    (folder / "game.txt").write_text(game.record(), encoding="utf-8")

    done = run("play", "citadels", "--resume", "game.txt", "--seat", 1, "--level", "easy")

    assert "The crown can neither come to you nor stay where it is" in done.stdout


def test_the_terminal_words_the_reasons_for_forced_moves_in_random_games(capsys):
    told = 0
    for name, seed in product(NAMES, range(3)):
        reasons = []
        for game in positions(name, table_near(name, 2 + seed), None, seed):
            reasons += filter(None, map(state_of(game).why_forced, game.to_act))
        for language, reason in product(LANGUAGES, reasons):
            screen = Screen(name, PLAYERS, 0, language)
            screen.skip_news(game)
            screen.news(game, reason)
            told += 1

    assert capsys.readouterr().out.count("· ") == told > 0


def break_down(*_, **__):
    raise IndexError("list index out of range")


@pytest.mark.parametrize(
    ("broken", "typed", "choices"),
    [
        ((BuiltInBot, "choose"), "1\n" * 2, 2),
        ((BuiltInBot, "choose"), "1\nhint\n", 1),
        ((Screen, "result"), "1\n" * 2000, 36),
    ],
    ids=["bot", "hint", "screen"],
)
def test_a_failure_is_reported_once_the_game_is_saved(broken, typed, choices, folder, monkeypatch):
    monkeypatch.setattr(*broken, break_down)

    done = run("play", "carcassonne", "--seed", 1, "--level", "random", typed=typed)

    assert (done.exit_code, len(done.stderr.splitlines())) == (1, 1)
    assert "IndexError: list index out of range" in done.stderr
    assert next(folder.iterdir()).name in done.stdout
    assert saved_game(folder).record().count("\n0 ") >= choices


def test_a_game_is_saved_even_if_nothing_can_be_printed(folder, monkeypatch):
    monkeypatch.setattr(Screen, "say", break_down)

    with pytest.raises(IndexError):
        run(*START)

    assert saved_game(folder).record() == tablee.new("carcassonne", seed=1).record()


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_signal_saves_the_game_without_a_traceback(name, folder):
    # A test runner in the background may have been told to ignore the signal.
    code = (
        "import signal, tablee.cli; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "tablee.cli.main()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-u", "-c", code, *map(str, START), "--lang", "en"]
    with subprocess.Popen(command, **pipes) as player:
        shown = b""
        while b"Your move>" not in shown and player.poll() is None:
            shown += player.stdout.read1()
        player.send_signal(getattr(signal, name))
        output, errors = player.communicate()

    assert (player.returncode, errors) == (0, b"")
    assert b"--resume" in output
    assert saved_game(folder).to_act == (0,)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("chess",), "chess"),
        (("aztec", "--players", 2), "3 to 6"),
        (("aztec", "--seat", 5), "no seat 5"),
        (("aztec", "--level", "expert"), "expert"),
        (("aztec", "--resume", "missing.txt"), "Cannot read missing.txt"),
    ],
)
def test_a_bad_start_gets_one_line(arguments, named):
    done = run("play", *arguments)

    assert (done.exit_code, len(done.stderr.splitlines())) == (1, 1)
    assert named in done.stderr
