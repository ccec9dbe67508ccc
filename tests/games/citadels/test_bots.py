"""Choices that any sensible player makes."""

import pytest

import tablee
from tablee.bots.budget import Budget
from tablee.bots.search import best_move
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games.citadels import RULES
from tablee.games.citadels.bot.characters import guess_holders, pick_odds
from tablee.games.citadels.rules.components import MAGICIAN
from tests.games.citadels.conformance import HANDS, SET_ASIDE
from tests.games.citadels.scenes import DARK_CAST, SEVEN, dealt, play, scene, seat


def turn_of(game, level):
    """The moves of the rest of the turn, up to a draw."""
    player, played = game.to_act, []
    while game.to_act == player:
        played.append(str(getattr(RULES.tactics, level)(state_of(game), player[0], seeded(1))))
        play(game, played[-1])
    return played


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(
    ("own", "expected"),
    [
        (seat("king", hand="castle"), "build castle"),
        (seat("king", gold=1, hand="palace", city="manor castle"), "build palace"),
        (seat("king", gold=9, hand="manor", city="manor"), "take cards"),
        (seat("magician", gold=0), "swap 1"),
        (seat("wizard", hand="library"), "look 1"),
        (seat("abbot", hand="library"), "tithe"),
        (seat("navigator", hand="library palace"), "sail gold"),
        (seat("warlord", hand="library"), "destroy 1"),
        (seat("diplomat", gold=0, hand="library", city="docks"), "offer docks"),
        (seat("artist", gold=3, hand="harbor", city="palace"), "decorate palace"),
        (seat("king", hand="castle manor", city="manor laboratory"), "discard manor"),
        (seat("king", hand="castle manor", city="manor museum"), "discard manor"),
        (seat("king", gold=6, city="smithy"), "use smithy"),
        (seat("king", hand="library", city="armory"), "destroy 1 palace"),
        (
            seat(
                "king",
                gold=3,
                hand="bell_tower",
                city="castle palace cathedral harbor fortress docks",
            ),
            "ring",
        ),
    ],
)
def test_a_bot_uses_its_powers(own, expected, level):
    leader = seat("", gold=9, hand=HANDS[0], city="palace tavern church prison keep manor castle")

    game = play(scene(own, leader), "" if expected.startswith("take") else "take gold")

    assert any(move.startswith(expected) for move in turn_of(game, level))


def test_medium_does_not_end_a_game_that_it_would_lose():
    leader = seat("", city="palace cathedral town_hall fortress university dragon_gate")
    game = scene(seat("king", hand="trading_post", city=SEVEN), leader)

    assert "build trading_post" not in turn_of(game, "medium")


def test_a_guess_follows_the_packets():
    picks = "pick warlord, pick assassin, pick bishop, pick merchant"
    state = state_of(play(dealt(HANDS), f"{SET_ASIDE}, facedown king, {picks}"))

    chances = guess_holders(state, 1, lambda seat: pick_odds(state, seat))

    assert chances[4][0] + chances[8][0] == pytest.approx(1, abs=0.01)
    assert chances[4][1:] == [0, 0, 0]
    assert chances[5][:2] == [0, 0]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_picks_vary(level):
    game = play(dealt(HANDS), f"{SET_ASIDE}, facedown king")

    assert len({tablee.bot(level, seed=seed).choose(game, 0) for seed in range(30)}) >= 3


@pytest.mark.parametrize("options", [{}, DARK_CAST], ids=["base", "dark"])
def test_medium_beats_three_random_bots(options):
    tactics, wins = RULES.tactics, 0
    for number in range(20):
        game, rng = tablee.new("citadels", 4, options, seed=number), seeded(number)
        while not game.over:
            state, actor = state_of(game), game.to_act[0]
            ours = actor == number % 4
            game.play(
                actor, tactics.medium(state, actor, rng) if ours else state.random_move(actor, rng)
            )
        wins += game.winners == [number % 4]

    assert wins >= 16


def test_the_search_completes_a_winning_city():
    game = play(scene(seat("thief", hand="castle", city=SEVEN)), "rob king, take gold")

    move = best_move(RULES.tactics, state_of(game), 0, seeded(1), Budget(200, None))

    assert str(move) == "build castle"


def test_a_rival_with_no_card_is_imagined_to_pick_the_magician():
    game = play(dealt(HANDS), f"{SET_ASIDE}, facedown bishop, pick magician")
    state, rng = state_of(game), seeded(1)
    state.seats[1].hand += state.seats[0].hand
    state.seats[0].hand = []

    def magicians(imagine):
        return sum(imagine(rng).round.drafted[1] == MAGICIAN.rank for _ in range(200))

    # It took one of the two characters that seat 1 was not handed.
    assert 80 < magicians(lambda rng: state.sample(1, rng)) < 120
    assert magicians(RULES.tactics.player(state, 1).imagine) > 130
