import pytest

import tablee
from tablee.core.game import state_of
from tests.games.carcassonne.support import notations, played
from tests.games.support import positions

SMALL_CITY = "draw E; place 0,-1 180"


def test_without_farmers_no_follower_goes_in_a_field():
    game = played(SMALL_CITY, farmers=False)

    assert notations(game) == ["follower none", "follower city S"]
    with pytest.raises(tablee.IllegalMove, match="without farmers"):
        game.play(0, "follower field NNW")


def test_under_the_old_rule_a_two_tile_city_is_worth_two():
    assert played(SMALL_CITY, "follower city S", two_tile_city=2).scores == [2, 0]


def test_the_old_rule_changes_neither_fields_nor_larger_cities():
    farmed = played(SMALL_CITY, "follower field NNW", two_tile_city=2)
    larger = played(
        "draw G; place 0,-1 90; follower city N",
        "draw E; place 0,-2 180; follower none",
        two_tile_city=2,
    )

    assert farmed.view(0)["aids"]["projected"] == [3, 0]
    assert larger.scores == [3 * 2, 0]


def test_aids_can_be_hidden():
    assert played("draw E", aids=False).view(0)["aids"] is None


def test_a_hand_is_filled_at_the_start_of_the_turn_and_stays_secret():
    game = played("draw U; draw E; draw U", hand=3)

    assert game.view(0)["hands"] == [["E", "U", "U"], []]
    assert game.view(1)["hands"] == [[None, None, None], []]
    assert [event["tile"] for event in game.log(1)] == [None] * 3
    assert game.view(0)["aids"]["unseen"]["U"] == 8 - 2
    assert game.view(1)["aids"]["unseen"]["U"] == 8


def test_with_a_hand_the_move_names_the_tile():
    game = played("draw U; draw E", hand=2)

    assert "place 0,-1 180 E" in notations(game)
    with pytest.raises(tablee.IllegalMove, match="which of your tiles"):
        game.play(0, "place 0,-1 180")
    with pytest.raises(tablee.IllegalMove, match="no tile V"):
        game.play(0, "place 1,0 0 V")
    game.play(0, "place 1,0 180 U")
    assert game.view(0)["hands"][0] == ["E"]


def test_a_hand_in_which_nothing_fits_is_shown_and_discarded():
    # Once the only city is closed and the road is a loop, only fields face outwards.
    game = played(
        "draw D; draw V; place 0,-1 180 D; follower none",
        "draw V; draw V; place -1,-1 270 V; follower none",
        "draw C; place -1,0 180 V; follower none",
        "draw V; place 1,-1 0 V; follower none",
        "draw V; place 1,0 90 V; follower none",
        "draw B; place 0,1 0 B; follower none",
        "draw S",
        hand=2,
    )

    assert game.view(1)["discarded"] == ["C", "S"]
    assert game.to_act == (tablee.CHANCE,)
    assert game.view(1)["current"] == 0


def test_a_seat_with_no_tile_left_is_skipped():
    game = played("draw U; draw E; place 1,0 0 U", players=3, hand=2)
    bag = state_of(game).bag
    for tile, copies in enumerate(list(bag.copies)):
        for _ in range(copies):
            bag.take(tile)

    game.play(0, "follower none")
    assert game.to_act == (0,)
    game.play(0, "place 0,-1 180 E")
    game.play(0, "follower none")
    assert game.over


@pytest.mark.parametrize("players", [2, 5])
def test_a_game_with_hands_ends_when_bag_and_hands_are_empty(players):
    game = tablee.new("carcassonne", players=players, options={"hand": 3}, seed=1)
    game.playout(seed=1)
    view = game.view(None)

    assert (view["bag"], view["hands"]) == (0, [[]] * players)
    assert len(view["tiles"]) + len(view["discarded"]) == 72


@pytest.mark.parametrize(
    "options",
    [{"farmers": 1}, {"hand": True}, {"hand": 4}, {"two_tile_city": "4"}, {"river": "yes"}],
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(tablee.BadSetup, match=next(iter(options))):
        tablee.new("carcassonne", players=2, options=options)


@pytest.mark.parametrize(("hand", "discloses"), [(1, False), (2, True)])
def test_once_the_bag_is_empty_a_turns_end_shows_whether_the_next_hand_fits(hand, discloses):
    games = positions("carcassonne", 2, {"hand": hand, "aids": False}, seed=1)
    game = next(game for game in games if state_of(game).bag.size == 0)
    game.play(game.to_act[0], game.moves(game.to_act[0])[0])
    before = state_of(game).disclosures

    game.play(game.to_act[0], "follower none")

    assert (state_of(game).disclosures > before) == discloses
