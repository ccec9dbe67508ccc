"""What a seat remembers, what undo may not cross, and what a table may answer at once."""

import pytest

from tablee.core.game import state_of
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.components import HOSPITAL, plain
from tests.games.citadels.conformance import HANDS, MAGICIAN, MURDER, SET_ASIDE, WIZARD
from tests.games.citadels.scenes import (
    dealt,
    draw_first_outcomes,
    hand,
    moves,
    new,
    play,
    queue,
    scene,
    seat,
)

SAMPLES = 40


def samples(game, viewer):
    return [game.sample(viewer, seed=seed) for seed in range(SAMPLES)]


def holdings(game, viewer, owner):
    """The characters that a seat holds in one or another of the viewer's samples."""
    picks = [pick for sample in samples(game, viewer) for pick in sample.view(owner)["picks"]]
    return {pick["character"] for pick in picks if pick["verb"] == "pick"}


def test_a_sample_keeps_the_packet_that_a_seat_was_handed():
    picks = "pick warlord, pick bishop, pick assassin"
    game = play(dealt(HANDS), f"{SET_ASIDE}, facedown king, {picks}")

    assert holdings(game, 1, 0) == {"king", "warlord"}
    assert holdings(game, 1, 1) == {"bishop"}
    assert holdings(game, 1, 2) == {"assassin", "magician", "merchant"}


def test_at_two_players_a_second_packet_tells_what_the_rival_took_or_dropped():
    script = "facedown king, pick thief, pick bishop, drop warlord, pick merchant, drop assassin"
    game = play(dealt(HANDS[:2]), script)

    assert holdings(game, 0, 1) == {"bishop", "warlord"}
    assert all(moves(sample) == moves(game) for sample in samples(game, 0))


def test_the_last_of_seven_may_hold_the_face_down_character():
    game = draw_first_outcomes(new(7))  # The Assassin is face down.
    play(game, "pick king, pick bishop, pick merchant, pick architect, pick warlord, pick magician")
    assert (game.view(6)["face_down"], game.view(5)["face_down"]) == ("assassin", None)

    play(game, "pick assassin")

    for sample in samples(game, 0):
        assert sample.view(6)["face_down"] == sample.view(6)["picks"][0]["character"] == "assassin"


def test_a_silent_rank_is_unheld_unless_it_was_killed():
    game = play(dealt(HANDS), MURDER.format(down="warlord", held="king"))

    assert holdings(game, None, 2) == {"king", "warlord"}


def test_a_hospital_clears_its_owner_of_holding_a_killed_rank_that_stays_silent():
    game = play(dealt(HANDS), MURDER.format(down="warlord", held="king").rpartition(", end")[0])
    table = state_of(game)
    table.seats[2].add(plain(HOSPITAL))
    table.round.drafted[0], table.round.drafted[3] = 4, 8
    table.round.holders[4], table.round.holders[8] = NOBODY, 2

    assert holdings(play(game, "end"), None, 2) == {"warlord"}


def test_the_wizard_remembers_the_hand_and_his_victim_the_card():
    game = play(dealt(HANDS, rank3="wizard"), f"{WIZARD} look 1, steal palace, pass, end")

    assert game.view(0)["seats"][1]["seen"] == ["church", "market", "prison"]
    assert all(hand(sample, 1) == hand(game, 1) for sample in samples(game, 0))
    assert all("palace" in hand(sample, 0) for sample in samples(game, 1))
    assert not all("palace" in hand(sample, 0) for sample in samples(game, 2))


def test_after_a_swap_each_seat_remembers_its_old_hand_less_what_was_built():
    game = play(dealt(HANDS), f"{MAGICIAN} swap 1, build market, end, take gold, build temple")

    for viewer, other in ((0, 1), (1, 0)):
        assert all(hand(sample, other) == hand(game, other) for sample in samples(game, viewer))


def test_a_seen_card_that_may_have_been_discarded_is_in_the_hand_or_in_that_place_of_the_queue():
    game = scene(seat("wizard"), seat("king", hand="manor temple palace", city="laboratory"))
    play(game, "look 1, steal palace, pass, take gold, end, use laboratory, discard temple")

    worlds = {(*hand(sample, 1), *queue(sample)) for sample in samples(game, 0)}

    assert worlds == {("manor", "temple"), ("temple", "manor")}
    assert game.view(0)["seats"][1]["seen"] == []


def test_a_seat_remembers_its_cards_place_in_the_queue_and_who_draws_it():
    game = scene(seat("thief"), seat("king", city="library"), pool="manor temple", queue="keep")
    play(game, "take cards, draw manor, draw temple, keep manor")
    assert (game.view(0)["queue"], game.view(1)["queue"]) == ([None, "temple"], [None, None])
    assert all(queue(sample)[1] == "temple" for sample in samples(game, 0))

    play(game, "end, take cards")

    assert game.view(0)["seats"][1]["seen"] == ["temple"]


def test_everyone_follows_a_recovered_district():
    owner = seat("", hand="manor", city="graveyard tavern")
    game = play(scene(seat("warlord"), owner), "take gold, end, destroy 1 tavern, recover")

    assert all("tavern" in hand(sample, 1) for sample in samples(game, None))


def test_the_lighthouse_tells_its_builder_which_cards_are_in_the_other_hands():
    others = seat("", hand="keep"), seat("", hand="palace")
    game = scene(seat("thief", hand="lighthouse"), *others, pool="manor temple tavern")
    play(game, "take gold, build lighthouse, keep manor")

    worlds = {(*hand(sample, 1), *hand(sample, 2)) for sample in samples(game, 0)}

    assert worlds == {("keep", "palace"), ("palace", "keep")}
    assert game.log(1)[-1] == {"type": "searched", "seat": 0, "district": None}


def discloses(game, move):
    before = state_of(game).disclosures
    return state_of(play(game, move)).disclosures > before


@pytest.mark.parametrize(
    ("own", "script", "move", "shows"),
    [
        (seat("wizard"), "", "look 1", True),
        (seat("magician"), "", "swap 1", True),
        (seat("magician", hand="manor"), "discard manor", "redraw", True),
        (seat("king"), "", "take cards", True),
        (seat("king", city="smithy"), "", "use smithy", True),
        (seat("king", hand="lighthouse"), "take gold", "build lighthouse", True),
        (seat("navigator"), "take gold", "sail cards", True),
        (seat("emperor"), "crown 1", "give palace", True),
        (seat("king"), "take gold", "end", True),
        (seat("witch"), "take gold", "bewitch king", True),
        (seat("warlord"), "take gold, end", "pass", True),
        (seat("warlord"), "take gold", "end", False),
        (seat("king"), "", "take gold", False),
        (seat("king"), "take cards", "keep temple", False),
        (seat("king", hand="manor"), "take gold", "build manor", False),
        (seat("king", hand="manor", city="museum"), "use museum", "discard manor", False),
        (seat("assassin"), "", "kill king", False),
        (seat("magician", hand="manor"), "", "discard manor", False),
    ],
)
def test_undo_stops_at_every_way_of_showing_a_card_even_without_chance(own, script, move, shows):
    rival = seat("", hand="palace", city="tavern")
    game = play(scene(own, rival, pool="", queue="temple church"), script)

    assert discloses(game, move) == shows


def test_a_pick_shows_the_packet_to_the_next_seat_unless_a_drop_follows():
    game = play(dealt(HANDS[:2]), "facedown king")

    assert [discloses(game, move) for move in ("pick thief", "pick bishop", "drop warlord")] == [
        *(True, False, True)
    ]


@pytest.mark.parametrize(
    ("own", "rival", "script", "forced"),
    [
        (seat("king", hand="library"), seat(""), "take gold", False),
        (seat("king"), seat(""), "take cards", False),
        (seat("wizard"), seat("", hand="palace palace"), "look 1", False),
        (seat("wizard"), seat("", hand="palace"), "look 1, steal palace", False),
        (seat("emperor"), seat("", gold=0, hand="palace palace"), "crown 1", False),
        (seat("emperor"), seat(""), "crown 1", True),
        (seat("emperor"), seat(""), "", True),
        (seat("magician", hand="manor"), seat(""), "discard manor", True),
    ],
)
def test_a_lone_move_is_played_at_once_only_if_it_tells_nothing(own, rival, script, forced):
    game = play(scene(own, rival, players=3, crown=2, pool="", queue="temple temple"), script)
    (only,) = game.moves(game.to_act[0])

    assert state_of(game).forced(game.to_act[0]) is (only if forced else None)


def test_a_killed_rank_and_an_unheld_one_take_the_same_number_of_turns():
    scripts = MURDER.format(down="warlord", held="king"), MURDER.format(down="king", held="warlord")
    one, other = (state_of(play(dealt(HANDS), script)) for script in scripts)

    assert (one.turn, one.disclosures) == (other.turn, other.disclosures)
