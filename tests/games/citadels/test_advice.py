"""What the view tells a screen: prices, gains, refusals and the parts of a score."""

import random

import pytest

import tablee
from tablee.core.words import words_for
from tests.games.citadels.scenes import DARK_CAST, SEVEN, STARRED, dealt, moves, play, scene, seat


def quotes(game):
    return game.view(game.to_act[0])["quotes"]


def reasons(game):
    refused = {move: quote for move, quote in quotes(game).items() if "refusal" in quote}
    return {move: quote["refusal"]["reason"] for move, quote in refused.items()}


def test_each_card_of_the_hand_has_its_price_or_its_refusal():
    king = seat("king", gold=3, hand="manor castle library university", city="manor factory")
    game = play(scene(king), "take gold")

    assert reasons(game) == {"build manor": "duplicate"}
    assert quotes(game)["build library"] == {"price": 5, "points": 6, "completes": False}
    assert quotes(game)["build university"]["points"] == 6 + 2
    assert quotes(game)["income"] == {"gold": 1}
    assert quotes(game)["build castle"]["income"] == 2


def test_a_build_counts_the_bonuses_that_it_would_earn():
    game = play(scene(seat("bishop", gold=1, hand="keep palace", city=SEVEN)), "take gold")

    assert quotes(game)["build keep"] == {"price": 3, "points": 3 + 3 + 4, "completes": True}
    assert quotes(game)["build palace"] == {
        "price": 5,
        "refusal": {"reason": "too_dear", "district": "palace", "price": 5, "gold": 3},
    }


def test_the_action_tells_how_many_cards_are_drawn_and_kept():
    scholar = seat("king", city="observatory library")

    assert quotes(scene(scholar))["take cards"] == {"cards": 3, "kept": 2}
    assert quotes(scene(scholar, pool="temple"))["take cards"] == {"cards": 1, "kept": 1}
    assert reasons(scene(scholar, pool=""))["take cards"] == "deck_empty"


def test_the_warlord_sees_a_price_or_a_reason_on_every_district():
    rival = seat("", city="tavern castle+ palace keep great_wall")
    bishop = seat("bishop", city="university")
    game = play(scene(seat("warlord", gold=2), rival, bishop), "take gold, end, take gold, end")

    prices = {move: quote["price"] for move, quote in quotes(game).items() if "price" in quote}
    assert prices == {
        "destroy 1 tavern": 1,
        "destroy 1 castle+": 5,
        "destroy 1 palace": 5,
        "destroy 1 great_wall": 5,
    }
    assert reasons(game)["destroy 2 university"] == "bishop_protects"
    assert reasons(game)["destroy 1 keep"] == "keep_is_safe"
    assert reasons(game)["destroy 1 palace"] == "destroy_too_dear"


@pytest.mark.parametrize(
    ("character", "city", "ending"),
    [
        ("warlord", "", {}),
        ("warlord", "school_of_magic", {"leads_to": "destroy"}),
        ("diplomat", "tavern", {}),
        ("diplomat", "manor", {"leads_to": "claim"}),
        ("king", "manor", {}),
    ],
)
def test_the_end_of_a_turn_promises_an_attack_only_if_one_can_be_paid(character, city, ending):
    # Destroying the Castle costs 3: the action's 2 gold, and 1 of income.
    game = scene(seat(character, gold=0, city=city), seat("", city="castle"))

    assert quotes(play(game, "take gold"))["end"] == ending


@pytest.mark.parametrize(
    ("players", "unheld"),
    [
        (2, [["assassin", "merchant"], ["king", "warlord"]]),
        (6, [["assassin"], [], [], [], [], ["warlord"]]),
        # The last picker takes up the face-down Assassin, so the first cannot count it out.
        (7, [[], [], [], [], [], [], ["warlord"]]),
    ],
)
def test_a_seat_knows_the_face_down_characters_that_its_packets_give_away(players, unheld):
    hands = ["tavern manor market docks", "church harbor barracks monastery"] * 3
    game = play(dealt([*hands, "temple castle prison palace"][:players]), "facedown assassin")
    while game.view(None)["step"] in ("pick", "drop"):
        play(game, moves(game)[0])

    assert [game.view(viewer)["unheld"] for viewer in range(players)] == unheld
    assert game.view(0)["for_last"] == (["assassin"] if players == 7 else [])
    assert game.view(1)["for_last"] == game.view(None)["for_last"] == []
    assert game.view(None)["unheld"] == []


def test_the_diplomat_sees_the_least_price_and_then_each_offer():
    diplomat = seat("diplomat", gold=1, city="tavern manor temple")
    game = play(scene(diplomat, seat("", city="castle temple")), "take gold, end")
    assert quotes(game)["claim 1 castle"] == {"price": 1}

    play(game, "claim 1 castle")

    assert quotes(game)["offer tavern"] == {"price": 3}
    assert quotes(game)["offer manor"] == {"price": 1}
    assert reasons(game) == {"offer temple": "they_have_it"}


def test_the_thief_is_told_whom_he_cannot_name():
    game = play(scene(seat("assassin"), seat("thief")), "kill king, take gold, end")

    assert reasons(game) == {
        "rob assassin": "rank_too_low",
        "rob thief": "rank_too_low",
        "rob king": "victim_killed",
    }


def test_incomes_and_standings_follow_the_city():
    city = "manor castle temple tavern prison school_of_magic university"
    view = scene(seat("king", city=city, gold=5)).view(0)

    assert view["incomes"] == {"king": 3, "bishop": 2, "merchant": 2, "warlord": 2}
    assert view["standings"][0] == {
        "parts": {"districts": 23, "colours": 3, "completion": 0, "university": 2},
        "colours": ["yellow", "blue", "green", "red", "purple"],
        "tiebreaks": {"values": 23, "gold": 5},
    }


def test_builds_are_taxed_for_all_but_the_collector():
    game = scene(seat("tax_collector"), seat("king"))

    assert not game.view(None)["taxed"]
    assert play(game, "take gold, end").view(None)["taxed"]


@pytest.mark.parametrize("options", [{}, {**DARK_CAST, "rank9": "artist"}], ids=["base", "dark"])
def test_quotes_are_the_deciders_alone_and_tell_nothing_hidden(options):
    options = {**options, "add_districts": STARRED, "city_size": 6}
    game, chooser = tablee.new("citadels", players=4, options=options, seed=4), random.Random(4)
    while not game.over:
        (actor,) = game.to_act
        legal, quoted = list(map(str, game.moves(actor))), quotes(game)
        assert [move for move, quote in quoted.items() if "refusal" not in quote] == legal
        assert quotes(game.sample(actor, seed=1)) == quoted
        assert game.view(None)["quotes"] == game.view((actor + 1) % 4)["quotes"] == {}
        for refusal in (quote["refusal"] for quote in quoted.values() if "refusal" in quote):
            assert words_for("fr", "citadels").say(f"refusal-{refusal['reason']}", **refusal)
        game.play(actor, chooser.choice(legal))
    assert [sum(row["parts"].values()) for row in game.view(None)["standings"]] == game.scores


def face_up_count(players, **options):
    """None if the set-up is refused."""
    try:
        game = tablee.new("citadels", players=players, options=options, seed=1)
    except tablee.BadSetup:
        return None
    return sum(role["status"] == "face_up" for role in game.view(None)["cast"])


def test_the_box_prints_the_cards():
    box = tablee.new("citadels", players=8, seed=1).view(None)["box"]
    districts, characters = box["districts"], box["characters"]

    assert districts["keep"] == {"colour": "purple", "cost": 3, "copies": 2, "starred": False}
    assert sum(card["copies"] for card in districts.values() if not card["starred"]) == 54 + 15
    assert [key for key, card in districts.items() if card["starred"]] == STARRED
    assert characters["king"] == {
        "rank": 4,
        "colour": "yellow",
        "starred": False,
        "least_players": 2,
    }
    assert characters["queen"] == {"rank": 9, "colour": None, "starred": True, "least_players": 5}
    assert box["city_sizes"] == [8, 7, 6]


def test_the_box_lists_the_drafts_that_can_be_played():
    drafts = tablee.new("citadels", players=2, seed=1).view(None)["box"]["drafts"]

    assert drafts == [
        {"characters": characters, "players": players, "face_up": count}
        for characters, ninth in ((8, "none"), (9, "artist"))
        for players in range(2, 9)
        if (count := face_up_count(players, rank9=ninth)) is not None
    ]


def test_the_box_says_which_tables_each_casting_seats():
    castings = tablee.new("citadels", players=2, seed=1).view(None)["box"]["castings"]
    seated = {casting["id"]: casting["players"] for casting in castings}

    assert {key: tables for key, tables in seated.items() if len(tables) < 7} == {
        "emperor": [3, 4, 5, 6, 7, 8],
        "none": [2, 3, 4, 5, 6, 7],
        "queen": [5, 6, 7, 8],
    }


def test_only_a_spectator_of_a_new_game_is_sent_the_box():
    game = tablee.new("citadels", players=4, seed=1)
    assert game.view(0)["box"] is None

    game.play(0, game.moves(0)[0])

    assert game.view(None)["box"] is None
