import pytest

import tablee
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games.pillars import RULES
from tablee.games.pillars.features import FEATURES
from tests.games.pillars.scenes import A, B, Scene
from tests.games.support import some_positions


def finished(levels, seed):
    game = tablee.new("pillars", players=len(levels), seed=seed)
    bots = [tablee.bot(level, seed=seed) for level in levels]
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game, seat))
    return game


def choice(scene, level="medium", seat=A):
    return str(tablee.bot(level, seed=1).choose(scene.game, seat))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_bot_beats_three_random_ones(level):
    assert finished(["random", level, "random", "random"], seed=1).winners == [B]


def test_four_medium_bots_average_over_40_points():
    scores = [score for seed in range(5) for score in finished(["medium"] * 4, seed).scores]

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


def test_the_searchs_guidance_is_legal_and_consistent():
    tactics = RULES.tactics
    assert len(tactics.weights) == FEATURES
    for game in some_positions("pillars", 3, {"dm": True}, seed=2, count=120):
        state, seat = state_of(game), game.to_act[0]
        candidates = tactics.candidates(state, seat, seeded(1))
        weighted = zip(tactics.weights, tactics.features(state, seat), strict=True)

        assert len(set(candidates)) == len(candidates) > 0
        assert {tactics.quick(state, seat, seeded(1)), *candidates} <= set(game.moves(seat))
        assert tactics.evaluate(state, seat) == pytest.approx(sum(w * f for w, f in weighted))
