"""Why an addition's figure is refused."""

import pytest

from tests.games.carcassonne.examples import (
    BUILDING,
    refusal,
)
from tests.games.carcassonne.support import EVERYTHING, played

LAND = {**EVERYTHING, "river": False}


@pytest.mark.parametrize(
    "move",
    ["big road E", "builder road E", "pig field NNW", "abbot garden", "recall"],
)
def test_a_figure_that_is_not_in_play_is_refused(move):
    assert refusal(played("draw U; place 1,0 0"), f"follower {move}") == "figure_not_in_play"


@pytest.mark.parametrize(
    ("turn", "move", "reason"),
    [
        ("UG; place 2,0 0", "garden", "wrong_place"),
        ("UG; place 2,0 0", "big garden", "wrong_place"),
        ("UG; place 2,0 0", "abbot field NNW", "wrong_place"),
        ("UG; place 2,0 0", "pig road E", "wrong_place"),
        ("UG; place 2,0 0", "builder field NNW", "wrong_place"),
        ("UG; place 2,0 0", "big road E", "feature_occupied"),
        ("UG; place 2,0 0", "pig field NNW", "needs_own_follower"),
        ("UG; place 2,0 0", "recall", "abbot_not_out"),
        ("UG; place 2,0 0", "abbot monastery", "no_such_segment"),
        ("G; place 0,-1 90", "builder city N", "needs_own_follower"),
        ("A; place 2,0 90", "builder road W", "builder_too_late"),
    ],
)
def test_a_figure_is_refused_with_its_rule(turn, move, reason):
    rival = "draw A; place -1,0 270; follower field NNW"
    game = played(BUILDING[0], rival, f"draw {turn}", **LAND)

    assert refusal(game, f"follower {move}") == reason


def test_a_builder_cannot_be_moved():
    game = played(*BUILDING, "draw U; place 3,0 0", traders=True)

    assert refusal(game, "follower builder road E") == "figure_in_use"
