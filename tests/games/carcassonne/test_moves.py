"""Notation, and the rule named by each refusal."""

from collections import Counter

import pytest

import tablee
from tests.games.carcassonne.support import EMPTY_SUPPLY, notations, played

CLAIMED_ROAD = "draw U; place 1,0 0; follower road E"


def test_the_first_draw_weighs_the_71_other_tiles():
    weights = {str(move): weight for move, weight in played().chances()}

    assert sum(weights.values()) == 71
    assert (weights["draw D"], weights["draw V"]) == (3, 9)


def test_look_alike_rotations_are_listed_once_and_any_is_accepted():
    assert notations(played("draw C")) == ["place 0,-1 0"]
    assert played("draw C; place 0,-1 270").record().endswith("0 place 0,-1 0\n")


def test_the_far_end_of_a_long_row_is_offered_under_its_own_name():
    row = "U" * 8 + "DDDLLLWWWWX" + "A" + "BBBBEEEEEHHH"  # A monastery ends the road.
    turns = [
        f"draw {tile}; place {x},0 {90 * (tile == 'A')}; follower none"
        for x, tile in enumerate(row, 1)
    ]

    offered = notations(played(*turns, "draw A"))

    assert {"place 33,0 0", "place -1,0 270"} <= set(offered)
    assert "place 1,0 0" not in offered
    assert "place 1,0 0" in notations(played("draw U"))


def test_a_segment_is_accepted_by_any_of_its_sides():
    game = played("draw U; place 1,0 0; follower road W")

    assert game.record().endswith("0 follower road E\n")


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("draw E", "place 0,0 0", "square_taken"),
        ("draw E", "place 1,1 0", "square_apart"),
        ("draw E", "place 0,255 180", "square_apart"),
        ("draw E", "place 0,-1 0", "sides_differ"),
        ("draw E", "place 0,-1 45", "bad_rotation"),
        ("draw E", "place 0,-1 180 E", "name_no_tile"),
        ("draw E", "PLACE 0,-1 180", "unknown_move"),
        ("draw E", "follower none", "place_first"),
        ("draw E; place 0,-1 180", "place 0,1 180", "already_placed"),
        ("draw E; place 0,-1 180", "follower road N", "no_such_segment"),
        ("draw E; place 0,-1 180", "follower monastery", "no_such_segment"),
        (f"{CLAIMED_ROAD}; draw U; place -1,0 0", "follower road W", "feature_occupied"),
        ("draw C; place 0,-1 0; follower none", "draw C", "impossible_draw"),
    ],
)
def test_a_refusal_names_its_rule(before, move, reason):
    game = played(before)

    with pytest.raises(tablee.IllegalMove) as refusal:
        game.play(game.to_act[0], move)

    assert refusal.value.reason == reason
    assert refusal.value.message("fr") != refusal.value.message("en")


def test_a_mismatch_names_the_side():
    with pytest.raises(tablee.IllegalMove, match="To the south, a field would meet a city"):
        played("draw E; place 0,-1 0")


def test_a_seat_with_no_follower_left_is_still_asked():
    game = played(*EMPTY_SUPPLY, "draw E; place 7,1 180")

    assert notations(game) == ["follower none"]
    with pytest.raises(tablee.IllegalMove, match="no followers left"):
        game.play(0, "follower city S")


def test_a_playout_chooses_placements_uniformly():
    game = played("draw V")
    chosen = Counter()
    for seed in range(300):
        twin = game.copy()
        twin.playout(seed=seed)
        chosen[twin.record().splitlines()[10].removeprefix("0 ")] += 1

    assert set(chosen) == set(notations(game))
    assert all(30 <= count <= 70 for count in chosen.values())  # Six placements: 50 each.


def test_an_observation_is_laid_out_as_documented():
    counts = list(tablee.envs.observation(played(CLAIMED_ROAD, "draw E").view(1)))
    hand, unseen, tiles, slots = counts[12:36], counts[36:60], counts[60:564], counts[564:]

    assert counts[:12] == [1, 69, *(1, 0, 0, 7, 1), *(0, 0, 0, 6, 0)]
    assert (hand.index(1), sum(hand), sum(unseen)) == (4, 1, 69)
    # A D at 0,0; then a U at 1,0, with the rival's follower on its road.
    assert tiles[:15] == [*(4, 73, 73, 0, 0, 0, 0), *(21, 74, 73, 0, 2, 1, 0), 0]
    # The square -1,0 faces a road to its east.
    assert slots[:6] == [72, 73, 0, 2, 0, 0]
