"""Going without a follower: when that wastes points, and why a seat sometimes must."""

import pytest

import tablee
from tablee.core.game import state_of
from tests.games.carcassonne.support import EMPTY_SUPPLY, played


def test_completing_a_free_city_without_a_follower_wastes_its_points():
    state = state_of(played("draw E; place 0,-1 180"))

    wasted = {"type": "free_points", "feature": "city", "points": 4}
    assert state.cautions(0) == {"follower none": wasted}
    assert state.cautions(1) == {}


@pytest.mark.parametrize(
    "lines",
    [
        ["draw E"],
        ["draw E; place 0,1 180"],
        ["draw G; place 0,-1 90; follower city N", "draw E; place 0,-2 180"],
        [*EMPTY_SUPPLY, "draw E; place 0,-2 180"],
    ],
)
def test_a_plain_turn_has_no_caution(lines):
    game = played(*lines)

    assert state_of(game).cautions(game.to_act[0]) == {}


@pytest.mark.parametrize("hand", [1, 2])
def test_only_a_seats_last_turn_is_called_so(hand):
    turns, cautioned = [], []
    # Nobody places a follower, so each seat has one for its last turn.
    game = tablee.new("carcassonne", players=3, options={"hand": hand}, seed=1)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, game.moves(seat)[0])
        if state_of(game).cautions(seat).get("follower none", {}).get("type") == "last_turn":
            cautioned.append(len(turns))
        turns.append(seat)
        game.play(seat, "follower none")

    assert cautioned
    assert all(turns[turn] not in turns[turn + 1 :] for turn in cautioned)


def test_an_empty_supply_is_logged_but_explained_only_when_a_follower_comes_home():
    plain = played(*EMPTY_SUPPLY, "draw V; place 8,0 0")
    homecoming = played(*EMPTY_SUPPLY, "draw E; place 0,-2 180")

    assert state_of(plain).why_forced(0) is None
    assert state_of(homecoming).why_forced(0) == {"type": "home_too_late"}
    plain.play(0, "follower none")
    assert plain.log(1)[-1] == {"type": "no_follower", "seat": 0, "reason": "no_supply"}


def test_a_tile_without_room_is_logged_and_a_choice_of_no_follower_is_not():
    chosen = played("draw G; place 0,-1 90; follower none")
    barred = played("draw G; place 0,-1 90; follower city N", "draw C; place 0,-2 0; follower none")

    assert chosen.log(0)[-1]["type"] == "placed"
    assert barred.log(0)[-1] == {"type": "no_follower", "seat": 1, "reason": "no_room"}
