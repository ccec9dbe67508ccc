"""Worked examples of the four additions. The start tile has a city to the north, and a road."""

import pytest

import tablee
from tablee.core.game import state_of
from tablee.games.carcassonne.rules.components import LETTERS
from tests.games.carcassonne.support import EVERYTHING, flowed, notations, played


def then(game, *lines):
    for line in lines:
        for move in line.split("; "):
            game.play(game.to_act[0], move)
    return game


def keeping(game, *letters):
    """Leaves only these tiles in the bag."""
    bag = state_of(game).bag
    for tile, copies in enumerate(list(bag.copies)):
        for _ in range(copies - letters.count(LETTERS[tile])):
            bag.take(tile)
    return game


def projected(game):
    return game.view(None)["aids"]["projected"]


def current(game):
    return game.view(None)["current"]


def drawable(game):
    return {str(move).removeprefix("draw "): copies for move, copies in game.chances()}


def refusal(game, move):
    with pytest.raises(tablee.IllegalMove) as refused:
        game.play(game.to_act[0], move)
    return refused.value.reason


def told(game, kind):
    return [event for event in game.log(None) if event["type"] == kind]


# Inns and cathedrals

INN = "draw IC15; place 1,0 0; follower road E"
ROAD_ENDS = "draw A; place -1,0 270; follower none; draw A; place 2,0 90; follower none"
CATHEDRAL = "draw IC1; place 0,-1 0; follower city N"
# These close the cathedral's west and north.
WALLS = "draw E; place -1,-1 90; follower none; draw E; place 0,-2 180; follower none"


def test_a_sixth_seat_needs_inns():
    assert played(players=6, inns=True).players == 6
    with pytest.raises(tablee.BadSetup, match="sixth player"):
        played(players=6, traders=True, river=True, abbot=True)


def test_a_road_with_an_inn_pays_double_or_nothing():
    assert projected(played(INN, inns=True)) == [0, 0]
    assert played(INN, ROAD_ENDS, inns=True).scores == [4 * 2, 0]


def test_a_second_inn_adds_nothing():
    ends = "draw IC14; place -1,0 0; follower none; draw A; place 2,0 90; follower none"

    assert played(INN, ends, inns=True).scores == [4 * 2, 0]


def test_an_inn_belongs_to_one_road_of_its_tile():
    # The inn is on the road that leaves the junction to the east.
    game = played("draw IC14; place 1,0 0; follower road W", inns=True)

    assert then(game, "draw A; place -1,0 270; follower none").scores == [3, 0]


def test_a_city_with_a_cathedral_pays_three_a_tile_and_a_pennant_or_nothing():
    game = played(CATHEDRAL, WALLS, "draw F; place 1,-1 0; follower none", inns=True)
    assert projected(game) == [0, 0]

    assert then(game, "draw E; place 2,-1 270; follower none").scores == [(6 + 1) * 3, 0]


def test_a_field_gets_nothing_more_for_a_cathedral():
    game = played(CATHEDRAL, WALLS, "draw E; place 1,-1 270; follower field NNW", inns=True)

    assert projected(game) == [5 * 3, 3]


def test_a_big_follower_beats_a_plain_one_for_the_plain_points_and_comes_home():
    game = played(
        "draw N; place 0,-1 180; follower big city E",
        "draw E; place 0,1 180; follower none",
        "draw U; place 1,0 0; follower none",
        "draw U; place 2,0 0; follower none",
        "draw B; place -1,-1 0; follower none",
        "draw E; place 2,-1 270; follower city W",
        inns=True,
    )
    assert game.view(0)["figures"] == [[], ["big"]]

    then(game, "draw G; place 1,-1 0; follower none")
    assert game.scores == [4 * 2, 0]
    assert game.view(0)["figures"] == [["big"], ["big"]]


def test_a_big_follower_counts_as_two_in_a_field():
    game = played(
        "draw E; place 0,-1 180; follower big field NNW",
        "draw U; place 1,0 0; follower field NNW",
        inns=True,
    )
    assert projected(game) == [3, 3]

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [3, 0]


def test_an_inner_field_takes_a_farmer():
    assert projected(played("draw IC3; place 0,-1 0; follower field inner", inns=True)) == [3, 0]


def test_other_figures_are_offered_when_the_followers_are_out():
    game = played("draw B; place 0,1 0", inns=True, abbot=True)
    state_of(game).followers.supply[0] = 0

    assert notations(game) == [
        "follower none",
        "follower big field NNW",
        "follower big monastery",
        "follower abbot monastery",
    ]


# Traders and builders

# Seat 0 has a thief on 1,0 and its builder on 2,0, and is to draw.
BUILDING = [
    "draw U; place 1,0 0; follower road E",
    "draw B; place 0,1 0; follower none",
    "draw U; place 2,0 0; follower builder road E",
    "draw B; place 1,1 0; follower none",
]
# The same with hands of 2: seat 0 keeps a C, which fits only north of the start tile.
BUILDING_WITH_HANDS = [
    "draw U; draw C; place 1,0 0 U; follower road E",
    "draw B; draw E; place 0,1 0 B; follower none",
    "draw U; place 2,0 0 U; follower builder road E",
    "draw B; place 1,1 0 B; follower none",
]
WINE_AND_GRAIN = [
    "draw TB15; place 0,-1 90; follower city N",
    "draw TB1; place 0,-2 180; follower none",
    "draw U; place 1,0 0; follower none",
]
# Seat 0 has a farmer north of the road, beside one completed city, and has just extended the field.
FARMING = [
    "draw U; place 1,0 0; follower field NNW",
    "draw E; place 0,-1 180; follower field NNW",
    "draw U; place 2,0 0",
]


def test_goods_go_to_whoever_completes_the_city_and_are_no_pennants():
    game = played(*WINE_AND_GRAIN, traders=True)
    assert projected(game) == [3, 0]

    then(game, "draw E; place 1,-2 270; follower none")
    assert game.scores == [4 * 2, 0]
    assert game.view(None)["goods"][1] == {"cloth": 0, "grain": 1, "wine": 1}
    assert projected(game) == [8, 2 * 10]


def test_tied_seats_each_score_for_goods_from_cities_that_nobody_holds():
    game = played(
        "draw TB15; place 0,-1 90; follower none",
        "draw H; place 0,-2 0; follower none",
        "draw TB2; place 0,-3 180; follower none",
        "draw E; place 1,-3 270; follower none",
        players=3,
        traders=True,
    )

    assert projected(game) == [10, 10, 0]


def test_goods_belong_to_one_city_of_their_tile():
    game = played("draw TB4; place 0,-1 0; follower city S", traders=True)

    assert game.scores == [4, 0]
    assert told(game, "goods") == []


def test_extending_the_builders_road_earns_one_extra_turn_and_no_more():
    game = played(*BUILDING, traders=True)
    assert told(game, "extra_turn") == []

    then(game, "draw U; place 3,0 0; follower none")
    assert (current(game), game.view(None)["extra_turn"]) == (0, True)
    then(game, "draw U; place 4,0 0; follower none")
    assert (current(game), game.view(None)["extra_turn"]) == (1, False)


def test_a_tile_beside_the_builder_or_an_opponents_tile_earns_nothing():
    beside, opponents = "draw B; place 2,1 0; follower none", "draw U; place 3,0 0; follower none"

    assert told(played(*BUILDING, beside, opponents, traders=True), "extra_turn") == []


def test_a_builder_who_comes_home_may_be_placed_in_the_turn_that_he_earned():
    game = played(
        *BUILDING,
        "draw G; place 0,-1 90; follower city N",
        "draw A; place -1,0 270; follower none",
        "draw A; place 3,0 90",
        traders=True,
    )
    assert then(game, "follower none").scores == [5, 0]

    assert "follower builder city E" in notations(then(game, "draw N; place 0,-2 180"))


def test_a_builder_counts_for_no_majority():
    game = played(
        *BUILDING[:3],
        "draw V; place -1,1 90; follower road N",
        "draw V; place -1,0 270; follower none",
        traders=True,
    )

    assert projected(game) == [5, 5]


def test_a_discard_does_not_use_up_an_extra_turn():
    game = played(
        *BUILDING[:3],
        "draw E; place 0,-1 180; follower none",
        "draw U; place 3,0 0; follower none; draw C",
        traders=True,
    )

    assert game.view(None)["discarded"] == ["C"]
    assert (current(game), game.view(None)["extra_turn"]) == (0, True)


def test_with_no_tile_left_an_extra_turn_is_lost():
    game = then(keeping(played(*BUILDING, traders=True), "U"), "draw U; place 3,0 0; follower none")

    assert (game.over, game.scores) == (True, [4, 0])


def test_the_last_tile_may_be_discarded_in_an_extra_turn():
    game = played(*BUILDING[:3], "draw E; place 0,-1 180; follower none", traders=True)
    then(keeping(game, "U", "C"), "draw U; place 3,0 0; follower none; draw C")

    assert (game.over, game.scores, game.view(None)["extra_turn"]) == (True, [4, 0], False)


def test_with_a_hand_an_extra_turn_starts_by_drawing_up():
    game = played(*BUILDING_WITH_HANDS, traders=True, hand=2)
    then(game, "draw U; place 3,0 0 U; follower none; draw V")

    assert game.to_act == (0,)
    assert game.view(0)["hands"][0] == ["C", "V"]


def test_once_the_bag_is_empty_an_extra_turn_is_played_from_the_hand():
    game = keeping(played(*BUILDING_WITH_HANDS, traders=True, hand=2), "U")
    then(game, "draw U; place 3,0 0 U; follower none")

    assert (game.to_act, notations(game)) == ((0,), ["place 0,-1 0 C"])


def test_a_pig_raises_its_owners_field_alone_and_breaks_no_tie():
    game = played(*FARMING, "follower pig field NNW", traders=True, two_tile_city=2)

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [4, 3]


def test_a_pig_earns_nothing_without_the_majority():
    lines = [line.replace("180; follower", "180; follower big") for line in FARMING]
    game = played(*lines, "follower pig field NNW", inns=True, traders=True)

    assert projected(then(game, "draw B; place 1,-1 0; follower none")) == [0, 3]


def test_without_farmers_there_is_no_pig():
    game = played("draw U; place 1,0 0", farmers=False, inns=True, traders=True)

    assert game.view(0)["figures"] == [["big", "builder"]] * 2
    assert refusal(game, "follower pig field NNW") == "figure_not_in_play"
    assert refusal(game, "follower big field NNW") == "no_farmers"


def test_roads_cross_by_the_bridge_without_joining_or_ending():
    game = played("draw TB24; place 1,0 0; follower road E", traders=True)
    assert "follower road N" in notations(then(game, "draw A; place 1,1 180"))

    assert then(game, "follower none; draw W; place -1,0 0; follower none").scores == [0, 0]
    assert then(game, "draw W; place 2,0 0; follower none").scores == [4, 0]


@pytest.mark.parametrize(("tile", "looks"), [("TB24", 1), ("TB14", 4)])
def test_rotations_that_look_alike_are_listed_once(tile, looks):
    square = "1,0" if tile == "TB24" else "0,-1"
    moves = notations(played(f"draw {tile}", traders=True))

    assert sum(move.startswith(f"place {square} ") for move in moves) == looks


# The river

SOUTHWARD = "draw RV9; place 1,0 0; follower none"


def test_the_river_is_drawn_first_and_the_spring_replaces_the_start_tile():
    game = played(river=True)

    assert game.view(None)["tiles"] == [{"tile": "RV1", "x": 0, "y": 0, "rotation": 0}]
    assert drawable(game) == {f"RV{n}": 2 if n in (6, 9) else 1 for n in range(2, 10)}
    assert drawable(flowed(river=True))["D"] == 3


def test_the_lake_ends_the_river_and_one_field_wraps_round_it():
    game = played("draw RV5; place 1,0 90; follower field NNE", river=True)
    assert drawable(keeping(game, "RV10", "B")) == {"RV10": 1}

    then(game, "draw RV10; place 2,0 0")
    assert refusal(game, "follower field SSE") == "feature_occupied"
    assert drawable(then(game, "follower none")) == {"B": 1}


def test_the_river_divides_fields_but_one_wraps_round_the_spring():
    near = "draw RV6; place 1,0 0; follower field NNW; draw RV6; place 2,0 0"
    past_a_bridge = "draw RV5; place 1,0 90; follower field NNE; draw RV6; place 2,0 0"

    assert notations(played(near, river=True)) == ["follower none"]
    assert notations(played(past_a_bridge, river=True)) == ["follower none", "follower field ESE"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place 0,1 0", "river_elsewhere"),
        ("place 1,1 0", "river_broken"),
        ("place 1,1 90", "river_u_turn"),
    ],
)
def test_a_second_bend_goes_at_the_open_end_and_turns_the_other_way(move, reason):
    game = played(SOUTHWARD, "draw RV9", river=True)

    assert notations(game) == ["place 1,1 180"]
    assert refusal(game, move) == reason


def test_with_a_straight_between_them_two_bends_may_turn_alike_but_not_coil_up():
    game = played(SOUTHWARD, "draw RV6; place 1,1 90; follower none; draw RV9", river=True)
    assert notations(game) == ["place 1,2 90", "place 1,2 180"]

    # Flowing north from 0,2, the river would run into its spring.
    then(game, "place 1,2 90; follower none; draw RV8")
    assert notations(game) == ["place 0,2 270"]


def test_a_river_tile_with_no_legal_placement_is_discarded():
    # The river ends up flowing north into -1,2. Going straight on would bring it by the spring.
    turns = ["RV6; place 1,1 90", "RV6; place 1,2 90", "RV9; place 1,3 90", "RV2; place 0,3 0"]
    turns += ["RV7; place -1,3 270"]
    game = played(SOUTHWARD, *(f"draw {turn}; follower none" for turn in turns), river=True)

    then(game, "draw RV5")
    assert game.view(None)["discarded"] == ["RV5"]
    assert (game.to_act, current(game)) == ((tablee.CHANCE,), 0)


def test_with_hands_the_river_is_drawn_face_up_and_hands_fill_after_the_lake():
    game = played("draw RV6", river=True, hand=3)
    assert game.view(1)["hands"] == [["RV6"], []]
    assert notations(game) == ["place 1,0 0 RV6"]

    then(keeping(game, "RV10", "B", "E", "U", "V"), "place 1,0 0 RV6; follower none")
    then(game, "draw RV10; place 2,0 0 RV10; follower none; draw B; draw E; draw U")
    assert game.view(1)["hands"] == [[None] * 3, []]
    assert [event["tile"] for event in told(game, "drew")] == ["RV6", "RV10", None, None, None]


# The abbot

GARDEN = "draw UG; place 1,0 0; follower abbot garden"
# With the start tile, seven of the eight around the garden. Seat 0 is to lay the last, on 2,1.
AROUND = [
    f"draw {turn}; follower none"
    for turn in (
        *("U; place 2,0 0", "E; place 0,-1 180", "B; place 1,-1 0", "B; place 2,-1 0"),
        *("B; place 0,1 0", "B; place 1,1 0", "U; place 3,0 0"),
    )
]


@pytest.mark.parametrize(
    ("options", "gardens"), [({}, 8), ({"inns": True}, 10), ({"inns": True, "traders": True}, 12)]
)
def test_garden_tiles_take_the_place_of_others(options, gardens):
    plain, bag = drawable(played(**options)), drawable(played(abbot=True, **options))

    assert sum(copies for tile, copies in bag.items() if tile != "G" and tile[-1] == "G") == gardens
    assert (bag["E"], sum(bag.values())) == (plain["E"] - 1, sum(plain.values()))


def test_a_recalled_abbot_scores_his_neighbours_and_his_place_never_scores_again():
    game = played(GARDEN, AROUND[0], "draw E; place 0,-1 180; follower recall", abbot=True)
    assert game.scores == [1 + 3, 0]
    assert game.view(0)["figures"][0] == ["abbot"]

    then(game, *AROUND[2:], "draw A; place 2,1 0; follower none")
    assert projected(game) == [4, 0]


def test_an_abbot_left_at_the_end_scores_like_a_monk():
    assert projected(played(GARDEN, AROUND[0], abbot=True)) == [1 + 2, 0]


def test_the_tile_that_completes_a_garden_pays_nine_and_leaves_room_for_a_follower():
    game = played(GARDEN, *AROUND, "draw A; place 2,1 0", abbot=True)

    assert refusal(game, "follower recall") == "abbot_comes_home"
    assert refusal(game, "follower abbot monastery") == "figure_in_use"
    assert then(game, "follower monastery").scores == [9, 0]


def test_the_abbot_may_be_recalled_in_an_extra_turn():
    game = played(
        *BUILDING,
        "draw UG; place 3,0 0; follower abbot garden",
        "draw B; place 2,1 0; follower recall",
        traders=True,
        abbot=True,
    )

    assert game.scores == [1 + 2, 0]


# Refusals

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
