"""Thirty-one situations whose figures were worked out from the rules."""

import pytest

from tests.games.pillars.scenes import TEAM, A, B, C, D, Scene

FIRST_CARDS = ("advantage philip", "advantage otto")


def test_01_set_up():
    scene = Scene(4)

    assert scene.of("gold") == [20, 21, 22, 23]
    assert scene.of("points") == [2, 2, 2, 2]
    assert scene.of("craftsmen") == [TEAM] * 4
    assert scene.view["stock"] == {"sand": 4, "wood": 4, "stone": 4}
    assert len(scene.view["offer"]) == 9


def test_02_resource_cards_tie_up_workers():
    scene = Scene(deal=[*FIRST_CARDS, "offer mason1 mixer1", "omit sand2 wood4"])

    scene.play(A, "take stone3").play(B, "pass")
    assert scene.of("workers")[A] == 4
    assert scene.refusal(A, "take wood3") == {
        "reason": "not_enough_workers",
        "needed": 6,
        "held": 4,
    }
    scene.play(A, "take sand3")
    assert scene.of("workers")[A] == 0

    scene.to_board()
    assert scene.cubes(A) == {"stone": 3, "sand": 3}
    assert scene.of("gold")[A] == 20


def test_03_a_pass_is_final():
    scene = Scene(3)

    scene.play(A, "take wood2").play(B, "pass").play(C, "take stone2")
    scene.play(A, "take wood3").play(C, "take sand4")
    assert scene.game.to_act == (A,)

    scene.to_board()
    assert scene.of("gold")[B] == 30
    assert [(event["seat"], event["gold"]) for event in scene.events("gold_capped")] == [(B, 3)]


def test_04_a_sixth_craftsman():
    def drafting(**holdings):
        scene = Scene(round=3, deal=[*FIRST_CARDS, "offer sculptor3 mason3"])
        return scene.give(A, craftsmen=[*TEAM, "mason1", "potter2"], **holdings)

    scene = drafting(gold=9).play(A, "take sculptor3")
    assert scene.moves(A) == [f"fire {key}" for key in [*TEAM, "mason1", "potter2", "sculptor3"]]
    scene.play(A, "fire sculptor3")
    assert (scene.of("gold")[A], scene.game.to_act) == (3, (B,))

    assert drafting(gold=9, advantages=["jack"]).play(A, "take sculptor3").game.to_act == (B,)
    assert drafting(gold=5).reason(A, "take sculptor3") == "cannot_afford_craftsman"


def test_05_prices_fall_to_nothing():
    scene = Scene(4).to_builders()
    spaces = ["market"] * 4 + ["court"] * 3 + ["priory"] * 2 + ["king", "castle", "cathedral"]
    paid = []
    for rank, space in enumerate(spaces):
        seat, before = rank % 4, sum(scene.of("gold"))
        if rank == 7:
            scene.chance(f"draw {seat}").play(A, "accept")
            assert scene.reason(seat, "park") == "cannot_park_free"
            scene.play(seat, f"place {space}")
        else:
            scene.draw(seat, f"place {space}")
        paid.append(before - sum(scene.of("gold")))

    assert paid == [7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0]


def test_06_parked_builders_are_placed_last_for_free():
    scene = Scene().to_builders()

    scene.draw(A, "park").draw(B, "place king").draw(B, "park")
    scene.draw(A, "place priory").draw(A, "park").draw(B, "place priory")
    assert [(one["seat"], one["price"]) for one in scene.view["parked"]] == [(A, 7), (B, 5), (A, 3)]
    scene.play(A, "place court").play(B, "place castle").play(A, "place market")

    assert scene.of("gold") == [16, 13]
    assert scene.view["step"] == "event"


def test_07_a_rejected_builder_goes_back():
    scene = Scene(3).to_builders()

    scene.chance("draw 1").play(A, "reject")

    assert scene.view["price"] == 7
    assert scene.weights() == {"draw 0": 3, "draw 1": 3, "draw 2": 3}
    assert scene.chance("draw 1").game.to_act == (B,)


@pytest.mark.parametrize("gold", [3, 20])
def test_08_remigius(gold):
    poor = Scene().give(A, gold=3).to_builders().chance("draw 0").play(A, "accept")
    assert poor.moves(A) == ["park"]

    scene = Scene().give(A, gold=gold, advantages=["remigius"]).to_builders()
    scene.draw(A, "place priory remigius")

    assert (scene.of("gold")[A], scene.of("advantages")[A], scene.view["price"]) == (gold, [], 6)


def test_09_the_wall_lasts_one_round():
    scene = Scene(3).to_board("wall", bishop=[B]).play(B, "protect").end_round().to_builders()
    assert scene.weights() == {"draw 0": 2, "draw 1": 3, "draw 2": 2}

    while scene.view["phase"] == 2:
        seat = scene.game.to_act[0]
        scene.play(seat, scene.moves(seat)[0])
    scene.chance("event gift").end_round().to_builders()
    assert scene.weights() == {"draw 0": 3, "draw 1": 3, "draw 2": 3}


def test_10_dm():
    scene = Scene(3, dm=True).to_builders()

    scene.draw(A, "park").draw(B, "place market").draw(C, "place market")
    scene.draw(B, "place market").draw(A, "place market").draw(C, "park")
    scene.play(A, "place court").play(C, "place court")
    assert scene.view["thirds"] == [A, C, B]
    scene.play(A, "place king").play(C, "place priory").play(B, "place priory")

    assert scene.of("gold") == [20 - 3, 21 - 6 - 4, 22 - 5]
    assert scene.view["step"] == "event"


def test_11_dm_and_the_wall():
    scene = Scene(3, dm=True).to_board("wall", bishop=[B]).play(B, "protect")
    scene.end_round().to_builders().give_all(gold=20)
    assert scene.weights() == {"draw 0": 2, "draw 1": 2, "draw 2": 2}

    scene.draw(A, "place market")
    assert scene.weights() == {"draw 1": 2, "draw 2": 2}
    scene.draw(C, "place market").draw(B, "place market").draw(B, "place market")
    scene.play(B, "place court").play(C, "place court").play(A, "place court")

    assert scene.of("gold") == [20 - 7, 20 - 5 - 4, 20 - 6]
    placed = scene.view["spaces"]["market"] + scene.view["spaces"]["court"]
    assert [placed.count(seat) for seat in (A, B, C)] == [2, 3, 2]
    assert [event["seat"] for event in scene.events("builder_voided")] == [A, C]


def test_12_the_bishop():
    def levy():
        return Scene().give_all(gold=10, workers=0).to_board("william", bishop=[A])

    assert levy().play(A, "protect").of("gold") == [10, 6]

    scene = levy().play(A, "cube stone")
    assert (scene.of("gold"), scene.cubes(A)) == ([6, 6], {"stone": 1})
    assert scene.view["stock"]["stone"] == 3


def test_13_thomas():
    scene = Scene(3).give(A, points=5, advantages=["thomas"]).give(B, points=5).give(C, points=1)

    scene.to_board("conflict", bishop=[A]).play(A, "cube wood", "play thomas")

    assert scene.of("points") == [5, 3, 0]
    assert scene.of("advantages")[A] == []


@pytest.mark.parametrize(
    ("gold", "points", "tax", "left"),
    [(1, 5, 2, 5), (1, 5, 3, 4), (1, 5, 4, 4), (1, 5, 5, 3), (0, 1, 5, 0)],
)
def test_14_insolvency(gold, points, tax, left):
    scene = Scene().give(A, gold=gold, points=points, workers=0).to_board().chance(f"tax {tax}")

    assert (scene.of("gold")[A], scene.of("points")[A]) == (0, left)
    (debt,) = scene.events("insolvent")
    assert (debt["gold"], debt["points"]) == (tax - gold, points - left)


def test_15_gold_events_come_before_the_mill():
    wool = Scene().give(A, gold=10, workers=7).give(B, gold=10, workers=3).to_board("wool")
    assert wool.of("gold") == [22, 16]

    levy = Scene().give(A, gold=1, points=5, workers=6).to_board("william")
    assert (levy.of("gold")[A], levy.of("points")[A]) == (6, 4)


@pytest.mark.parametrize(
    ("event", "sand", "wood"), [("gift", 2, 4), ("winter", 1, 3), ("volunteers", 3, 5)]
)
def test_16_production(event, sand, wood):
    scene = Scene().give(A, cards=["sand2", "wood3"], advantages=["aliena"]).to_board(event)
    assert scene.cubes(A) == {"sand": sand, "wood": wood}

    scene.end_round().give(A, sand=0, wood=0).to_board()
    assert scene.cubes(A) == {"wood": 1}


def test_17_the_priory():
    assert Scene().to_board(priory=[A, A]).of("points")[A] == 2 + 3
    assert Scene(deal=FIRST_CARDS).to_board(priory=[A, A], adv1=[A]).of("points")[A] == 2 + 5


@pytest.mark.parametrize(("answer", "gold"), [("keep", 6), ("play exemption", 10)])
def test_18_tax(answer, gold):
    scene = Scene(4).give_all(gold=10, workers=0)
    scene.give(C, advantages=["francis"]).give(D, advantages=["exemption"])

    scene.to_board(king=[A], court=[B]).chance("tax 4").play(D, answer)

    assert scene.of("gold") == [10, 10, 8, gold]
    assert scene.of("metal") == [1, 0, 0, 0]
    assert scene.of("advantages")[D] == (["exemption"] if answer == "keep" else [])


@pytest.mark.parametrize(("castle", "workers"), [([], 13), ([A], 15)])
def test_19_extra_workers(castle, workers):
    scene = Scene(deal=FIRST_CARDS).to_board(castle=[A], adv2=[A])
    assert scene.of("workforce") == [12, 12]

    assert scene.end_round().of("workers") == [15, 12]
    assert scene.to_board("gift", castle=castle).end_round().of("workers") == [workers, 12]


def test_20_the_market():
    scene = Scene().give(A, gold=10, metal=1).give(B, gold=3, stone=2).to_market(A, B)

    assert scene.play(A, "buy wood 3").play(B, "sell stone 2").of("gold") == [1, 11]
    scene.play(A, "sell metal 1")
    assert scene.reason(B, "buy wood 2") == "market_short"
    assert scene.play(B, "buy wood 1").of("gold") == [6, 8]
    assert scene.reason(A, "sell wood 1") == "bought_this_round"
    assert scene.play(A, "leave").play(B, "buy stone 2").of("gold") == [6, 0]

    assert scene.view["stock"] == {"sand": 4, "wood": 0, "stone": 2}
    assert scene.end_round().view["stock"] == {"sand": 4, "wood": 4, "stone": 4}


def test_21_special_craftsmen():
    scene = Scene().give(A, craftsmen=["carpenter2", "mason1"], wood=1, stone=1).to_market(A)

    assert scene.reason(A, "buy wood 1") == "needs_woodworker"
    assert scene.reason(A, "sell stone 1") == "needs_stonecutter"
    assert {"sell wood 1", "buy stone 1"} <= set(scene.moves(A))
    assert "buy wood 1" in scene.give(A, craftsmen=["woodworker1"]).moves(A)


def test_22_the_gold_cap():
    scene = Scene().give(A, gold=27, metal=2).to_market(A).play(A, "sell metal 2")

    assert scene.of("gold")[A] == 30
    assert [event["gold"] for event in scene.events("gold_capped")] == [7]


def test_23_the_starting_team():
    scene = Scene().give(A, points=0, sand=7, wood=5, stone=8).to_building()

    scene.play(A, *scene.suggestion(A))

    assert (scene.of("points")[A], scene.cubes(A)) == (2 + 2 + 4, {"sand": 1, "wood": 1})


@pytest.mark.parametrize(("fired", "points"), [("woodworker0", 5), ("mixer0", 3)])
def test_24_collapse(fired, points):
    scene = Scene().give(A, craftsmen=[*TEAM, "mason3"], points=0, stone=6).to_board("collapse")
    scene.play(A, f"fire {fired}").play(B, "fire mixer0").chance("tax 2")

    if fired == "mixer0":
        assert scene.reason(A, "use mason3 1") == "needs_mixer"
    assert scene.play(A, *scene.suggestion(A)).of("points")[A] == points


def test_25_the_toolmaker():
    def workshop(metal):
        team = ["toolmaker1", "glassblower4"]
        return Scene().give(A, craftsmen=team, gold=10, points=0, sand=1, metal=metal).to_building()

    scene = workshop(metal=1).play(A, "use glassblower4 1")
    assert (scene.of("gold")[A], scene.of("points")[A]) == (12, 3)
    assert [event["trade"] for event in scene.events()] == ["toolmaker", "glassblower"]
    assert workshop(metal=3).play(A, "done").of("gold")[A] == 12
    assert workshop(metal=0).play(A, "done").of("gold")[A] == 10


def test_26_a_chain_of_gold():
    team = ["toolmaker1", "woodworker1", "goldsmith5"]
    scene = Scene().give(A, craftsmen=team, gold=2, points=0, wood=2, metal=1).to_building()

    assert scene.play(A, "use toolmaker1 1").of("gold")[A] == 4
    assert scene.play(A, "use woodworker1 2").of("gold")[A] == 12
    scene.play(A, "use goldsmith5 4", "done")

    assert (scene.of("points")[A], scene.of("gold")[A], scene.cubes(A)) == (4, 0, {"metal": 1})


def test_27_order_and_the_cap():
    def outcome(*moves):
        scene = Scene(round=6).give(A, craftsmen=["woodworker1", "goldsmith6"], gold=28, points=0)
        scene.give(A, wood=2).to_building()
        scene.play(A, *(moves or scene.suggestion(A)))
        return scene.of("points")[A], scene.of("gold")[A]

    assert outcome("use woodworker1 2", "use goldsmith6 8") == (8, 6)
    assert outcome("use goldsmith6 8", "use woodworker1 2") == outcome() == (8, 12)


def test_28_the_hammer():
    def workshop(hammer):
        team = ["sculptor4", "potter2", "bellmaker6"]
        return Scene().give(A, craftsmen=team, points=0, stone=3, sand=3).to_building(hammer=hammer)

    scene = workshop(hammer=True).play(A, "use sculptor4 3")
    assert scene.of("points")[A] == 6
    assert scene.reason(A, "use potter2 3") == "over_capacity"
    assert workshop(hammer=True).reason(A, "use bellmaker6 3") == "hammer_not_allowed"
    for hammer, best in ((True, 8), (False, 6)):
        scene = workshop(hammer)
        assert scene.play(A, *scene.suggestion(A)).of("points")[A] == best


def test_29_the_best_plan():
    team = ["organbuilder6", "bellmaker6", "glassblower5", "sculptor6", "carpenter5"]
    scene = Scene().give(A, craftsmen=team, points=0, sand=2, wood=2, stone=3, metal=4)

    scene.to_building().play(A, *scene.suggestion(A))

    assert (scene.of("points")[A], scene.cubes(A)) == (6 + 8 + 3 + 6 + 1, {"sand": 1})


def test_30_storage():
    scene = Scene(round=3).give(A, craftsmen=["architect2"], sand=3, wood=2, stone=2, metal=1)
    scene.to_building()
    assert scene.suggestion(A) == ["done", "drop sand", "drop sand", "drop sand"]

    scene.play(A, "done", "drop metal", "drop wood")
    assert scene.moves(A) == ["drop sand", "drop wood", "drop stone"]
    assert scene.play(A, "drop sand").game.to_act == (B,)


def test_31_the_first_player_and_the_end():
    assert Scene(3).to_board().end_round().view["first"] == B
    assert Scene(3).to_board(cathedral=[A]).end_round().view["first"] == A

    def ending(gold_of_a):
        scene = Scene(3, round=6).give(A, points=48, gold=gold_of_a).give(B, points=48, gold=5)
        return scene.give(C, points=47, gold=30).to_building().end_round().view

    assert (ending(3)["places"], ending(3)["winners"]) == ([2, 1, 3], [B])
    assert (ending(5)["places"], ending(5)["winners"]) == ([1, 1, 3], [A, B])
