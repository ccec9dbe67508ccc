"""The public calls, given what they were not made for."""

import pickle
import subprocess
import sys

import numpy as np
import pytest

import tablee
from tablee.games import NAMES


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": ["aztec"]}, "aztec"),
        ({"players": 1}, "2 to 6 players, not 1"),
        ({"players": 2.0}, "not 2.0"),
        ({"players": "3"}, 'not "3"'),
        ({"options": {"hand": "2"}}, 'cannot be "2"'),
        ({"players": True}, "not True"),
        ({"players": 10**5000}, "2 to 6"),
        ({"options": ["farmers"]}, "must map"),
        ({"options": {7: 1}}, "no option “7”"),
        ({"seed": "seven"}, "seven"),
        ({"seed": 1.5}, "1.5"),
        ({"chance": "dice"}, "dice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_set_up_names_its_cause(arguments, named):
    with pytest.raises(tablee.BadSetup, match=named):
        tablee.new(**{"game": "carcassonne", "players": 2, **arguments})


def test_numpy_integers_serve_as_integers():
    game = tablee.new("carcassonne", np.int64(3), {"hand": np.int8(2)}, seed=np.uint32(7))
    same = tablee.new("carcassonne", 3, {"hand": 2}, seed=7)

    assert game.record() == same.record()
    assert game.view(np.int32(0)) == same.view(0)
    assert game.moves(np.int64(0)) == same.moves(0)


def test_seeds_of_any_size_and_sign_give_their_own_games():
    seeds = (0, 1, -1, 2**32, 2**64, 2**64 + 1, -(10**30))

    assert len({tablee.new("citadels", 4, seed=seed).record() for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seat", [-1, 2, 2**70, "0", 0.0, True])
def test_a_seat_that_does_not_exist_sees_and_plays_nothing(seat):
    game = tablee.new("carcassonne", 2, seed=1)

    assert game.moves(seat) == []
    for call in (game.view, game.log, game.sample, lambda seat: game.play(seat, game.moves(0)[0])):
        with pytest.raises(tablee.IllegalMove):
            call(seat)


def test_changing_the_list_of_moves_does_not_change_the_rules():
    game = tablee.new("aztec", 3, seed=1)
    stranger = tablee.new("carcassonne", 2, seed=1).moves(0)[0]
    game.moves(0).append(stranger)

    with pytest.raises(tablee.IllegalMove):
        game.play(0, stranger)


def test_changing_the_options_afterwards_does_not_change_the_game():
    duos = ["BB", "BR", "BY"]
    game = tablee.new("aztec", 3, {"duos": duos})
    duos.clear()
    game.options["duos"].clear()

    assert game.options["duos"] == ["BB", "BR", "BY"]


def test_errors_are_value_errors_that_survive_pickling():
    with pytest.raises(ValueError, match="not your turn") as refusal:
        tablee.new("carcassonne", 2).play(1, "follower none")
    copied = pickle.loads(pickle.dumps(refusal.value))

    assert (type(copied), str(copied)) == (tablee.IllegalMove, str(refusal.value))
    assert issubclass(tablee.BadSetup, ValueError)
    assert issubclass(tablee.BadRecord, ValueError)


def test_a_message_quotes_input_on_one_harmless_line():
    with pytest.raises(tablee.IllegalMove) as refusal:
        tablee.new("carcassonne", 2).play(0, "\x1b[2J\n" + "x" * 1000)

    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 150


def test_a_game_shows_as_text_and_as_a_picture_without_its_secrets():
    one, other = (tablee.new("carcassonne", 2, {"hand": 3}, seed=seed) for seed in (1, 2))

    assert one.view(0) != other.view(0)
    assert "Seat 1" in str(one)
    assert (str(one), one._repr_html_()) == (str(other), other._repr_html_())


def test_importing_the_library_loads_no_heavy_package():
    code = "import sys, tablee; tablee.new('aztec').playout(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    assert not {"fastapi", "sqlalchemy", "sqlite3", "uvicorn", "numpy", "rich"} & set(loaded)


@pytest.mark.parametrize("name", NAMES)
def test_a_game_leaves_nothing_behind_for_the_next(name):
    tablee.new(name, 4, seed=1).playout(seed=1)
    usual, set_up_anew = tablee.new(name, 4, seed=2), tablee.new(name, 4, {}, seed=2)
    for game in (usual, set_up_anew):
        game.playout(seed=2)

    assert (usual.record(), usual.view(0)) == (set_up_anew.record(), set_up_anew.view(0))
