"""Worked examples of Traders and Builders."""

import pytest

from tests.games.carcassonne.examples import (
    BUILDING,
    current,
    keeping,
    projected,
    refusal,
    then,
    told,
)
from tests.games.carcassonne.support import notations, played

# The same with hands of 2: seat 0 keeps a C, which fits only north of the start tile.
BUILDING_WITH_HANDS = [
    "draw U; draw C; place 1,0 0 U; follower road E",
    "draw B; draw E; place 0,1 0 B; follower none",
    "draw U; place 2,0 0 U; follower builder road E",
    "draw B; place 1,1 0 B; follower none",
]
WINE_AND_GRAIN = [
    "draw TB15; place 0,-1 90; follower city N",
    "draw TB1; place 0,-2 180; follower none",
    "draw U; place 1,0 0; follower none",
]
# Seat 0 has a farmer north of the road, beside one completed city, and has just extended the field.
FARMING = [
    "draw U; place 1,0 0; follower field NNW",
    "draw E; place 0,-1 180; follower field NNW",
    "draw U; place 2,0 0",
]


def test_goods_go_to_whoever_completes_the_city_and_are_no_pennants():
    game = played(*WINE_AND_GRAIN, traders=True)
    assert projected(game) == [3, 0]

    then(game, "draw E; place 1,-2 270; follower none")
    assert game.scores == [4 * 2, 0]
    assert game.view(None)["goods"][1] == {"cloth": 0, "grain": 1, "wine": 1}
    assert projected(game) == [8, 2 * 10]


def test_tied_seats_each_score_for_goods_from_cities_that_nobody_holds():
    game = played(
        "draw TB15; place 0,-1 90; follower none",
        "draw H; place 0,-2 0; follower none",
        "draw TB2; place 0,-3 180; follower none",
        "draw E; place 1,-3 270; follower none",
        players=3,
        traders=True,
    )

    assert projected(game) == [10, 10, 0]


def test_goods_belong_to_one_city_of_their_tile():
    game = played("draw TB4; place 0,-1 0; follower city S", traders=True)

    assert game.scores == [4, 0]
    assert told(game, "goods") == []


def test_extending_the_builders_road_earns_one_extra_turn_and_no_more():
    game = played(*BUILDING, traders=True)
    assert told(game, "extra_turn") == []

    then(game, "draw U; place 3,0 0; follower none")
    assert (current(game), game.view(None)["extra_turn"]) == (0, True)
    then(game, "draw U; place 4,0 0; follower none")
    assert (current(game), game.view(None)["extra_turn"]) == (1, False)


def test_a_tile_beside_the_builder_or_an_opponents_tile_earns_nothing():
    beside, opponents = "draw B; place 2,1 0; follower none", "draw U; place 3,0 0; follower none"

    assert told(played(*BUILDING, beside, opponents, traders=True), "extra_turn") == []


def test_a_builder_who_comes_home_may_be_placed_in_the_turn_that_he_earned():
    game = played(
        *BUILDING,
        "draw G; place 0,-1 90; follower city N",
        "draw A; place -1,0 270; follower none",
        "draw A; place 3,0 90",
        traders=True,
    )
    assert then(game, "follower none").scores == [5, 0]

    assert "follower builder city E" in notations(then(game, "draw N; place 0,-2 180"))


def test_a_builder_counts_for_no_majority():
    game = played(
        *BUILDING[:3],
        "draw V; place -1,1 90; follower road N",
        "draw V; place -1,0 270; follower none",
        traders=True,
    )

    assert projected(game) == [5, 5]


def test_a_discard_does_not_use_up_an_extra_turn():
    game = played(
        *BUILDING[:3],
        "draw E; place 0,-1 180; follower none",
        "draw U; place 3,0 0; follower none; draw C",
        traders=True,
    )

    assert game.view(None)["discarded"] == ["C"]
    assert (current(game), game.view(None)["extra_turn"]) == (0, True)


def test_with_no_tile_left_an_extra_turn_is_lost():
    game = then(keeping(played(*BUILDING, traders=True), "U"), "draw U; place 3,0 0; follower none")

    assert (game.over, game.scores) == (True, [4, 0])


def test_the_last_tile_may_be_discarded_in_an_extra_turn():
    game = played(*BUILDING[:3], "draw E; place 0,-1 180; follower none", traders=True)
    then(keeping(game, "U", "C"), "draw U; place 3,0 0; follower none; draw C")

    assert (game.over, game.scores, game.view(None)["extra_turn"]) == (True, [4, 0], False)


def test_with_a_hand_an_extra_turn_starts_by_drawing_up():
    game = played(*BUILDING_WITH_HANDS, traders=True, hand=2)
    then(game, "draw U; place 3,0 0 U; follower none; draw V")

    assert game.to_act == (0,)
    assert game.view(0)["hands"][0] == ["C", "V"]


def test_once_the_bag_is_empty_an_extra_turn_is_played_from_the_hand():
    game = keeping(played(*BUILDING_WITH_HANDS, traders=True, hand=2), "U")
    then(game, "draw U; place 3,0 0 U; follower none")

    assert (game.to_act, notations(game)) == ((0,), ["place 0,-1 0 C"])


def test_a_pig_raises_its_owners_field_alone_and_breaks_no_tie():
    game = played(*FARMING, "follower pig field NNW", traders=True, two_tile_city=2)

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [4, 3]


def test_a_pig_earns_nothing_without_the_majority():
    lines = [line.replace("180; follower", "180; follower big") for line in FARMING]
    game = played(*lines, "follower pig field NNW", inns=True, traders=True)

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [0, 3]


def test_without_farmers_there_is_no_pig():
    game = played("draw U; place 1,0 0", farmers=False, inns=True, traders=True)

    assert game.view(0)["figures"] == [["big", "builder"]] * 2
    assert refusal(game, "follower pig field NNW") == "figure_not_in_play"
    assert refusal(game, "follower big field NNW") == "no_farmers"


def test_roads_cross_by_the_bridge_without_joining_or_ending():
    game = played("draw TB24; place 1,0 0; follower road E", traders=True)
    assert "follower road N" in notations(then(game, "draw A; place 1,1 180"))

    assert then(game, "follower none; draw W; place -1,0 0; follower none").scores == [0, 0]
    assert then(game, "draw W; place 2,0 0; follower none").scores == [4, 0]


@pytest.mark.parametrize(("tile", "looks"), [("TB24", 1), ("TB14", 4)])
def test_rotations_that_look_alike_are_listed_once(tile, looks):
    square = "1,0" if tile == "TB24" else "0,-1"
    moves = notations(played(f"draw {tile}", traders=True))

    assert sum(move.startswith(f"place {square} ") for move in moves) == looks
