import pytest

import tablee
from tests.games.pillars.scenes import A, B, Scene
from tests.games.support import played_by


def choice(scene, level="medium", seat=A):
    return str(tablee.bot(level, seed=1).choose(scene.game, seat))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_bot_beats_three_random_ones(level):
    assert played_by(["random", level, "random", "random"], "pillars").winners == [B]


def test_four_medium_bots_average_over_40_points():
    games = [played_by(["medium"] * 4, "pillars", seed=seed) for seed in range(5)]
    scores = [score for game in games for score in game.scores]

    assert sum(scores) / len(scores) > 40


def test_medium_keeps_the_mixer_for_its_masons():
    team = ["mixer0", "woodworker0", "mason4", "sculptor3"]
    scene = Scene(round=4).give(A, craftsmen=team, stone=5).to_board("collapse")

    assert choice(scene) == "fire woodworker0"


def test_medium_buys_stone_for_its_sculptor_in_the_last_round():
    scene = Scene(round=6).give(A, craftsmen=["sculptor5"], gold=13).to_market(A)

    assert choice(scene) == "buy stone 3"


def test_medium_does_not_pay_seven_for_what_nobody_will_take():
    scene = Scene(deal=["advantage ellen", "advantage francis"]).give(A, gold=8, workers=0)

    assert choice(scene.to_builders().chance("draw 0").play(A, "accept")) == "park"


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_every_bot_builds_all_it_can_in_the_last_round(level):
    team = ["organbuilder6", "bellmaker6", "glassblower5", "goldsmith6", "carpenter5"]
    scene = Scene(round=6).give(A, craftsmen=team, points=0, gold=7, sand=2, wood=2, metal=4)
    scene.to_building()
    while A in scene.game.to_act:
        scene.play(A, choice(scene, level))

    assert scene.of("points")[A] == 6 + 8 + 3 + 2 + 1
