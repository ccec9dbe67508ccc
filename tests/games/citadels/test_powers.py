"""The rulings on powers, beyond the worked examples."""

import pytest

from tests.games.citadels.scenes import (
    SEVEN,
    city,
    events,
    gold,
    hand,
    moves,
    play,
    queue,
    refusal,
    scene,
    seat,
)

TURN = "take gold, end"
COMPLETE = f"{SEVEN} castle"


def witch_as(victim, *others, witch=None, players=4, **options):
    """The Witch, at seat 0, has just taken over from her victim at seat 1."""
    game = scene(witch or seat("witch"), seat(victim), *others, players=players, **options)
    return play(game, f"take gold, bewitch {victim}, take gold")


def test_the_witch_must_bewitch_and_does_nothing_else():
    game = scene(seat("witch", hand="tavern", city="laboratory smithy poor_house"))
    assert moves(game) == ["take gold", "take cards"]

    assert moves(play(game, "take gold")) == moves(game, "bewitch") != []


def test_a_short_turn_has_the_observatory_and_the_library_but_no_opening():
    game = scene(seat("witch"), seat("architect", city="observatory library"))

    play(game, "take gold, bewitch architect, take cards, draw manor, draw castle, draw temple")
    play(game, "keep manor, keep temple, draw keep, draw keep")

    assert (hand(game, 0), hand(game, 1)) == (["keep", "keep"], ["manor", "temple"])
    assert game.view(0)["turn"]["builds_left"] == 3
    assert refusal(game, "take gold") == "action_taken"


def test_the_witch_as_tax_collector_collects_for_the_rest_of_the_round():
    game = witch_as("tax_collector", seat("king", hand="tavern"))

    play(game, "end, take gold, build tavern, end")

    assert gold(game)[:3] == [4 + 1, 4, 4 - 1 - 1]


def test_the_resumed_witch_pays_tax_and_has_her_own_purples():
    witch = seat("witch", hand="manor", city="poor_house")
    game = scene(witch, seat("tax_collector"), seat("bishop"))

    play(game, f"take gold, bewitch bishop, {TURN}, take gold, build manor, end")

    assert gold(game)[:2] == [4 - 3 - 1 + 1, 5]


def test_the_witch_as_emperor_may_crown_his_holder_and_is_paid():
    game = witch_as("emperor", crown=2)
    assert moves(game) == ["crown 1", "crown 3"]

    assert gold(play(game, "crown 1, give gold"))[:2] == [5, 3]


@pytest.mark.parametrize(("owner", "asked"), [(0, False), (1, True)])
def test_a_graveyard_serves_the_warlords_holder_but_not_the_witch_who_plays_him(owner, asked):
    cities = ["graveyard" if seat_number == owner else "" for seat_number in (0, 1)]
    game = scene(seat("witch", city=cities[0]), seat("warlord", city=f"{cities[1]} tavern"))

    play(game, "take gold, bewitch warlord, take gold, end, destroy 1 tavern")

    assert (game.view(0)["step"] == "graveyard") == asked


@pytest.mark.parametrize(("king_at", "paid"), [(2, 0), (4, 3)])
def test_the_witch_as_queen_must_herself_be_the_kings_neighbour(king_at, paid):
    others = [seat("king" if number == king_at else "") for number in (2, 3, 4)]
    game = scene(seat("witch"), seat("queen"), *others, players=5)

    play(game, f"take gold, bewitch queen, {TURN}, take gold")

    assert gold(game)[:2] == [4 + paid, 4]


def test_the_queens_neighbour_is_the_kings_holder_even_bewitched():
    game = witch_as("king", seat("queen"), players=5)

    assert gold(play(game, "end"))[2] == 2 + 3


def test_the_witch_uses_each_power_for_her_own_seat():
    rival = seat("", gold=9, hand="castle", city="palace")
    witch = seat("witch", hand="manor", city="harbor")

    def after(victim, script):
        return play(witch_as(victim, rival, witch=witch), script)

    assert hand(after("magician", "swap 2"), 0) == ["castle"]
    assert "castle" in city(after("wizard", "look 2, steal castle, build castle"), 0)
    assert gold(after("abbot", "tithe"))[0] == 5
    assert gold(after("alchemist", "build manor, end"))[0] == 4
    assert gold(after("navigator", "sail gold"))[0] == 8
    assert city(after("diplomat", "end, claim 2 palace, offer harbor"), 0) == ["palace"]
    assert city(after("artist", "decorate harbor"), 0) == ["harbor+"]


def test_a_killed_king_in_hospital_takes_the_crown_and_pays_the_queen_only_at_the_end():
    game = scene(seat("assassin"), seat("king", city="hospital manor"), seat("queen"), players=5)

    play(game, f"kill king, {TURN}, take gold, take gold")
    assert (game.view(0)["crown"], gold(game)[1:3]) == (0, [4, 4])
    play(game, "end")
    assert (game.view(0)["crown"], gold(game)[1:3]) == (1, [4, 7])


def test_a_killed_bishop_in_hospital_protects_nothing():
    game = scene(seat("assassin"), seat("bishop", city="hospital tavern"), seat("warlord"))

    assert "destroy 1 tavern" in moves(play(game, f"kill bishop, {TURN}, take gold, {TURN}"))


def test_a_killed_queen_gets_nothing():
    game = scene(seat("assassin"), seat("king"), seat("queen"), players=5)

    assert gold(play(game, f"kill queen, {TURN}, {TURN}"))[2] == 2


def test_a_seat_may_name_its_own_second_character_and_robbing_itself_does_nothing():
    game = play(scene(seat("thief king"), players=2), f"rob king, {TURN}")

    assert (gold(game)[0], events(game, "robbed")) == (4, [])


def test_the_collecting_seat_pays_no_tax():
    game = scene(seat("assassin tax_collector", hand="tavern temple"), players=2)

    play(game, "take gold, build tavern, end, take gold, build temple, end")

    assert (gold(game)[0], events(game, "paid")) == (4, [])


def test_the_wizards_stolen_build_is_taxed_and_may_come_before_the_action():
    game = scene(seat("wizard"), seat("tax_collector", hand="tavern"))

    play(game, f"{TURN}, look 1, steal tavern, build tavern, {TURN}")

    assert gold(game)[:2] == [2 - 1 + 2 - 1, 5]


def test_the_wizard_builds_duplicates_from_his_hand_without_limit():
    game = play(scene(seat("wizard", hand="tavern", city="tavern tavern")), "take gold")

    assert city(play(game, "build tavern"), 0) == ["tavern"] * 3


def test_the_wizard_holds_a_card_that_he_cannot_pay_for():
    game = play(scene(seat("wizard"), seat("", hand="palace")), "look 1, steal palace")
    assert moves(game) == ["pass"]

    assert (hand(play(game, "pass"), 0), hand(game, 1)) == (["palace"], [])


def test_the_throne_room_pays_before_the_emperors_gift():
    game = play(scene(seat("emperor"), seat("", gold=0, city="throne_room")), "crown 1")

    assert moves(game) == ["give gold"]


def test_a_king_is_robbed_before_his_throne_room_pays():
    game = scene(seat("thief"), seat("king", gold=3, city="throne_room"))

    assert gold(play(game, f"rob king, {TURN}"))[:2] == [4 + 3, 1]


def test_the_emperor_receives_a_card():
    game = play(scene(seat("emperor"), seat("", hand="palace")), "crown 1, give palace")

    assert (hand(game, 0), hand(game, 1), gold(game)[:2]) == (["palace"], [], [2, 2])


def test_a_king_who_already_has_the_crown_earns_the_throne_room_nothing():
    assert gold(scene(seat("king", city="throne_room")))[0] == 2


def test_the_school_of_magic_earns_nothing_for_a_character_without_income():
    assert gold(play(scene(seat("thief", city="school_of_magic")), TURN))[0] == 4


def test_the_alchemist_gets_back_what_he_paid_but_not_the_smithys_fee():
    game = scene(seat("alchemist", gold=5, hand="library", city="factory smithy"), pool="manor")

    play(game, "take gold, use smithy, draw manor, build library, end")

    assert gold(game)[0] == 7 - 2


def test_the_navigators_sailing_is_listed_after_his_powers_where_end_would_be():
    game = play(scene(seat("navigator", city="smithy")), "take gold")

    assert moves(game) == ["use smithy", "sail gold", "sail cards"]


def test_the_navigator_takes_what_cards_there_are():
    game = play(scene(seat("navigator"), pool="", queue="manor temple"), "take gold, sail cards")

    assert hand(game, 0) == ["manor", "temple"]


def test_the_warlord_spends_his_forgotten_income_and_may_hit_his_own_city():
    game = play(scene(seat("warlord", gold=0, city="castle prison")), f"{TURN}, destroy 0 castle")

    assert (gold(game)[0], city(game, 0)) == (0, ["prison"])


def test_the_bishop_protects_against_his_own_seats_rank_8():
    for rank8 in ("warlord", "diplomat"):
        game = scene(
            seat(f"bishop {rank8}", city="tavern"), seat("", city="keep+ palace"), players=2
        )
        play(game, "take cards, draw manor, draw manor, keep manor, end, take cards")
        play(game, "draw manor, draw manor, keep manor, end")

        assert game.view(0)["round"] == 2


def test_the_diplomat_may_give_a_keep_but_not_take_one_nor_trade_from_a_complete_city():
    game = play(scene(seat("diplomat", city="keep"), seat("", city="manor")), TURN)
    assert city(play(game, "claim 1 manor, offer keep"), 1) == ["keep"]

    assert (
        play(scene(seat("diplomat", city="manor"), seat("", city="keep")), TURN).view(0)["round"]
        == 2
    )
    assert play(scene(seat("diplomat", city=COMPLETE), seat("", city="docks")), TURN).over


def test_an_exchange_is_not_a_build_and_carries_the_museums_cards():
    curator = seat("tax_collector", hand="temple", city="museum")
    game = scene(seat("diplomat", city="lighthouse"), curator)

    play(game, f"use museum, discard temple, {TURN}, {TURN}, claim 1 museum, offer lighthouse")

    assert (game.scores[:2], gold(game)[:2]) == ([4 + 1, 3], [3, 5])
    assert game.view(0)["round"] == 2


@pytest.mark.parametrize(
    ("answer", "buried"),
    [("pass", ["museum", "temple", "manor"]), ("recover", ["temple", "manor"])],
)
def test_a_fallen_museums_cards_go_under_the_deck_after_it_oldest_first(answer, buried):
    curator = seat("thief king", hand="manor temple", city="museum graveyard")
    game = scene(curator, seat("warlord"), players=2)
    play(game, f"use museum, discard temple, {TURN}, use museum, discard manor, {TURN}")

    play(game, f"{TURN}, destroy 0 museum, {answer}")

    assert queue(game) == game.view(0)["queue"] == buried
    assert game.view(1)["queue"][-2:] == [None, None]


def test_the_armory_is_free_and_ignores_the_great_wall_and_the_graveyard():
    game = scene(seat("thief", gold=0, city="armory"), seat("", city="great_wall graveyard palace"))

    play(game, "use armory, destroy 1 palace")

    assert (gold(game)[0], queue(game), game.to_act) == (0, ["armory", "palace"], (0,))


def test_a_purple_works_on_the_turn_it_is_built_and_pass_spends_it():
    game = play(scene(seat("thief", hand="museum manor")), "take gold, build museum, use museum")

    assert refusal(play(game, "pass"), "use museum") == "district_used"


def test_the_factory_lowers_the_price_of_purples_only():
    game = play(scene(seat("thief", hand="palace smithy", city="factory")), "take gold")

    assert moves(game, "build") == ["build smithy"]


def test_the_lighthouse_does_nothing_with_an_empty_deck():
    game = play(scene(seat("thief", hand="lighthouse"), pool=""), "take gold, build lighthouse")

    assert game.view(0)["step"] == "turn"


def test_the_ball_rooms_thanks_are_said_for_everyone_while_its_owner_has_the_crown():
    game = scene(seat("assassin", city="ball_room"), seat("thief"), seat("king"), seat("bishop"))

    play(game, f"{TURN}, {TURN}, {TURN}")

    assert [event["seat"] for event in events(game, "thanked")] == [1, 2]


def test_a_bell_that_completes_its_own_city_by_being_built_shares_first_place():
    game = scene(seat("thief", gold=3, hand="bell_tower", city=SEVEN), seat("", city=SEVEN))

    play(game, "take gold, build bell_tower, ring")

    assert [player["complete"] for player in game.view(0)["seats"]] == [
        "first",
        "first",
        None,
        None,
    ]


def test_a_place_shared_by_the_bell_is_not_first_after_a_complete_city():
    ringer = seat("thief", gold=3, hand="bell_tower")
    game = scene(ringer, seat("", city=COMPLETE), seat("", city=SEVEN))

    play(game, "take gold, build bell_tower, ring")

    assert [player["complete"] for player in game.view(0)["seats"]] == [
        None,
        "first",
        "later",
        None,
    ]


def test_when_the_bell_falls_the_earliest_city_still_complete_becomes_first():
    builder = seat("architect", hand="prison docks", city="manor temple church tavern market keep")
    ringer = seat("thief", gold=3, hand="bell_tower")
    game = scene(ringer, seat("", city=SEVEN), {**builder, "gold": 3}, seat("warlord"))
    play(game, "take gold, build bell_tower, ring, end")
    play(game, "draw manor, draw manor, take gold, build prison, build docks, end")

    play(game, f"{TURN}, destroy 0 bell_tower")

    assert [player["complete"] for player in game.view(0)["seats"]] == [None, None, "first", None]
    assert game.over


def test_an_exchange_leaves_the_bell_rung():
    game = scene(seat("thief", gold=3, hand="bell_tower"), seat("diplomat", city="palace"))

    play(game, f"take gold, build bell_tower, ring, end, {TURN}, claim 0 bell_tower, offer palace")

    assert game.view(0)["city_size"] == 7


def test_the_haunted_city_changes_colour_from_the_round_after_it_is_built():
    game = scene(seat("thief", hand="haunted_city", city="manor temple tavern keep"))

    assert play(game, "take gold, build haunted_city").scores[0] == 10
    assert play(game, "end").scores[0] == 13


def test_the_dragon_gate_scores_8_and_decorations_are_not_gold_held():
    game = scene(seat("artist", city="dragon_gate imperial_treasury"))

    assert play(game, "decorate dragon_gate").scores[0] == 8 + 1 + 4 + 1


@pytest.mark.parametrize(("number", "over"), [(99, False), (100, True)])
def test_a_stalled_game_stops_after_round_100(number, over):
    assert play(scene(seat("thief"), round_number=number), TURN).over == over


@pytest.mark.parametrize("size", [6, 7])
def test_a_smaller_city_size_ends_the_game_sooner(size):
    built = " ".join(SEVEN.split()[: size - 1])
    game = scene(seat("thief", hand="castle", city=built), city_size=size)

    assert play(game, "take gold, build castle, end").winners == [0]
