"""Worked examples of Inns and Cathedrals."""

import pytest

import tablee
from tablee.core.game import state_of
from tests.games.carcassonne.examples import (
    projected,
    then,
)
from tests.games.carcassonne.support import notations, played

INN = "draw IC15; place 1,0 0; follower road E"
ROAD_ENDS = "draw A; place -1,0 270; follower none; draw A; place 2,0 90; follower none"
CATHEDRAL = "draw IC1; place 0,-1 0; follower city N"
# These close the cathedral's west and north.
WALLS = "draw E; place -1,-1 90; follower none; draw E; place 0,-2 180; follower none"


def test_a_sixth_seat_needs_inns():
    assert played(players=6, inns=True).players == 6
    with pytest.raises(tablee.BadSetup, match="sixth player"):
        played(players=6, traders=True, river=True, abbot=True)


def test_a_road_with_an_inn_pays_double_or_nothing():
    assert projected(played(INN, inns=True)) == [0, 0]
    assert played(INN, ROAD_ENDS, inns=True).scores == [4 * 2, 0]


def test_a_second_inn_adds_nothing():
    ends = "draw IC14; place -1,0 0; follower none; draw A; place 2,0 90; follower none"

    assert played(INN, ends, inns=True).scores == [4 * 2, 0]


def test_an_inn_belongs_to_one_road_of_its_tile():
    # The inn is on the road that leaves the junction to the east.
    game = played("draw IC14; place 1,0 0; follower road W", inns=True)

    assert then(game, "draw A; place -1,0 270; follower none").scores == [3, 0]


def test_a_city_with_a_cathedral_pays_three_a_tile_and_a_pennant_or_nothing():
    game = played(CATHEDRAL, WALLS, "draw F; place 1,-1 0; follower none", inns=True)
    assert projected(game) == [0, 0]

    assert then(game, "draw E; place 2,-1 270; follower none").scores == [(6 + 1) * 3, 0]


def test_a_field_gets_nothing_more_for_a_cathedral():
    game = played(CATHEDRAL, WALLS, "draw E; place 1,-1 270; follower field NNW", inns=True)

    assert projected(game) == [5 * 3, 3]


def test_a_big_follower_beats_a_plain_one_for_the_plain_points_and_comes_home():
    game = played(
        "draw N; place 0,-1 180; follower big city E",
        "draw E; place 0,1 180; follower none",
        "draw U; place 1,0 0; follower none",
        "draw U; place 2,0 0; follower none",
        "draw B; place -1,-1 0; follower none",
        "draw E; place 2,-1 270; follower city W",
        inns=True,
    )
    assert game.view(0)["figures"] == [[], ["big"]]

    then(game, "draw G; place 1,-1 0; follower none")
    assert game.scores == [4 * 2, 0]
    assert game.view(0)["figures"] == [["big"], ["big"]]


def test_a_big_follower_counts_as_two_in_a_field():
    game = played(
        "draw E; place 0,-1 180; follower big field NNW",
        "draw U; place 1,0 0; follower field NNW",
        inns=True,
    )
    assert projected(game) == [3, 3]

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [3, 0]


def test_an_inner_field_takes_a_farmer():
    assert projected(played("draw IC3; place 0,-1 0; follower field inner", inns=True)) == [3, 0]


def test_other_figures_are_offered_when_the_followers_are_out():
    game = played("draw B; place 0,1 0", inns=True, abbot=True)
    state_of(game).followers.supply[0] = 0

    assert notations(game) == [
        "follower none",
        "follower big field NNW",
        "follower big monastery",
        "follower abbot monastery",
    ]
