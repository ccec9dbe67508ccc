"""The moves that a table has the player confirm, and the reasons that it gives for forced ones."""

from collections import Counter
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

import tablee
from tablee.core.game import state_of
from tablee.core.words import LANGUAGES
from tests.games.pillars.scenes import TEAM, A, B, Scene
from tests.games.support import positions

DEAL = ["advantage tom", "advantage jack", "offer mason1 mixer1", "omit sand2 wood4"]


def assert_worded(key, *attributes):
    for language in LANGUAGES:
        bundle = FluentBundle([language])
        source = files("tablee").joinpath("locales", language, "pillars.page.ftl")
        bundle.add_resource(FluentResource(source.read_text(encoding="utf-8")))
        assert set(bundle.get_message(key).attributes) == set(attributes)


def cautions(scene):
    found = scene.state.cautions(A)
    assert set(found) < set(scene.moves(A))
    for caution in found.values():
        assert_worded(f"caution-{caution['type']}", "title", "go")
    return found


def why_forced(scene, move):
    assert scene.moves(A) == [move]
    reason = scene.state.why_forced(A)
    if reason:
        assert_worded(f"forced-{reason['type']}")
    return reason


def drawn(scene):
    return scene.to_builders().chance("draw 0").play(A, "accept")


def test_passing_is_ordinary_once_some_workers_fetch_cubes():
    scene = Scene()
    assert cautions(scene) == {"pass": {"type": "no_resources", "workers": 12}}

    assert cautions(scene.play(A, "take wood2").play(B, "pass")) == {}


def test_passing_with_workers_whom_the_mill_cannot_pay_is_not():
    def with_gold(gold):
        scene = Scene(deal=DEAL).give(A, gold=gold)
        return cautions(scene.play(A, "take stone3").play(B, "pass"))

    # Four workers are left, and the smallest card needs three.
    assert with_gold(28) == {}
    assert with_gold(29) == {"pass": {"type": "unpaid_workers", "workers": 3, "most": 30}}


def test_finishing_is_cautioned_until_no_point_is_left_to_build():
    scene = Scene().give(A, stone=4, wood=1).to_building()
    assert cautions(scene) == {"done": {"type": "unbuilt", "points": 2, "last": False}}
    assert cautions(scene.play(A, "use stonecutter0 1"))["done"]["points"] == 1

    assert cautions(scene.play(A, "use stonecutter0 1")) == {}


def test_gold_that_a_goldsmith_could_use_is_worth_keeping_until_the_last_round():
    def in_round(round):
        return cautions(Scene(round=round).give(A, craftsmen=["goldsmith5"], gold=7).to_building())

    assert in_round(5) == {}
    assert in_round(6) == {"done": {"type": "unbuilt", "points": 2, "last": True}}


@pytest.mark.parametrize(
    ("round", "event", "cautioned"),
    [
        (5, "conflict", {}),
        (6, "conflict", {"keep": {"type": "thomas_unused", "event": "conflict"}}),
        (6, "wall", {}),
        (
            5,
            "winter",
            {"play thomas": {"type": "needless_protection", "event": "winter", "by": "thomas"}},
        ),
    ],
)
def test_thomas_is_neither_wasted_nor_left_over(round, event, cautioned):
    assert cautions(Scene(round=round).give(A, advantages=["thomas"]).to_board(event)) == cautioned


def test_the_bishops_protection_from_the_last_rounds_wall_gives_up_a_cube():
    assert cautions(Scene(round=5).to_board("wall", bishop=[A])) == {}
    assert cautions(Scene(round=6).to_board("wall", bishop=[A])) == {
        "protect": {"type": "needless_protection", "event": "wall", "by": "bishop"}
    }


def test_the_exemption_is_not_kept_past_the_last_tax():
    def in_round(round):
        scene = Scene(round=round).give(A, advantages=["exemption"])
        return cautions(scene.to_board().chance("tax 3"))

    assert in_round(5) == {}
    assert in_round(6) == {"keep": {"type": "exemption_unused", "tax": 3}}


def test_remigius_is_recalled_with_the_last_builder_that_he_could_place():
    def with_bag(round, bag):
        return cautions(drawn(Scene(round=round).give(A, advantages=["remigius"], bag=bag)))

    last = with_bag(6, 1)

    assert with_bag(6, 2) == with_bag(5, 1) == {}
    assert last["park"] == {"type": "remigius_unused", "price": 7, "waits": True}
    assert last["place king"] == {"type": "remigius_unused", "price": 7, "waits": False}
    assert "place king remigius" not in last


def test_the_last_market_is_not_left_with_points_on_its_stalls():
    def at_market(round, gold, *traders):
        return cautions(Scene(round=round).give(A, gold=gold).to_market(*traders))

    # Four wood cost 12, and the woodworker makes 2 points of them.
    assert at_market(6, 12, A) == {"leave": {"type": "last_market", "points": 2}}
    assert at_market(6, 5, A) == at_market(5, 12, A) == at_market(6, 12, A, A) == {}


def test_a_player_who_takes_cubes_and_builds_the_suggested_plan_is_seldom_asked():
    met, decisions = 0, 0
    for seed in range(6):
        game, bot = tablee.new("pillars", players=3, seed=seed), tablee.bot("easy", seed=seed)
        while not game.over:
            seat = game.to_act[0]
            move = bot.choose(game, seat)
            caution = state_of(game).cautions(seat).get(str(move))
            assert caution is None or caution["type"] != "unbuilt"
            met, decisions = met + (caution is not None), decisions + 1
            game.play(seat, move)

    assert met < decisions / 100


def test_a_builder_waits_for_want_of_gold():
    scene = drawn(Scene().give(A, gold=1))

    assert why_forced(scene, "park") == {"type": "cannot_pay", "price": 7, "gold": 1}


def test_a_seat_passes_when_every_card_is_out_of_reach():
    scene = Scene(deal=DEAL).give(A, workers=2, gold=3)

    assert why_forced(scene, "pass") == {
        "type": "no_card",
        **{"workers": 2, "needed": 3, "gold": 3, "price": 4},
    }


def test_a_trader_leaves_with_nothing_to_buy_or_sell():
    poor = {"type": "no_trade", "gold": 1, "poor": True}
    empty = Scene().give(A, gold=1).to_market(A)
    spent = Scene().give(A, gold=5).to_market(A).play(A, "buy stone 1")
    unskilled = Scene().give(A, gold=1, stone=2, craftsmen=["potter2"]).to_market(A)
    sold_out = Scene().give(A, gold=11).to_market(A).give(A, craftsmen=["potter2"])

    assert why_forced(empty, "leave") == {**poor, "unsold": "nothing"}
    assert why_forced(spent, "leave") == {**poor, "unsold": "bought"}
    assert why_forced(unskilled, "leave") == {**poor, "unsold": "stonecutter"}
    assert why_forced(sold_out.play(A, "buy sand 4"), "leave")["poor"] is False


def test_building_ends_unasked_when_no_craftsman_can_work():
    short = Scene().give(A, craftsmen=[*TEAM, "architect2"], sand=2, wood=1).to_building()
    unmixed = Scene().give(A, craftsmen=["mason1"], stone=1).to_building()
    stocked = Scene().give(A, metal=6).to_building().play(A, "done")

    assert why_forced(short, "done") == {"type": "no_work", "cubes": 3}
    assert why_forced(unmixed, "done") == {"type": "no_mixer"}
    assert why_forced(stocked, "drop metal") == {
        "type": "store_full",
        "resource": "metal",
        "most": 5,
    }


def test_the_end_of_a_players_own_plan_needs_no_reason():
    scene = Scene().give(A, stone=2, metal=6).to_building().play(A, "use stonecutter0 1")

    assert why_forced(scene, "done") is None
    assert why_forced(scene.play(A, "done"), "drop metal") is None


def test_every_other_single_move_has_a_reason_and_no_choice_has_one():
    reasons = Counter()
    for seed in range(12):
        for game in positions("pillars", 2 + seed % 3, {"dm": seed % 4 == 0}, seed):
            state = state_of(game)
            for seat in game.to_act:
                reason, single = state.why_forced(seat), len(game.moves(seat)) == 1
                assert (reason is not None) == single or (single and state.simultaneous())
                reasons[reason and reason["type"]] += 1

    assert set(reasons) >= {"no_card", "cannot_pay", "no_trade", "no_work"}
