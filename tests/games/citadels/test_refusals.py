"""Every refusal names its rule, with the figures."""

import pytest

import tablee
from tests.games.citadels.conformance import HANDS, SET_ASIDE
from tests.games.citadels.scenes import SEVEN, dealt, new, play, refusal, scene, seat

CLOSING = "take gold, end"
RIVAL = seat("", gold=0, hand="palace", city="palace tavern keep")
COMPLETE = seat("", city=f"{SEVEN} castle")


@pytest.mark.parametrize(
    ("own", "script", "move", "reason"),
    [
        (seat("king", hand="tavern"), "", "build tavern", "action_first"),
        (seat("king"), "", "end", "action_first"),
        (seat("king"), "take gold", "take cards", "action_taken"),
        (seat("king"), "take gold", "build tavern", "not_in_hand"),
        (seat("king"), "", "income", "no_income"),
        (seat("king"), "", "kill bishop", "not_your_power"),
        (seat("king"), "", "pick bishop", "wrong_step"),
        (seat("king"), "", "use smithy", "not_in_your_city"),
        (seat("king"), "", "use manor", "unknown_move"),
        (seat("king"), "take cards, draw manor, draw manor", "keep temple", "not_drawn"),
        (seat("king", 1, city="smithy"), "", "use smithy", "smithy_too_dear"),
        (seat("king", city="laboratory"), "", "use laboratory", "hand_empty"),
        (seat("king", 2, "manor", "museum"), "use museum", "discard keep", "not_in_hand"),
        (seat("king", city=f"armory {SEVEN}"), "", "use armory", "own_city_complete"),
        (seat("king", city="armory"), "use armory", "destroy 0 armory", "not_yourself"),
        (seat("king", city="armory"), "use armory", "destroy 2 castle", "city_complete"),
        (seat("king", 1, "lighthouse"), "take gold, build lighthouse", "keep park", "not_in_deck"),
        (seat("assassin"), "", "kill queen", "not_in_cast"),
        (seat("assassin"), "", "kill assassin", "rank_too_low"),
        (seat("assassin"), "kill king", "kill bishop", "power_used"),
        (seat("assassin thief"), f"kill king, {CLOSING}", "rob king", "victim_killed"),
        (seat("witch"), "", "end", "action_only"),
        (seat("magician"), "", "swap 0", "not_yourself"),
        (seat("magician"), "", "swap 7", "no_such_seat"),
        (seat("magician", hand="manor"), "discard manor", "swap 1", "wrong_step"),
        (seat("wizard"), "", "look 2", "nothing_to_see"),
        (seat("wizard"), "look 1", "steal manor", "not_in_that_hand"),
        (seat("wizard"), "look 1, steal palace", "build palace", "too_dear"),
        (seat("emperor"), "", "crown 3", "already_crowned"),
        (seat("emperor"), "crown 1", "give gold", "no_gold"),
        (seat("navigator"), "", "sail gold", "action_first"),
        (seat("navigator"), "take gold", "end", "must_sail"),
        (seat("navigator", hand="tavern"), "take gold", "build tavern", "no_builds_left"),
        (seat("warlord", 0), CLOSING, "destroy 1 palace", "destroy_too_dear"),
        (seat("warlord"), CLOSING, "destroy 1 palace+", "not_in_city"),
        (seat("warlord"), CLOSING, "destroy 2 tavern", "city_complete"),
        (
            seat("warlord bishop", city="temple"),
            f"{CLOSING}, {CLOSING}",
            "destroy 0 temple",
            "bishop_protects",
        ),
        (seat("diplomat", 0, city="temple"), CLOSING, "claim 1 palace", "exchange_too_dear"),
        (seat("diplomat", city="temple"), CLOSING, "claim 1 keep", "keep_is_safe"),
        (seat("artist", 0, city="temple"), "", "decorate temple", "no_gold"),
    ],
)
def test_a_refused_move_names_its_rule(own, script, move, reason):
    assert refusal(play(scene(own, RIVAL, COMPLETE, crown=3), script), move) == reason


def test_an_empty_deck_refuses_the_draws_that_are_a_choice():
    game = scene(seat("king", city="smithy"), pool="")

    assert refusal(game, "take cards") == refusal(game, "use smithy") == "deck_empty"


def test_a_refusal_in_the_draft_does_not_say_where_the_character_is():
    game = play(dealt(HANDS), f"{SET_ASIDE}, facedown king, pick bishop")

    assert refusal(game, "pick king") == refusal(game, "pick bishop") == "not_in_packet"


def test_a_face_up_character_cannot_be_named_but_the_face_down_one_can():
    picks = "pick assassin, pick bishop, pick merchant, pick warlord"
    game = play(dealt(HANDS), f"{SET_ASIDE}, facedown king, {picks}")

    assert [refusal(game, "kill thief"), refusal(game, "kill king")] == ["face_up", None]


def test_a_refusal_gives_the_figures():
    game = play(scene(seat("king", gold=1, hand="town_hall")), "take gold")

    with pytest.raises(tablee.IllegalMove) as refused:
        play(game, "build town_hall")

    assert str(refused.value) == "Building the Town Hall costs 5 gold, and you have 3."
    assert (
        refused.value.message("fr") == "Bâtir l’Hôtel de ville coûte 5 pièces, et vous en avez 3."
    )


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "bad_players"),
        (9, {}, "bad_players"),
        (4, {"rank9": "queen"}, "too_few_players"),
        (8, {"rank9": "none"}, "needs_rank_9"),
        (4, {"rank1": "king"}, "bad_option"),
        (4, {"rank8": "none"}, "bad_option"),
        (4, {"city_size": "8"}, "bad_option"),
        (4, {"add_districts": "park"}, "not_a_list"),
        (4, {"add_districts": ["keep"]}, "bad_option"),
        (4, {"add_districts": [["park"]]}, "bad_option"),
        (4, {"add_districts": ["park", "park"]}, "too_many_copies"),
        (4, {"add_districts": ["park"], "remove_districts": ["manor"]}, "bad_option"),
        (4, {"add_districts": ["park"], "remove_districts": []}, "unequal_lists"),
        (4, {"remove_districts": ["keep"] * 3}, "too_many_copies"),
        (
            4,
            {"rank8": "diplomat", "add_districts": ["park"], "remove_districts": ["keep"]},
            "graveyard_must_leave",
        ),
    ],
)
def test_a_refused_set_up_names_its_rule(players, options, reason):
    with pytest.raises(tablee.BadSetup) as refused:
        new(players, **options)

    assert refused.value.reason == reason
    assert refused.value.message("fr") != refused.value.message("en")


def test_both_keeps_may_leave_by_name_and_chance_then_omits_nothing():
    game = new(add_districts=["park", "museum"], remove_districts=["keep", "keep"])
    deck = {str(move): weight for move, weight in game.chances()}

    assert (sum(deck.values()), "draw keep" in deck, deck["draw park"]) == (69, False, 1)
