"""The part of the view that the screen takes its figures, previews and warnings from."""

import pytest

import tablee
from tests.games.pillars.scenes import TEAM, A, B, Scene

FULL_TEAM = [*TEAM, "potter2", "carpenter2"]


def choice(scene, move, seat=A):
    return scene.game.view(seat)["choices"][move]


def warnings(scene, move):
    return choice(scene, move)["warnings"]


def refusals(scene):
    return scene.game.view(A)["refusals"]


def drawn(scene):
    """A's builder is the first out of the bag, at 7 gold."""
    return scene.to_builders().chance("draw 0").play(A, "accept")


def test_a_card_shows_its_cost_input_capacity_and_output():
    figures = Scene().view["figures"]
    organ = figures["craftsmen"]["organbuilder6"]

    assert (organ["takes"], organ["points"], organ["capacity"]) == (["wood", "metal"], 6, 1)
    assert figures["craftsmen"]["mixer0"]["takes"] == ["sand"] * 3
    assert figures["craftsmen"]["goldsmith5"]["spends"] == 3
    assert figures["resource_cards"]["stone3"] == {"resource": "stone", "count": 3, "workers": 8}
    special = {key for key, card in figures["craftsmen"].items() if card["special"]}
    assert special == {*TEAM, "mixer1", "woodworker1"}


def test_the_figures_say_how_a_game_starts_and_which_cards_are_unchecked():
    figures = Scene().view["figures"]
    start = ["builders", "workers", "starting_points", "starting_gold", "market_stock"]

    def checked(kind):
        return set(figures[kind]) - set(figures["unchecked"])

    assert [figures[key] for key in start] == [3, 12, 2, 20, 4]
    assert checked("resource_cards") == {"sand2", "sand3", "stone4"}
    assert checked("craftsmen") == {*TEAM, "toolmaker1"}
    assert checked("events") == {"hammer", "wall"}
    assert set(figures["spaces"]) - checked("spaces") == {"court", "market"}


def test_a_resource_card_previews_the_wool_the_cubes_and_the_best_plan():
    after = choice(Scene().give(A, stone=1), "take stone3")

    assert after["wool"] == 12 - 8
    assert after["cubes"] == {"sand": 0, "wood": 0, "stone": 4, "metal": 0}
    assert after["plan_points"] == 2


def test_cards_out_of_reach_say_why():
    scene = Scene().give(A, workers=9, gold=4)

    assert refusals(scene) == {
        "take stone4": {"reason": "not_enough_workers", "needed": 10, "held": 9},
        "take mason1": {
            "reason": "cannot_afford_craftsman",
            **{"craftsman": "mason1", "trade": "mason", "price": 5, "gold": 4},
        },
    }


def test_passing_warns_of_the_gold_that_the_mill_will_waste():
    scene = Scene()

    assert warnings(scene, "pass") == [{"reason": "gold_capped", "gold": 20 + 12 - 30}]
    assert warnings(scene, "take wood2") == []


def test_hiring_warns_of_a_full_team_and_of_a_mason_without_a_mixer():
    assert warnings(Scene().give(A, craftsmen=FULL_TEAM), "take mason1") == [
        {"reason": "team_full", "limit": 5}
    ]
    assert warnings(Scene().give(A, craftsmen=FULL_TEAM, advantages=["jack"]), "take mason1") == []
    assert warnings(Scene().give(A, craftsmen=["potter2"]), "take mason1") == [
        {"reason": "no_mixer"}
    ]


def test_a_hire_that_waits_at_shiring_counts_towards_a_full_team():
    def second_builder(first, *team, deal=()):
        scene = Scene(deal=deal).give(A, craftsmen=team).to_builders().draw(A, first)
        return warnings(scene.chance("draw 0").play(A, "accept"), "place shiring2")

    assert second_builder("place shiring1", *FULL_TEAM[:4]) == [
        {"reason": "team_filling", "limit": 5}
    ]
    assert second_builder("place shiring1", *TEAM) == []
    assert second_builder("place adv1", *FULL_TEAM, deal=["advantage jack"]) == []


def test_a_mixer_who_waits_at_shiring_serves_the_mason_beside_him():
    deal = ["advantage tom", "advantage jack", "offer woodworker1 toolmaker1"]
    scene = drawn(Scene(deal=deal).give(A, craftsmen=["potter2"]))
    assert scene.view["shiring"] == ["mason1", "mixer1"]
    assert warnings(scene, "place shiring1") == [{"reason": "no_mixer"}]

    scene.play(A, "place shiring2").chance("draw 0").play(A, "accept")

    assert warnings(scene, "place shiring1") == []


@pytest.mark.parametrize(
    ("round", "event", "holdings", "harmless"),
    [
        (6, "wall", {}, True),
        (5, "wall", {}, False),
        (3, "winter", {}, True),
        (3, "winter", {"cards": ["wood2"]}, False),
        (3, "conflict", {"points": 0}, True),
        (3, "conflict", {}, False),
        (6, "collapse", {}, False),
    ],
)
def test_protection_from_an_event_that_does_nothing_says_so(round, event, holdings, harmless):
    scene = Scene(round=round).give(A, workers=0, **holdings).to_board(event, bishop=[A])

    said = [{"reason": "harmless_event", "event": event}] if harmless else []
    assert warnings(scene, "protect") == said


def test_with_dm_each_third_builder_is_listed_until_it_is_placed():
    scene = Scene(dm=True)
    assert (scene.view["third_builders"], Scene().view["third_builders"]) == ([A, B], [])

    scene.to_builders().draw(A, "place market").draw(B, "place market")
    scene.draw(A, "place court").draw(B, "place court").play(B, "place king")
    assert scene.view["third_builders"] == [A]

    assert scene.play(A, "place priory").view["third_builders"] == []


def test_a_sixth_craftsman_is_valued_without_whoever_is_best_spared():
    team = ["mixer0", "sculptor3", "potter2", "carpenter2", "architect2"]
    scene = Scene().give(A, craftsmen=team, sand=2, wood=2, stone=3)

    # The mason's 2 points come at the price of the architect's 1.
    assert scene.game.view(A)["outlook"]["plan_points"] == 7
    assert choice(scene, "take mason1")["plan_points"] == 8


def test_only_the_last_of_a_special_trade_is_a_warning():
    scene = Scene().give(A, craftsmen=FULL_TEAM).play(A, "take mixer1")

    assert warnings(scene, "fire mixer0") == []
    assert warnings(scene, "fire stonecutter0") == [
        {"reason": "last_special", "trade": "stonecutter"}
    ]


def test_a_placement_previews_gold_against_the_worst_tax():
    scene = drawn(Scene().give(A, gold=8, workers=0))
    priory, king = choice(scene, "place priory"), choice(scene, "place king")

    assert (priory["gold"], priory["tax"], priory["gold_after_tax"]) == (1, 5, 0)
    assert priory["points"] == 2 + 2
    assert priory["warnings"] == [{"reason": "insolvent", "points": 2, "tax": 5}]
    assert (king["gold_after_tax"], king["cubes"]["metal"], king["warnings"]) == (1, 1, [])
    assert warnings(scene, "place court") == [{"reason": "king_free"}]


def test_an_advantage_card_counts_from_the_round_in_which_it_is_taken():
    scene = drawn(Scene(deal=["advantage francis", "advantage tom"]).give(A, workers=0))

    assert choice(scene, "place adv1")["gold_after_tax"] == 20 - 7 - 2
    assert choice(scene, "place adv2")["cubes"]["stone"] == 1


@pytest.mark.parametrize("space", ["castle", "cathedral"])
def test_spaces_that_serve_the_next_round_warn_in_the_last(space):
    assert warnings(drawn(Scene(round=5)), f"place {space}") == []
    assert warnings(drawn(Scene(round=6)), f"place {space}") == [{"reason": "last_round"}]


def test_a_builder_who_cannot_be_paid_for_says_so():
    scene = drawn(Scene().give(A, gold=3, advantages=["remigius"]))

    assert refusals(scene)["place king"]["reason"] == "cannot_afford_placement"
    assert choice(scene, "place king remigius")["gold"] == 3


def test_the_bishop_warns_of_a_levy_that_cannot_be_paid():
    scene = Scene().give(A, gold=1).to_board("william", bishop=[A])

    assert warnings(scene, "cube sand") == [{"reason": "levy_unpaid", "points": 1}]
    assert warnings(scene, "protect") == []


def test_protection_from_the_winter_shows_in_the_cubes():
    scene = Scene().give(A, cards=["wood3"]).to_board("winter", bishop=[A])

    assert choice(scene, "protect")["cubes"]["wood"] == 3
    assert choice(scene, "cube sand")["cubes"]["wood"] == 2


def test_the_exemption_is_weighed_against_the_tax_rolled():
    scene = Scene().give(A, gold=10, workers=0, advantages=["exemption"]).to_board().chance("tax 4")

    assert choice(scene, "keep")["gold_after_tax"] == 6
    assert choice(scene, "play exemption")["gold_after_tax"] == 10


def test_a_trade_shows_its_gold_its_plan_and_what_the_cap_takes():
    scene = Scene().give(A, gold=27, metal=2).to_market(A)
    purchase = choice(scene, "buy stone 4")

    assert (purchase["gold"], purchase["plan_points"]) == (27 - 16, 2)
    assert warnings(scene, "sell metal 2") == [{"reason": "gold_capped", "gold": 7}]
    assert {move: refusal["reason"] for move, refusal in refusals(scene).items()} == {
        **{f"buy {key} 5": "market_short" for key in ("sand", "wood", "stone")},
        **{f"sell {key} 1": "not_enough_resources" for key in ("sand", "wood", "stone")},
        "buy metal 1": "metal_not_for_sale",
        "sell metal 3": "not_enough_resources",
    }


def test_the_workshop_suggests_a_plan_and_tells_what_a_goldsmith_would_add():
    team = ["stonecutter0", "goldsmith5"]
    scene = Scene(round=5).give(A, craftsmen=team, gold=7, stone=4, sand=6).to_building()
    workshop = scene.game.view(A)["workshop"]

    assert workshop["plan"] == ["use stonecutter0 2", "done", "drop sand"]
    assert (workshop["plan_points"], workshop["most_points"], workshop["surplus"]) == (2, 4, 5)


def test_a_plan_made_by_hand_spends_gold_before_it_earns_more():
    team = ["potter2", "woodworker1", "goldsmith5", "toolmaker1", "goldsmith6"]
    scene = Scene(round=6).give(A, craftsmen=team, wood=2).to_building().give(A, gold=28)
    goldsmiths = ["goldsmith5", "goldsmith6"]

    assert scene.game.view(A)["workshop"]["shifts"] == [
        {"craftsmen": goldsmiths, "uses": 28 // 3},
        {"craftsmen": ["toolmaker1", "woodworker1", *goldsmiths, "potter2"], "uses": None},
    ]


def test_the_benches_give_each_craftsmans_work_and_who_works_unasked():
    scene = Scene(round=5).give(A, craftsmen=["goldsmith5", "toolmaker1"], gold=22, metal=1)
    workshop = scene.to_building(hammer=True).play(A, "use goldsmith5 7").game.view(A)["workshop"]

    assert workshop["unasked"] == ["toolmaker1"]
    assert [tuple(bench.values()) for bench in workshop["benches"].values()] == [
        (7, 6 + 1, True, {"points": 7, "gold": -21}),
        (0, 1, False, {"points": 0, "gold": 0}),
    ]


def test_the_town_stays_as_phase_three_found_it_during_the_next_round():
    scene = Scene().play(A, "take wood2")
    dealt = scene.view
    town = scene.to_board("gift", adv1=[A], shiring1=[B]).end_round().view["town"]

    assert (dealt["town"], scene.view["round"]) == (None, 2)
    assert (town["round"], town["event"], town["tax"]) == (1, "gift", 2)
    assert (town["kingsbridge"], town["shiring"]) == (dealt["kingsbridge"], dealt["shiring"])
    assert (town["spaces"]["adv1"], town["spaces"]["shiring1"]) == ([A], [B])
    assert town["crews"][A] == {"workers": 12 - 3, "resource_cards": ["wood2"]}


def test_the_tie_break_names_those_level_on_the_best_score_once_the_game_is_over():
    scene = Scene(3, round=6).give(A, points=9).give(B, points=9).to_building()

    assert scene.view["tie_break"] == []
    assert scene.end_round().view["tie_break"] == [A, B]


def test_only_ellens_holder_has_the_event_in_the_previews():
    def second_round(event):
        scene = Scene().give(A, advantages=["ellen"]).to_board("gift").chance("tax 2")
        scene.play(A, "done").play(B, "done")
        while f"event {event}" not in scene.weights():
            scene.chance(next(iter(scene.weights())))
        return scene.chance(f"event {event}").play(B, "take wood3").game

    winter, volunteers = second_round("winter"), second_round("volunteers")

    assert winter.view(B) == volunteers.view(B)
    assert (winter.view(B)["foreseer"], Scene().view["foreseer"]) == (A, None)
    unseen = [set(winter.view(seat)["possible_events"]) for seat in (A, B)]
    assert (len(unseen[B]), unseen[B] - unseen[A]) == (10 - 1, {"winter"})
    assert winter.view(A)["choices"]["take wood2"]["cubes"]["wood"] == 1
    assert volunteers.view(A)["choices"]["take wood2"]["cubes"]["wood"] == 3


@pytest.mark.parametrize("seed", range(3))
def test_previews_agree_with_what_then_happens(seed):
    game, bot = tablee.new("pillars", players=2 + seed, seed=seed), tablee.bot("random", seed=seed)
    while not game.over:
        seat = game.to_act[0]
        view, move = game.view(seat), str(bot.choose(game, seat))
        listed = {str(legal) for legal in game.moves(seat)}
        assert not listed & set(view["refusals"])
        assert set(view["choices"]) == (set() if view["step"] == "build" else listed)
        game.play(seat, move)
        after = game.view(seat)
        if view["choices"] and view["step"] == after["step"] != "fire":
            foreseen = view["choices"][move]
            assert after["outlook"] == {key: foreseen[key] for key in after["outlook"]}


def test_a_spectator_gets_the_figures_and_no_advice():
    view = Scene().game.view(None)

    assert (view["outlook"], view["choices"], view["refusals"]) == (None, {}, {})
    assert view["craftsman_limits"] == [5, 5]
