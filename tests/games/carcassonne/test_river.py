"""Worked examples of the River."""

import pytest

import tablee
from tests.games.carcassonne.examples import (
    current,
    drawable,
    keeping,
    refusal,
    then,
    told,
)
from tests.games.carcassonne.support import flowed, notations, played

SOUTHWARD = "draw RV9; place 1,0 0; follower none"


def test_the_river_is_drawn_first_and_the_spring_replaces_the_start_tile():
    game = played(river=True)

    assert game.view(None)["tiles"] == [{"tile": "RV1", "x": 0, "y": 0, "rotation": 0}]
    assert drawable(game) == {f"RV{n}": 2 if n in (6, 9) else 1 for n in range(2, 10)}
    assert drawable(flowed(river=True))["D"] == 3


def test_the_lake_ends_the_river_and_one_field_wraps_round_it():
    game = played("draw RV5; place 1,0 90; follower field NNE", river=True)
    assert drawable(keeping(game, "RV10", "B")) == {"RV10": 1}

    then(game, "draw RV10; place 2,0 0")
    assert refusal(game, "follower field SSE") == "feature_occupied"
    assert drawable(then(game, "follower none")) == {"B": 1}


def test_the_river_divides_fields_but_one_wraps_round_the_spring():
    near = "draw RV6; place 1,0 0; follower field NNW; draw RV6; place 2,0 0"
    past_a_bridge = "draw RV5; place 1,0 90; follower field NNE; draw RV6; place 2,0 0"

    assert notations(played(near, river=True)) == ["follower none"]
    assert notations(played(past_a_bridge, river=True)) == ["follower none", "follower field ESE"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place 0,1 0", "river_elsewhere"),
        ("place 1,1 0", "river_broken"),
        ("place 1,1 90", "river_u_turn"),
    ],
)
def test_a_second_bend_goes_at_the_open_end_and_turns_the_other_way(move, reason):
    game = played(SOUTHWARD, "draw RV9", river=True)

    assert notations(game) == ["place 1,1 180"]
    assert refusal(game, move) == reason


def test_with_a_straight_between_them_two_bends_may_turn_alike_but_not_coil_up():
    game = played(SOUTHWARD, "draw RV6; place 1,1 90; follower none; draw RV9", river=True)
    assert notations(game) == ["place 1,2 90", "place 1,2 180"]

    # Flowing north from 0,2, the river would run into its spring.
    then(game, "place 1,2 90; follower none; draw RV8")
    assert notations(game) == ["place 0,2 270"]


def test_a_river_tile_with_no_legal_placement_is_discarded():
    # The river ends up flowing north into -1,2. Going straight on would bring it by the spring.
    turns = ["RV6; place 1,1 90", "RV6; place 1,2 90", "RV9; place 1,3 90", "RV2; place 0,3 0"]
    turns += ["RV7; place -1,3 270"]
    game = played(SOUTHWARD, *(f"draw {turn}; follower none" for turn in turns), river=True)

    then(game, "draw RV5")
    assert game.view(None)["discarded"] == ["RV5"]
    assert (game.to_act, current(game)) == ((tablee.CHANCE,), 0)


def test_with_hands_the_river_is_drawn_face_up_and_hands_fill_after_the_lake():
    game = played("draw RV6", river=True, hand=3)
    assert game.view(1)["hands"] == [["RV6"], []]
    assert notations(game) == ["place 1,0 0 RV6"]

    then(keeping(game, "RV10", "B", "E", "U", "V"), "place 1,0 0 RV6; follower none")
    then(game, "draw RV10; place 2,0 0 RV10; follower none; draw B; draw E; draw U")
    assert game.view(1)["hands"] == [[None] * 3, []]
    assert [event["tile"] for event in told(game, "drew")] == ["RV6", "RV10", None, None, None]
