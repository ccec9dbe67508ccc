import pytest

import tablee
from tests.games.carcassonne.support import played
from tests.games.support import described, drawn


def test_the_board_shows_turned_tiles_followers_and_coordinates():
    game = played(
        "draw A; place 1,0 90; follower monastery",
        "draw M; place 0,-1 180; follower field NNW",
    )

    assert drawn(game)[:8] == [
        "y\\x   0    1",
        "    2····",
        " -1 ··▒▒▒",
        "    ·▒▒▒◆",
        "    ·▒▒▒······",
        "  0 ──────[1]·",
        "    ··········",
        "y\\x   0    1",
    ]


def test_only_the_squares_that_the_tile_fits_are_marked():
    lines = drawn(played("draw C"))

    assert lines[2] == " -1   ?"
    assert lines[5] == "  0 ─────"


def test_a_hand_is_drawn_for_its_holder_alone():
    game = played("draw C; draw U", hand=2)

    assert sum(line.startswith("Tile ") for line in drawn(game, seat=0)) == 2
    assert not any(line.startswith("Tile ") for line in drawn(game, seat=1))


def test_without_aids_no_score_is_projected():
    assert any("Projected" in line for line in drawn(played()))
    assert not any("Projected" in line for line in drawn(played(aids=False)))


def test_moves_are_described_with_what_they_earn():
    assert described(played("draw C")) == ["Tile C at 0,-1"]
    assert described(played("draw E; place 0,-1 180")) == [
        "No follower",
        "Knight in the city to the south (4 points at once)",
        "Farmer in the field to the north-north-west (3 points if the game ended now)",
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_very_wide_board_still_fits_80_columns(language):
    roads = [f"draw {tile}; place {x},0 0; follower none" for x, tile in enumerate("U" * 8, 1)]
    roads += [f"draw {tile}; place {-x},0 0; follower none" for x, tile in enumerate("DDDWWWW", 1)]

    lines = drawn(played(*roads), language=language, width=200)

    assert max(map(len, lines)) <= 80
    assert lines[0].split()[1:] == [str(x) for x in range(-7, 8)]
    assert lines[5].split()[1:] == ["8"]


def test_a_finished_game_shows_all_its_monasteries():
    game = tablee.new("carcassonne", players=2, seed=1)
    game.playout(seed=1)

    assert "\n".join(drawn(game)[:-7]).count("[") == 6


def test_goods_show_beside_a_road_and_a_separate_city_looks_separate():
    assert "▒▒g▒▒" in "".join(drawn(played("draw TB17", traders=True)))
    assert drawn(played("draw TB4; place 0,-1 0", traders=True))[2:4] == [" -1 ▒▒w▒▒", "    ·░░░·"]


def test_the_builder_and_the_pig_are_described_with_what_they_add():
    farmed = ["draw U; place 1,0 0; follower field NNW", "draw E; place 0,-1 180; follower none"]
    robbed = ["draw U; place 1,0 0; follower road E", "draw B; place 0,1 0; follower none"]

    assert described(played(*farmed, "draw U; place 2,0 0", traders=True))[-1] == (
        "Pig in the field to the north-north-west (4 points if the game ended now)"
    )
    assert described(played(*robbed, "draw U; place 2,0 0", traders=True))[-1] == (
        "Builder on the road to the east (an extra turn each time you add to it)"
    )
