"""Worked examples of the Abbot."""

import pytest

from tests.games.carcassonne.examples import (
    BUILDING,
    drawable,
    projected,
    refusal,
    then,
)
from tests.games.carcassonne.support import played

GARDEN = "draw UG; place 1,0 0; follower abbot garden"
# With the start tile, seven of the eight around the garden. Seat 0 is to lay the last, on 2,1.
AROUND = [
    f"draw {turn}; follower none"
    for turn in (
        *("U; place 2,0 0", "E; place 0,-1 180", "B; place 1,-1 0", "B; place 2,-1 0"),
        *("B; place 0,1 0", "B; place 1,1 0", "U; place 3,0 0"),
    )
]


@pytest.mark.parametrize(
    ("options", "gardens"), [({}, 8), ({"inns": True}, 10), ({"inns": True, "traders": True}, 12)]
)
def test_garden_tiles_take_the_place_of_others(options, gardens):
    plain, bag = drawable(played(**options)), drawable(played(abbot=True, **options))

    assert sum(copies for tile, copies in bag.items() if tile != "G" and tile[-1] == "G") == gardens
    assert (bag["E"], sum(bag.values())) == (plain["E"] - 1, sum(plain.values()))


def test_a_recalled_abbot_scores_his_neighbours_and_his_place_never_scores_again():
    game = played(GARDEN, AROUND[0], "draw E; place 0,-1 180; follower recall", abbot=True)
    assert game.scores == [1 + 3, 0]
    assert game.view(0)["figures"][0] == ["abbot"]

    then(game, *AROUND[2:], "draw A; place 2,1 0; follower none")
    assert projected(game) == [4, 0]


def test_an_abbot_left_at_the_end_scores_like_a_monk():
    assert projected(played(GARDEN, AROUND[0], abbot=True)) == [1 + 2, 0]


def test_the_tile_that_completes_a_garden_pays_nine_and_leaves_room_for_a_follower():
    game = played(GARDEN, *AROUND, "draw A; place 2,1 0", abbot=True)

    assert refusal(game, "follower recall") == "abbot_comes_home"
    assert refusal(game, "follower abbot monastery") == "figure_in_use"
    assert then(game, "follower monastery").scores == [9, 0]


def test_the_abbot_may_be_recalled_in_an_extra_turn():
    game = played(
        *BUILDING,
        "draw UG; place 3,0 0; follower abbot garden",
        "draw B; place 2,1 0; follower recall",
        traders=True,
        abbot=True,
    )

    assert game.scores == [1 + 2, 0]
