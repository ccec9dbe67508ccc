import math
from fractions import Fraction

import pytest

import tablee
from tablee.bots.analysis import choices, compared, standing
from tablee.bots.budget import Budget
from tablee.core import arithmetic
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import NAMES
from tablee.games.carcassonne.rules.components import LETTERS
from tests.games.carcassonne.support import played
from tests.games.citadels.scenes import SEVEN, play, scene, seat
from tests.games.support import positions, some_positions, table_near


@pytest.mark.parametrize("name", NAMES)
def test_every_move_is_valued_best_first_from_the_seats_knowledge_alone(name):
    for game in some_positions(name, table_near(name, 3), {}, seed=3, count=2):
        who = game.to_act[0]

        found = tablee.analyse(game, who, effort=200)

        assert found == tablee.analyse(game.sample(who), who, effort=200)
        assert sorted(str(each.move) for each in found) == sorted(map(str, game.moves(who)))
        chances = [each.chance for each in found]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert sum(standing(state_of(game), seeded(1))) == pytest.approx(1, abs=1e-4)
        rest = game.copy()
        for step in (found[0].move, *found[0].line):
            rest.play(who, step)


def test_a_line_is_the_rest_of_the_turn():
    best = tablee.analyse(played("draw E"), 0, effort=1)[0]

    assert (str(best.move), best.line) == ("place 0,-1 180", ["follower city S"])


def test_effort_counts_positions():
    state, budget = state_of(tablee.new("aztec", seed=1)), Budget(2000, None)

    choices(state, 0, seeded(1), budget)

    assert 2000 <= budget.positions < 2200


def test_turns_are_compared_even_with_no_time_left():
    state = state_of(played("draw E; place 0,-1 180"))
    turns = [[state.check(0, move)] for move in ("follower none", "follower city S")]

    found = compared(state, 0, turns, seeded(1), Budget(None, 1e-9))

    assert [str(each.move) for each in found] == ["follower city S", "follower none"]
    assert found[0].chance > found[1].chance > 0


def test_a_certain_win_is_exactly_one():
    game = play(scene(seat("thief", hand="castle", city=SEVEN)), "rob king, take gold")

    best = tablee.analyse(game, 0, effort=300)[0]

    assert (str(best.move), best.chance) == ("build castle", 1)


def brute_force(game):
    """By seat, the share of the win and the lead, if each plays for them in that order."""
    if game.over:
        scores, winners = game.scores, game.winners
        leads = [own - max(scores[:at] + scores[at + 1 :]) for at, own in enumerate(scores)]
        return [(Fraction(at in winners, len(winners)), lead) for at, lead in enumerate(leads)]
    who = game.to_act[0]
    if who != tablee.CHANCE:
        return max((brute_force(after(game, m)) for m in game.moves(who)), key=lambda r: r[who])
    draws = [(brute_force(after(game, move)), weight) for move, weight in game.chances()]
    lots = sum(weight for _, weight in draws)
    return [
        tuple(Fraction(sum(r[at][part] * weight for r, weight in draws), lots) for part in (0, 1))
        for at in range(game.players)
    ]


def after(game, move):
    twin = game.copy()
    twin.play(game.to_act[0], move)
    return twin


@pytest.mark.parametrize(
    ("players", "opening", "bag"),
    [(2, "draw C", "AX"), (2, "draw E", "B"), (3, "draw E", "E")],
)
def test_the_last_tiles_are_solved_as_brute_force_would(players, opening, bag):
    game = played(opening, players=players, farmers=False)
    keep_only(game, bag)

    for choice in tablee.analyse(game, 0):
        assert (choice.chance, choice.margin) == pytest.approx(
            brute_force(after(game, choice.move))[0]
        )


def test_the_end_of_a_real_game_is_solved_as_brute_force_would():
    games = positions("carcassonne", 2, {"aids": False}, seed=4)
    game = next(game for game in games if game.view(0)["bag"] == 1)
    who = game.to_act[0]
    best = tablee.analyse(game, who)[0]

    assert (best.chance, best.margin) == pytest.approx(brute_force(game)[who])


def keep_only(game, letters):
    bag = state_of(game).bag
    for tile, letter in enumerate(LETTERS[: len(bag.copies)]):
        while bag.copies[tile] > letters.count(letter):
            bag.take(tile)


@pytest.mark.parametrize(
    ("given", "named"),
    [({"effort": 0}, "effort"), ({"effort": 1.5}, "effort"), ({"seconds": -1}, "seconds")],
)
def test_a_bad_budget_is_refused(given, named):
    with pytest.raises(tablee.BadSetup, match=named):
        tablee.analyse(played("draw V"), 0, **given)


def test_a_seat_that_is_not_to_act_is_refused():
    with pytest.raises(tablee.IllegalMove, match="not your turn"):
        tablee.analyse(played("draw V"), 1)


@pytest.mark.parametrize("power", [-9.2, -1, 0, 0.3, 4, 9.2])
def test_our_arithmetic_agrees_with_the_systems(power):
    assert arithmetic.exp(power) == pytest.approx(math.exp(power), rel=1e-6)
    assert arithmetic.log(math.exp(power)) == pytest.approx(power, abs=1e-6)
