"""What the engine warns of before a move, and why it leaves a seat one move only."""

from functools import cache
from importlib.resources import files

import pytest

import tablee
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.core.words import LANGUAGES
from tests.games.citadels.scenes import SEVEN, dealt, moves, play, scene, seat
from tests.games.citadels.test_random_casts import random_game, random_setup

# A rival's complete city, which makes the round the last.
FINISHER = seat("", city=f"{SEVEN} docks")
RIVAL = seat("", gold=0, hand="palace")


def assert_worded(key):
    for language in LANGUAGES:
        assert f"\n{key} =" in page_messages(language)


@cache
def page_messages(language):
    return files("tablee").joinpath("locales", language, "citadels.page.ftl").read_text("utf-8")


def cautions(game):
    found = state_of(game).cautions(game.to_act[0])
    for caution in found.values():
        assert_worded(f"caution-{caution['type']}")
    return found


def on_ending(*seats, then="take gold", **layout):
    return cautions(play(scene(*seats, **layout), then)).get("end")


def could_build(district, points):
    return {"type": "could_build", "district": district, "points": points}


@pytest.mark.parametrize(
    ("player", "rival", "expected"),
    [
        (seat("king", hand="temple castle"), RIVAL, could_build("castle", 4)),
        (seat("king", hand="palace"), RIVAL, None),
        (seat("king", hand="manor", city="manor"), RIVAL, None),
        # Of 4 gold, the Temple leaves 3, and 5 next turn: enough for a Palace, not a University.
        (seat("king", hand="temple palace"), RIVAL, could_build("temple", 1)),
        (seat("king", hand="temple university"), RIVAL, None),
        (seat("king", hand="temple university"), FINISHER, could_build("temple", 1)),
        (seat("king merchant", hand="temple university"), FINISHER, None),
        (seat("alchemist", hand="temple university"), RIVAL, could_build("temple", 1)),
        # The gold is worth as much as the district.
        (seat("king", hand="temple", city="imperial_treasury"), RIVAL, None),
        # Destroying a Palace takes all 4 gold, and a Castle 3.
        (seat("warlord", hand="temple"), seat("", city="palace"), None),
        (seat("warlord", hand="temple"), seat("", city="castle"), could_build("temple", 1)),
    ],
)
def test_an_unbuilt_district_is_pointed_out_unless_the_gold_has_a_use(player, rival, expected):
    assert on_ending(player, rival) == expected


def test_a_district_that_the_income_or_the_tithe_would_pay_for_is_pointed_out():
    facts = {"type": "collect_and_build", "district": "palace", "points": 5}

    assert on_ending(seat("king", hand="palace", city="manor")) == {**facts, "tithe": False}
    assert on_ending(seat("abbot", hand="palace"), seat("", gold=9)) == {**facts, "tithe": True}
    assert on_ending(seat("king", hand="temple manor"), then="take gold, build temple") is None


@pytest.mark.parametrize(
    ("player", "rival", "verb"),
    [
        (seat("assassin"), RIVAL, "kill"),
        (seat("thief"), RIVAL, "rob"),
        (seat("wizard"), RIVAL, "look"),
        (seat("wizard"), seat(""), None),
        (seat("magician"), RIVAL, "swap"),
        (seat("magician"), seat(""), None),
        (seat("magician", hand="manor", city="manor"), seat(""), "discard"),
        (seat("magician", hand="university"), seat("", hand="temple church palace"), None),
        (seat("artist", city="manor"), RIVAL, None),
    ],
)
def test_an_unused_power_is_pointed_out_if_it_costs_nothing(player, rival, verb):
    unused = {"type": "unused_power", "verb": verb, "cards": len(player["hand"].split())}

    assert on_ending(player, rival) == (verb and unused)


@pytest.mark.parametrize(
    ("player", "then", "move", "verb"),
    [
        (seat("artist", city="manor"), "", "end", "decorate"),
        (seat("artist", city="imperial_treasury"), "", "end", None),
        (seat("king", hand="palace", city="museum"), "", "end", "use"),
        (seat("king", hand="palace", city="museum map_room"), "", "end", None),
        (seat("navigator", hand="palace", city="museum"), "", "sail gold", "use"),
        (seat("warlord"), "end", "pass", "destroy"),
        (seat("diplomat", city="temple"), "end", "pass", "claim"),
        (seat("diplomat", city="palace"), "end", "pass", None),
    ],
)
def test_points_that_cost_gold_or_a_card_are_pointed_out_in_a_last_turn(player, then, move, verb):
    def caution(third):
        game = scene(player, seat("", city="castle"), third)
        return cautions(play(game, f"take gold, {then}")).get(move)

    assert caution(FINISHER) == (verb and {"type": "last_points", "verb": verb})
    assert caution(RIVAL) is None


def test_the_warlord_is_warned_of_a_free_target_and_of_his_own_city():
    game = scene(seat("warlord", city="manor"), seat("", city="tavern castle"))

    assert cautions(play(game, "take gold, end")) == {
        "destroy 0 manor": {"type": "own_district", "district": "manor"},
        "pass": {"type": "free_target", "seat": 1, "district": "tavern"},
    }


@pytest.mark.parametrize(
    ("character", "verb"), [("assassin", "kill"), ("thief", "rob"), ("witch", "bewitch")]
)
def test_naming_ones_own_character_or_one_seen_face_down_is_warned_of(character, verb):
    options = {"rank1": "witch"} if character == "witch" else {}
    game = dealt(["palace palace palace castle", "manor manor manor manor"], **options)
    other = "assassin" if character == "thief" else "thief"
    play(game, f"facedown bishop, pick {character}, pick {other}, drop magician, pick king")
    play(game, "drop merchant, pick warlord")
    play(game, "take gold, end, take gold" if character == "thief" else "take gold")

    named = {move: found["type"] for move, found in cautions(game).items() if verb in move}

    # Seat 0 missed the Bishop in its first packet, and dropped the Merchant itself.
    assert named == {
        f"{verb} king": "own_character",
        f"{verb} bishop": "unheld_character",
        f"{verb} merchant": "unheld_character",
    }


def test_a_power_that_would_bring_no_card_is_warned_of():
    swaps = cautions(scene(seat("magician", hand="manor"), RIVAL, players=3))
    voyages = cautions(play(scene(seat("navigator"), pool=""), "take gold"))

    assert swaps == {"swap 2": {"type": "no_cards_to_take", "seat": 2}}
    assert voyages == {"sail cards": {"type": "no_cards_to_draw"}}


@pytest.mark.parametrize(
    ("richest", "warned"), [(3, ["take gold", "income"]), (4, ["take gold"]), (5, [])]
)
def test_gold_that_would_forfeit_the_tithe_is_warned_of(richest, warned):
    game = scene(seat("abbot", gold=2, city="temple"), seat("", gold=richest))

    assert cautions(game) == {move: {"type": "tithe_first", "seat": 1} for move in warned}


@pytest.mark.parametrize("seed", range(7))
def test_cautions_tell_no_secret_and_leave_the_game_alone(seed):
    for game in random_game(seed):
        state = state_of(game)
        for actor in game.to_act:
            before, found = state.facts(actor), cautions(game)
            assert found == state.sample(actor, seeded(seed)).cautions(actor)
            assert set(found) < set(moves(game))
            assert state.facts(actor) == before
            assert state.cautions((actor + 1) % game.players) == {}


def test_ordinary_play_is_hardly_ever_questioned():
    bot, asked, turns = tablee.bot("medium", seed=1), 0, 0
    for seed in range(3):
        game = tablee.new("citadels", *random_setup(seed), seed=seed)
        while not game.over:
            move = str(bot.choose(game, game.to_act[0]))
            asked += move in cautions(game)
            turns += move == "end"
            play(game, move)

    assert asked <= turns / 50


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (scene(seat("king"), pool=""), "take gold", {"type": "deck_empty", "gold": 2}),
        (scene(seat("emperor"), players=3, crown=1), "crown 2", {"type": "one_heir", "target": 2}),
        (
            play(scene(seat("emperor"), seat("", gold=3)), "crown 1"),
            "give gold",
            {"type": "no_card_to_give", "target": 0},
        ),
    ],
    ids=["deck", "crown", "gift"],
)
def test_a_forced_move_has_its_reason(game, move, reason):
    state, actor = state_of(game), game.to_act[0]

    assert (str(state.forced(actor)), state.why_forced(actor)) == (move, reason)
    assert_worded(f"forced-{reason['type']}")


def test_a_choice_has_no_reason_to_be_forced():
    assert state_of(scene(seat("king"))).why_forced(0) is None
