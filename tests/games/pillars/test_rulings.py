"""The rules that no worked example shows."""

import pytest

import tablee
from tests.games.pillars.conformance import TWINS
from tests.games.pillars.scenes import TEAM, A, B, C, Scene

FULL_TEAM = [*TEAM, "mason2", "potter2"]


def test_the_deal_and_its_odds():
    game = tablee.new("pillars", chance="manual")
    counts = []
    for move in ("advantage tom", "advantage jack", "offer mixer1 toolmaker1", "omit sand2 wood4"):
        assert {weight for _, weight in game.chances()} == {1}
        counts.append(len(game.chances()))
        game.play(tablee.CHANCE, move)

    assert counts == [14, 13, 6, 36]
    assert game.view()["kingsbridge"] == ["tom", "jack"]
    assert game.view()["shiring"] == ["mason1", "woodworker1"]
    assert Scene().to_board().weights() == {"tax 2": 1, "tax 3": 2, "tax 4": 2, "tax 5": 1}


def test_the_last_round_has_its_own_advantage_cards():
    scene = Scene(round=5).to_board().end_round()
    assert scene.view["kingsbridge"] == ["festivities", "completion"]

    scene.to_board("gift", adv1=[A], adv2=[B])
    assert (scene.cubes(A), scene.cubes(B)) == ({"metal": 1}, {"wood": 1, "stone": 1})
    assert scene.of("advantages") == [[], []]


@pytest.mark.parametrize(
    ("card", "change"),
    [("madonna", {"points": 3}), ("woolfair", {"gold": 8}), ("toledo", {"metal": 2})],
)
def test_some_advantages_apply_at_once(card, change):
    scene = Scene(deal=[f"advantage {card}"]).give(A, workers=0).to_board(adv1=[A])

    assert scene.events("advantage_taken")[0]["change"] == change
    assert scene.of("advantages")[A] == []


@pytest.mark.parametrize(("event", "change"), [("gift", {"gold": 5}), ("ore", {"metal": 1})])
def test_a_good_event_reaches_everyone_and_thomas_is_not_asked(event, change):
    scene = Scene().give(A, advantages=["thomas"]).to_board(event)

    assert [event["change"] for event in scene.events("event_applied")] == [change, change]


def test_an_advantage_works_on_the_later_steps_of_its_round():
    scene = Scene(deal=["advantage tom", "advantage jack"]).give(A, craftsmen=FULL_TEAM)

    scene.to_board(adv1=[A], adv2=[A], shiring1=[A]).chance("tax 2")

    assert (scene.cubes(A), len(scene.of("craftsmen")[A])) == ({"stone": 1}, 6)
    assert scene.view["step"] == "build"


def test_the_draft_ends_when_the_offer_is_empty():
    scene = Scene().give_all(workers=60)
    while scene.view["offer"]:
        seat = scene.game.to_act[0]
        scene.play(seat, scene.moves(seat)[0])

    assert scene.view["step"] == "draw"


def test_a_player_who_can_afford_nothing_can_only_pass():
    assert Scene().give(A, gold=1, workers=1).moves(A) == ["pass"]


def test_no_draw_is_reviewed_when_the_bag_holds_no_other_colour():
    scene = Scene().to_builders().draw(A, "park").draw(A, "park").draw(B, "park")

    assert scene.chance("draw 0").view["step"] == "review"
    assert scene.play(A, "accept", "park").chance("draw 1").view["step"] == "place"


def test_with_dm_a_walled_builder_who_is_rejected_voids_nothing():
    scene = Scene(dm=True).to_board("wall").end_round().to_builders()

    assert scene.chance("draw 0").play(B, "reject").weights() == {"draw 0": 2, "draw 1": 2}


def test_accepting_every_draw_holds_for_one_round():
    scene = Scene()
    assert scene.state.standing_answers() == {"accept": 1}
    assert scene.to_board().end_round().state.standing_answers() == {"accept": 2}


def test_protection_covers_the_winter_and_spares_thomas():
    scene = Scene().give(A, cards=["wood3"], advantages=["thomas"]).give(B, cards=["wood2"])

    scene.to_board("winter", bishop=[A]).play(A, "protect")

    assert (scene.of("wood"), scene.of("advantages")[A]) == ([3, 1], ["thomas"])


def test_a_collapse_asks_the_unprotected_in_turn_order():
    scene = Scene(3).to_board().end_round().to_board("collapse", bishop=[C]).play(C, "protect")

    scene.play(B, "fire mixer0").play(A, "fire stonecutter0")

    assert [len(team) for team in scene.of("craftsmen")] == [2, 2, 3]
    assert scene.view["step"] == "tax"


def test_a_courtier_is_not_asked_for_his_exemption():
    scene = Scene().give(A, advantages=["exemption"]).to_board(court=[A]).chance("tax 5")

    assert (scene.view["step"], scene.of("advantages")[A]) == ("build", ["exemption"])


def test_each_craftsman_from_shiring_is_followed_by_his_own_discard_and_works_at_once():
    scene = Scene(round=3, deal=["advantage tom", "advantage jack", "offer mason3 potter3"])
    scene.give(A, craftsmen=FULL_TEAM, stone=1).to_board(shiring1=[A], shiring2=[A]).chance("tax 2")

    assert scene.moves(A)[-1] == "fire sculptor3"
    scene.play(A, "fire potter2", "fire carpenter3", "use sculptor3 1")

    assert scene.of("points")[A] == 2 + 2


def test_two_builders_of_one_player_each_trade_and_share_his_purchases():
    scene = Scene().give(A, sand=1).to_market(A, B, A)

    scene.play(A, "buy sand 1").play(B, "leave")
    assert scene.reason(A, "sell sand 1") == "bought_this_round"
    scene.play(A, "leave", "buy wood 1", "leave")

    assert scene.view["step"] == "build"


def test_the_bishops_cube_is_no_purchase_and_a_sale_does_not_restock():
    scene = Scene().to_board(bishop=[A], market=[A]).play(A, "cube sand").chance("tax 2")

    assert scene.play(A, "sell sand 1").view["stock"]["sand"] == 3


def test_all_build_at_once_in_any_order():
    def ending(order):
        scene = Scene(3).give_all(wood=2).to_building()
        assert (scene.game.to_act, scene.state.simultaneous()) == ((A, B, C), True)
        for seat in order:
            scene.play(seat, "use woodworker0 1", "done")
        return scene.view

    assert ending([A, B, C]) == ending([C, A, B])


def test_the_architect_scores_unasked():
    scene = Scene().give(A, craftsmen=["architect2"]).to_building()

    assert (scene.of("points")[A], scene.moves(A)) == (3, ["done"])


@pytest.mark.parametrize(
    "move", ["use organbuilder6 2", "use bellmaker6 3", "use toolmaker1 2", "use architect2 1"]
)
def test_four_trades_never_take_the_hammer(move):
    scene = Scene().give(A, craftsmen=[move.split()[1]], wood=2, metal=3).to_building(hammer=True)

    assert scene.reason(A, move) == "hammer_not_allowed"


def test_nothing_is_dropped_in_the_last_round():
    assert Scene(round=6).give(A, metal=7).to_building().play(A, "done").game.to_act == (B,)


def test_the_last_rounds_log_promises_nothing_for_a_next_one():
    scene = Scene(round=6).to_board("wall", castle=[A]).end_round()

    assert scene.events("event_applied") == scene.events("workers_lent") == []


def test_phase_three_is_logged_place_by_place():
    scene = Scene(4, deal=["advantage madonna"]).give(A, cards=["sand2"])
    scene.to_board(
        "gift", bishop=[A], adv1=[A], priory=[A], king=[B], shiring1=[B], castle=[C], market=[C]
    )

    places = [event["place"] for event in scene.end_round().events() if "place" in event]

    assert list(dict.fromkeys(places)) == [
        *("event", "bishop", "mill", "kingsbridge", "priory", "production", "court"),
        *("shiring", "castle", "market", "building", "cathedral"),
    ]
    earned = {origin: points for origin, points in scene.of("points_from")[A].items() if points}
    assert earned == {"start": 2, "advantages": 3, "priory": 2}


def test_the_logs_changes_add_up_to_the_final_holdings():
    game = tablee.new("pillars", players=4, seed=1)
    game.playout(seed=1)

    for seat, holdings in enumerate(game.view()["seats"]):
        changes = [event.get("change", {}) for event in game.log() if event.get("seat") == seat]
        final = {"gold": holdings["gold"] - 20 - seat, "points": holdings["points"] - 2}
        for key, total in {**final, **holdings["cubes"]}.items():
            assert sum(change.get(key, 0) for change in changes) == total


def test_ellen_shows_the_event_to_her_holder_alone_until_it_is_disclosed():
    game = tablee.load(TWINS[0].one, seed=1)
    assert [game.view(viewer)["event"] for viewer in (A, B, None)] == ["winter", None, None]
    assert {game.sample(A, seed=seed).view(A)["event"] for seed in range(9)} == {"winter"}
    assert len({game.sample(B, seed=seed).view(A)["event"] for seed in range(99)}) == 9

    scene = Scene()
    scene.game = game
    while scene.view["phase"] < 3:
        assert scene.state.disclosures == 0
        game.play(game.to_act[0], game.moves(game.to_act[0])[0])

    assert (scene.state.disclosures, scene.view["event"]) == (1, "winter")
