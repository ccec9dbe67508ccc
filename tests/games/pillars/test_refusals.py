"""Every refusal names its rule and its figures."""

import pytest

import tablee
from tablee.core.game import state_of
from tablee.games.pillars.rules.moves import DECISIONS
from tests.games.pillars.scenes import A, B, Scene
from tests.games.support import some_positions


def drafting():
    return Scene()


def placing():
    scene = Scene().give(A, gold=4).to_builders().chance("draw 1").play(A, "reject")
    return scene.draw(B, "place king").chance("draw 0")


def at_the_bishops():
    return Scene().to_board("gift", bishop=[A])


def firing():
    return Scene().to_board("collapse")


def trading():
    return Scene().give(A, gold=7, sand=1).to_market(A)


def working():
    team = ["mixer0", "mason2", "toolmaker1", "goldsmith5"]
    return Scene().give(A, craftsmen=team, gold=5, stone=4, wood=4).to_building()


def storing():
    return working().play(A, "done")


@pytest.mark.parametrize(
    ("situation", "move", "reason", "facts"),
    [
        (drafting, "take sculptor6", "card_not_available", {"card": "sculptor6"}),
        (drafting, "leave", "wrong_step", {"step": "draft"}),
        (drafting, "take", "unknown_move", {}),
        (placing, "place priory", "cannot_afford_placement", {"price": 6, "gold": 4}),
        (placing, "place king", "space_taken", {"space": "king"}),
        (placing, "place priory remigius", "not_owned", {"card": "remigius"}),
        (placing, "reject", "reject_used", {}),
        (at_the_bishops, "protect", "nothing_to_protect", {}),
        (at_the_bishops, "cube metal", "metal_not_for_sale", {}),
        (firing, "fire mason1", "not_owned", {"card": "mason1"}),
        (trading, "buy metal 1", "metal_not_for_sale", {}),
        (trading, "buy sand 5", "market_short", {"count": 4}),
        (trading, "buy stone 2", "cannot_afford_goods", {"price": 8, "gold": 7}),
        (trading, "sell sand 2", "not_enough_resources", {"needed": 2, "held": 1}),
        *[(trading, f"buy sand {n}", "bad_quantity", {}) for n in ("0", "-1", "²", "9" * 5000)],
        (working, "use mason2 4", "over_capacity", {"capacity": 3, "left": 3}),
        (working, "use mason2 1 stone", "unknown_move", {}),
        (working, "use potter2 1", "not_owned", {}),
        (working, "use goldsmith5 2", "not_enough_resources", {"resource": "gold", "needed": 6}),
        (working, "use toolmaker1 1", "not_enough_resources", {"resource": "metal"}),
        (working, "drop wood", "wrong_step", {"step": "build"}),
        (storing, "done", "storage_over_limit", {"held": 8, "most": 5}),
        (storing, "use mason2 1", "wrong_step", {"step": "store"}),
        (storing, "drop metal", "not_enough_resources", {"held": 0}),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_refusal_gives_its_reason_and_figures(situation, move, reason, facts):
    refusal = situation().refusal(A, move)

    assert refusal.items() >= {"reason": reason, **facts}.items()


def test_a_pair_of_cards_may_be_dealt_in_either_order():
    game = tablee.new("pillars", players=2, chance="manual")
    for outcome in ("advantage tom", "advantage jack", "offer mixer1 mason1"):
        game.play(tablee.CHANCE, outcome)

    with pytest.raises(tablee.IllegalMove) as refusal:
        game.play(tablee.CHANCE, "omit sand2 sand2")
    game.play(tablee.CHANCE, "omit wood4 sand2")

    assert refusal.value.reason == "impossible_draw"
    assert game.record().endswith("chance offer mason1 mixer1\nchance omit sand2 wood4\n")


def test_a_plan_that_breaks_off_leaves_a_position_to_go_on_from():
    scene = working().play(A, "use mason2 2")

    assert scene.reason(A, "use mason2 2") == "over_capacity"
    assert scene.suggestion(A) == ["use mason2 1", "done"]


def test_what_is_not_listed_in_its_own_step_is_refused_by_a_rule():
    for game in some_positions("pillars", 4, {}, seed=1, count=60):
        seat = game.to_act[0]
        listed = {str(move) for move in game.moves(seat)}
        verbs = {move.split()[0] for move in listed} & {"take", "fire", "buy", "sell", "use"}
        for text in DECISIONS.keys() - listed:
            if text.split()[0] in verbs:
                with pytest.raises(tablee.IllegalMove) as refusal:
                    state_of(game).check(seat, text)
                assert refusal.value.reason not in ("wrong_step", "unknown_move")
