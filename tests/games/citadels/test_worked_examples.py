"""Thirty-seven positions whose figures were worked out from the rules."""

from collections import Counter

import pytest

import tablee
from tablee.games.citadels.rules.components import COLOURS, district_named
from tests.games.citadels.conformance import HANDS, MURDER
from tests.games.citadels.scenes import (
    SEVEN,
    city,
    dealt,
    draw_first_outcomes,
    events,
    gold,
    hand,
    moves,
    new,
    play,
    queue,
    refusal,
    scene,
    seat,
)

# Somebody who plays later, so that the round goes on after the turn under test.
LATER = seat("warlord", gold=0)
SIX = "manor temple church tavern market watchtower"


def outcomes(game):
    return {str(move).split()[1]: weight for move, weight in game.chances()}


def draft(players, **options):
    """Who chooses, with which verb and among how many, through the first draft."""
    game, choices = draw_first_outcomes(new(players, **options)), []
    while game.view(None)["step"] in ("pick", "drop"):
        choices.append((game.to_act[0], game.view(None)["step"], len(moves(game))))
        play(game, moves(game)[0])
    return choices


def packet_sizes(players, **options):
    return [size for _, _, size in draft(players, **options)]


def test_01_deck():
    first = outcomes(new())
    colours = Counter()
    for key, copies in first.items():
        colours[COLOURS[district_named(key).colour]] += copies

    assert colours == {"yellow": 12, "blue": 11, "green": 20, "red": 11, "purple": 15}
    assert first["manor"] == 5
    assert draw_first_outcomes(new()).view(0)["deck"] == 53
    assert sum(outcomes(new(rank8="diplomat")).values()) == 68
    dark = outcomes(play(new(rank8="diplomat", add_districts=["park", "museum"]), "omit keep"))
    assert sum(dark.values()) == 69
    assert "graveyard" not in dark


def test_02_draft():
    game = dealt(HANDS)
    first = outcomes(game)
    second = outcomes(play(game, "faceup thief"))
    third = outcomes(play(game, "faceup bishop"))

    assert [len(first), len(second), len(third)] == [7, 6, 6]
    assert ["king" in first, "king" in second, "king" in third] == [False, False, True]
    assert packet_sizes(4) == packet_sizes(4, rank9="artist") == [5, 4, 3, 2]


def test_03_large_tables():
    assert packet_sizes(7) == [7, 6, 5, 4, 3, 2, 2]
    assert packet_sizes(7, rank9="artist") == [8, 7, 6, 5, 4, 3, 2]
    assert packet_sizes(8) == [8, 7, 6, 5, 4, 3, 2, 2]


@pytest.mark.parametrize("rank9", ["none", "artist"])
def test_04_small_tables(rank9):
    assert draft(2, rank9=rank9) == [
        *((0, "pick", 7), (1, "pick", 6), (1, "drop", 5)),
        *((0, "pick", 4), (0, "drop", 3), (1, "pick", 2)),
    ]
    assert draft(3, rank9=rank9) == [(choice % 3, "pick", 7 - choice) for choice in range(6)]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"rank9": "queen"}),
        (2, {"rank4": "emperor"}),
        (8, {"rank9": "none"}),
        (4, {"city_size": 5}),
    ],
)
def test_05_refused(players, options):
    with pytest.raises(tablee.BadSetup):
        new(players, **options)


def test_06_queue():
    game = play(scene(seat("king"), pool="temple", queue="market"), "take cards, draw temple")
    assert moves(game) == ["keep temple", "keep market"]
    play(game, "keep temple")
    assert (game.view(0)["deck"], queue(game)) == (1, ["market"])

    empty = scene(seat("architect"), pool="")
    assert (moves(empty), hand(empty, 0)) == (["take gold"], [])


@pytest.mark.parametrize(("school", "late", "early"), [("", 2, 1), ("school_of_magic", 3, 2)])
def test_07_income(school, late, early):
    def king(script):
        return play(scene(seat("king", hand="castle", city=f"manor {school}")), script)

    assert gold(king("take gold, build castle"))[0] == 0
    assert gold(king("take gold, build castle, income"))[0] == late
    assert gold(king("take gold, build castle, end"))[0] == late
    assert gold(king("income, take gold, build castle"))[0] == early
    assert gold(king("income, take gold, build castle, end"))[0] == early
    assert refusal(king("income, take gold, build castle"), "income") == "income_taken"


@pytest.mark.parametrize(
    ("built", "reason"),
    [("castle", "duplicate"), ("castle quarry", None), ("castle castle quarry", "quarry_limit")],
)
def test_08_duplicates(built, reason):
    game = play(scene(seat("king", hand="castle", city=built)), "take gold")

    assert refusal(game, "build castle") == reason


def test_09_theft():
    thief, merchant = seat("thief", hand="manor"), seat("merchant", gold=5, city="tavern market")
    game = play(scene(seat("assassin"), thief, merchant, players=6), "kill king, take gold, end")
    targets = ["magician", "bishop", "merchant", "architect", "warlord"]
    assert moves(game, "rob") == [f"rob {target}" for target in targets]

    play(game, "rob merchant, take gold, build manor, end")
    assert gold(game)[1:3] == [6, 1]
    assert gold(play(game, "take gold, income"))[2] == 5


@pytest.mark.parametrize(("held", "crown", "paid"), [("king", 2, 1), ("", 0, 0)])
def test_10_killed_king(held, crown, paid):
    game = scene(seat("assassin"), seat("", gold=0, city="throne_room"), seat(held), seat("bishop"))

    play(game, "kill king, take gold, end, take gold")
    assert game.view(0)["crown"] == 0
    play(game, "end")
    assert (game.view(0)["crown"], gold(game)[1]) == (crown, paid)


def test_11_magician():
    game = play(scene(seat("magician"), seat("", hand=HANDS[0])), "swap 1")
    assert [len(hand(game, 0)), len(hand(game, 1))] == [4, 0]

    redraw = "discard temple, discard prison, redraw"
    game = play(scene(seat("magician", hand="temple prison")), f"{redraw}, draw manor, draw keep")
    assert (hand(game, 0), queue(game)) == (["manor", "keep"], ["temple", "prison"])

    game = play(scene(seat("magician", hand="temple prison"), pool=""), redraw)
    assert hand(game, 0) == ["temple", "prison"]


def test_12_architect():
    built = "castle church tavern docks prison keep"
    game = scene(seat("architect", gold=6, hand="temple watchtower", city=built))

    play(game, "draw market, draw manor, take gold, build temple, build market, build manor")

    assert (gold(game)[0], len(city(game, 0))) == (2, 9)
    assert refusal(game, "build watchtower") == "no_builds_left"


@pytest.mark.parametrize(
    ("target", "wall", "price"),
    [
        *(("tavern", "", 0), ("castle", "", 3), ("university", "", 5)),
        *(("tavern", "great_wall", 1), ("castle", "great_wall", 4), ("castle+", "great_wall", 5)),
        ("great_wall", "", 5),
    ],
)
def test_13_warlords_prices(target, wall, price):
    game = scene(seat("warlord", gold=7), seat("", city=f"{target} {wall} keep"))

    assert refusal(play(game, "take gold, end"), "destroy 1 keep") == "keep_is_safe"
    assert gold(play(game, f"destroy 1 {target}"))[0] == 9 - price


def test_14_protection():
    def targets(victim, script):
        game = play(scene(seat("assassin"), victim, LATER), f"{script}, take gold, end")
        return moves(game, "destroy")

    turn = "take gold, end"
    assert targets(seat("bishop", city="tavern"), f"{turn}, {turn}") == []
    assert targets(seat("bishop", city="tavern"), f"kill bishop, {turn}") == ["destroy 1 tavern"]
    assert targets(seat("abbot", city="tavern"), f"{turn}, {turn}") == ["destroy 1 tavern"]
    game = scene(LATER, seat("", city=f"{SEVEN} castle"), seat("", city="tavern"))
    assert moves(play(game, turn)) == ["destroy 2 tavern", "pass"]


def test_15_graveyard():
    def ruin(target, owner_gold=1, warlords_city=""):
        owner = seat("", gold=owner_gold, city="" if warlords_city else "graveyard")
        game = scene(seat("warlord", gold=5, city=warlords_city), owner, seat("", city="castle"))
        return play(game, f"take gold, end, destroy {target}")

    game = play(ruin("2 castle"), "recover")
    assert (gold(game)[1], hand(game, 1), queue(game)) == (0, ["castle"], [])
    assert queue(ruin("2 castle", owner_gold=0)) == ["castle"]
    assert queue(ruin("2 castle", warlords_city="graveyard")) == ["castle"]
    assert queue(ruin("1 graveyard")) == ["graveyard"]


def test_16_witch():
    witch = seat("witch", hand="harbor", city="tavern market")
    game = play(scene(witch, seat("merchant", gold=3)), "take gold, bewitch merchant, take gold")
    assert (game.to_act, gold(game)[:2]) == ((0,), [5, 5])
    assert gold(play(game, "income"))[0] == 7
    assert gold(play(game, "build harbor"))[0] == 3

    game = play(scene(witch, LATER), "take gold, bewitch merchant")
    assert (game.to_act, gold(game)[0]) == ((1,), 4)


def test_17_witch_as_king_and_bishop():
    game = scene(seat("witch", city="manor"), seat("king", city="castle"))
    play(game, "take gold, bewitch king, take gold, end")
    assert (gold(game)[:2], game.view(0)["crown"]) == ([5, 4], 1)

    game = scene(seat("witch", city="tavern"), seat("bishop", city="tavern"), LATER)
    play(game, "take gold, bewitch bishop, take gold, end, take gold, end")
    assert moves(game) == ["destroy 1 tavern", "pass"]


def test_18_witch_and_thief():
    def bewitch(victim):
        game = scene(seat("witch"), seat("thief"), seat("king", gold=3))
        return play(game, f"take gold, bewitch {victim}")

    assert refusal(bewitch("bishop"), "rob bishop") == "victim_bewitched"
    assert refusal(bewitch("bishop"), "rob witch") == "rank_too_low"
    assert gold(play(bewitch("thief"), "take gold, rob king, end"))[:3] == [7, 4, 0]


def test_19_tax():
    def table():
        architect = seat("architect", gold=3, hand="temple tavern watchtower")
        bishop = seat("bishop", hand="castle")
        return scene(seat("assassin", hand="manor"), seat("tax_collector"), bishop, architect)

    builds = "draw keep, draw keep, take gold, build temple, build tavern, build watchtower, end"
    game = play(table(), "take gold, build manor, end")
    assert gold(game)[:2] == [0, 3]
    play(game, f"take gold, end, take gold, build castle, end, {builds}")
    assert [event["seat"] for event in events(game, "paid")] == [0, 3]
    assert gold(game)[3] == 1

    game = play(
        table(), f"kill tax_collector, take gold, build manor, end, take gold, end, {builds}"
    )
    assert gold(game) == [1, 2, 4, 2]


@pytest.mark.parametrize(("collector", "left"), [("", 4), ("tax_collector", 3)])
def test_20_alchemist(collector, left):
    game = scene(seat("alchemist", hand="palace harbor", city="poor_house"), seat(collector))
    play(game, "take gold, end, take gold" if collector else "take gold")

    assert refusal(game, "build palace") == "too_dear"
    assert gold(play(game, "build harbor"))[0] == 0
    assert gold(play(game, "end"))[0] == left


def test_21_wizard():
    game = scene(seat("wizard", gold=5, hand="manor", city="castle"), seat("", hand="castle"))

    assert gold(play(game, "take gold, look 1, steal castle, build castle"))[0] == 3
    assert gold(play(game, "build manor"))[0] == 0
    assert city(game, 0) == ["manor", "castle", "castle"]


def test_22_emperor():
    def table(first="", cards=""):
        return scene(seat(first), seat(""), seat("", gold=0, hand=cards), seat("emperor"), crown=1)

    assert moves(table()) == ["crown 0", "crown 2"]
    assert moves(play(table(cards="temple manor"), "crown 2")) == ["give manor", "give temple"]
    assert play(table(), "crown 2").to_act == (3,)
    assert play(table("assassin"), "kill emperor, take gold, end").view(0)["crown"] == 1


def test_23_abbot():
    def abbot(*purses):
        return scene(seat("abbot"), *(seat("", gold=purse) for purse in purses))

    assert gold(play(abbot(5, 3, 3), "tithe")) == [3, 4, 3, 3]
    assert refusal(abbot(5, 5, 1), "tithe") == "tithe_tie"
    assert refusal(abbot(2, 1, 0), "tithe") == "you_are_richest"


def test_24_navigator():
    game = play(scene(seat("navigator", gold=1, hand="tavern"), LATER), "take gold")
    assert moves(game) == ["sail gold", "sail cards"]

    play(game, "sail gold")
    assert (gold(game)[0], game.to_act) == (7, (1,))


@pytest.mark.parametrize(
    ("given", "taken", "wall", "price"),
    [
        *(("tavern", "castle", "", 3), ("tavern", "castle", "great_wall", 4)),
        *(("tavern", "castle+", "great_wall", 5), ("palace", "temple", "", 0)),
    ],
)
def test_25_diplomat(given, taken, wall, price):
    game = scene(seat("diplomat", gold=3, city=given), seat("", gold=0, city=f"{taken} {wall}"))

    play(game, f"take gold, end, claim 1 {taken}, offer {given}")

    assert gold(game)[:2] == [5 - price, price]
    assert (city(game, 0), city(game, 1)[0]) == ([taken], given)


def test_25_diplomat_makes_no_duplicate():
    def closing(own, theirs):
        return play(scene(seat("diplomat", 3, city=own), seat("", city=theirs)), "take gold, end")

    assert refusal(closing("tavern castle", "castle temple"), "claim 1 castle") == "duplicate"
    game = play(closing("tavern manor", "castle tavern"), "claim 1 castle")
    assert refusal(game, "offer tavern") == "they_have_it"


def test_26_artist():
    game = scene(seat("artist", gold=3, city="castle temple tavern"))

    play(game, "decorate castle, decorate temple")

    assert (gold(game)[0], game.scores[0]) == (1, 6 + 2)
    assert refusal(game, "decorate tavern") == "power_used"
    assert refusal(scene(seat("artist", city="castle+")), "decorate castle") == "already_decorated"


def test_27_queen():
    def table(second="", third="", fifth=""):
        return scene(seat("queen"), seat(second), seat(third), seat(""), seat(fifth), players=5)

    assert gold(play(table(fifth="king"), "take gold, end"))[0] == 2 + 3
    game = play(table("assassin", fifth="king"), "kill king, take gold, end, take gold")
    assert gold(game)[0] == 4
    assert gold(play(game, "end"))[0] == 4 + 3
    assert gold(play(table(third="emperor"), "crown 1, give gold, take gold, end"))[0] == 2


def test_28_two_characters():
    game = scene(seat("navigator warlord", hand="palace"), players=2)
    assert city(play(game, "take gold, sail gold, take gold, build palace"), 0) == ["palace"]

    game = scene(seat("assassin king"), seat("thief", gold=0), players=2)
    assert gold(play(game, "take gold, end, rob king, take gold, end")) == [0, 2 + 4]


@pytest.mark.parametrize(
    ("built", "script", "kept", "buried"),
    [
        ("observatory", "draw temple, keep manor", ["manor"], ["castle", "temple"]),
        ("library", "", ["manor", "castle"], []),
        (
            "observatory library",
            "draw temple, keep temple, keep manor",
            ["manor", "temple"],
            ["castle"],
        ),
    ],
)
def test_29_drawing(built, script, kept, buried):
    game = play(scene(seat("thief", city=built)), f"take cards, draw manor, draw castle, {script}")

    assert (hand(game, 0), queue(game), game.view(0)["step"]) == (kept, buried, "turn")


def test_30_purple_powers():
    game = scene(seat("thief", city="smithy laboratory"))
    play(game, "use smithy, draw manor, draw castle, draw temple")
    assert (gold(game)[0], len(hand(game, 0))) == (0, 3)
    play(game, "use laboratory, discard manor")
    assert (gold(game)[0], len(hand(game, 0))) == (1, 2)
    assert moves(play(game, "take gold"), "use") == []

    game = scene(seat("thief", gold=3, hand="library", city="factory poor_house park"))
    before = game.scores[0]
    play(game, "take gold, build library")
    assert (gold(game)[0], game.scores[0] - before) == (0, 6)
    play(game, "end, draw manor, draw castle")
    assert (gold(game)[0], hand(game, 0)) == (1, ["manor", "castle"])


def test_31_dark_districts():
    game = scene(seat("assassin"), seat("merchant", hand="temple", city="hospital tavern"), LATER)
    play(game, "kill merchant, take gold, end, take gold")
    assert (gold(game)[1], game.to_act) == (4, (2,))

    game = scene(seat("merchant", city="armory"), seat("bishop", city="keep"))
    play(game, "take gold, end, use armory, destroy 1 keep")
    assert queue(game) == ["armory", "keep"]

    game = scene(seat("thief", hand="lighthouse"), pool="manor " * 10, queue="temple " * 3)
    play(game, "take gold, build lighthouse, keep temple")
    assert (game.view(0)["deck"], queue(game), hand(game, 0)) == (12, [], ["temple"])


def test_32_bell_tower():
    ringer = seat("thief", gold=3, hand="bell_tower", city=SIX)
    game = scene(ringer, seat("", city=SEVEN), seat("king", hand="prison", city=SIX))
    play(game, "take gold, build bell_tower, ring, end, take gold, build prison, end")
    assert game.over
    assert game.scores[:3] == [10 + 5 + 3 + 4, 12 + 4, 12 + 2]

    ringer = seat("thief", gold=3, hand="bell_tower", city="manor temple tavern")
    game = scene(ringer, seat("", city=SEVEN), seat("warlord"))
    assert play(game, "take gold, build bell_tower, ring").view(0)["last_round"]
    play(game, "end, take gold, end, destroy 0 bell_tower")
    assert (game.over, game.scores[1], game.view(0)["round"]) == (False, 12, 2)


def test_33_score():
    built = "manor castle temple church tavern market prison university"

    assert scene(seat("thief", city=built), seat("", city=built)).scores[:2] == [30, 28]


@pytest.mark.parametrize(("other", "points"), [("keep", 13), ("", 7), ("wishing_well", 15)])
def test_34_haunted_city(other, points):
    assert (
        scene(seat("thief", city=f"haunted_city manor temple tavern {other}")).scores[0] == points
    )


def test_34_haunted_city_built_in_the_last_round():
    builder = seat("thief", hand="haunted_city", city="manor temple tavern keep")
    game = scene(builder, seat("", city=f"{SEVEN} castle"))

    play(game, "take gold, build haunted_city, end")

    assert (game.over, game.scores[0]) == (True, 10)


def test_35_end_purples():
    built = "imperial_treasury map_room wishing_well museum"
    game = scene(seat("thief bishop", gold=1, hand=HANDS[0], city=built), players=2)

    play(game, "use museum, discard manor, take gold, end, use museum, discard castle")

    assert (gold(game)[0], len(hand(game, 0)), game.scores[0]) == (3, 2, 28)


@pytest.mark.parametrize(
    ("rival", "rival_gold", "winners", "measure", "figures"),
    [
        ("palace cathedral tavern barracks keep", 9, [0], "values", [20, 17]),
        ("palace cathedral town_hall fortress", 1, [0], "gold", [2, 1]),
        ("palace cathedral town_hall fortress", 2, [0, 1], None, []),
    ],
)
def test_36_ties(rival, rival_gold, winners, measure, figures):
    own = seat("thief", gold=0, city="palace cathedral town_hall fortress")
    game = scene(own, seat("", gold=rival_gold, city=rival), round_number=100)

    play(game, "take gold, end")

    assert (game.scores[:2], game.winners) == ([20, 20], winners)
    assert game.view(None)["tie"] == {"measure": measure, "figures": figures}


def test_37_secrets():
    one, other = dealt(HANDS), dealt(HANDS)
    scripts = MURDER.format(down="warlord", held="king"), MURDER.format(down="king", held="warlord")
    steps = [f"{script}, take gold".split(",") for script in scripts]

    for one_move, other_move in zip(*steps, strict=True):
        play(one, one_move), play(other, other_move)
        assert (one.view(None), one.log(None)) == (other.view(None), other.log(None))

    assert play(one, "end").log(None) != play(other, "end").log(None)
