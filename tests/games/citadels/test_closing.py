"""What `end` collects for a player, under each version of the rules."""

from itertools import permutations, product

import pytest

import tablee
from tests.games.citadels.conformance import HANDS, SET_ASIDE
from tests.games.citadels.scenes import dealt, gold, moves, play, scene, seat

TURN = "take gold, end"
# Seat 0 builds a temple as the Abbot, and is left with 3 gold. The Assassin, at seat 1, has 4.
ABBOT_WITH_A_TEMPLE = (
    f"{SET_ASIDE}, facedown king, pick abbot, pick assassin, pick merchant, pick warlord,"
    f"{TURN}, take gold, build temple"
)


@pytest.mark.parametrize(("version", "purses"), [(2, [5, 3]), (1, [4, 4])])
def test_a_forgotten_tithe_comes_before_the_income_except_under_rules_1(version, purses):
    record = play(dealt(HANDS, rank5="abbot"), f"{ABBOT_WITH_A_TEMPLE}, end").record()

    game = tablee.load(record.replace("\nrules 2\n", f"\nrules {version}\n"))

    assert gold(game)[:2] == purses
    assert f"\nrules {version}\n" in game.record()


def test_the_witch_is_paid_the_tithe_that_she_forgot_as_the_abbot():
    game = scene(seat("witch", gold=1, city="temple"), seat("abbot", gold=2))

    assert gold(play(game, f"take gold, bewitch abbot, {TURN}"))[:2] == [3 + 1 + 1, 4 - 1]


@pytest.mark.parametrize("city", ["", "temple", "temple church school_of_magic", "poor_house"])
def test_ending_pays_as_much_as_any_order_of_collecting_by_hand(city):
    for own, rival, collector in product(range(1, 5), range(7), range(4)):
        game = scene(
            seat("abbot", gold=own, hand="monastery", city=city),
            seat("", gold=rival),
            seat("tax_collector", gold=collector),
        )
        play(game, f"{TURN}, take gold, build monastery")
        purses = []
        for order in permutations(["income", "tithe"]):
            trial = game.copy()
            for move in [*order, "end"]:
                play(trial, move if move in moves(trial) else "")
            purses.append(gold(trial)[0])

        assert gold(play(game, "end"))[0] == max(purses)
