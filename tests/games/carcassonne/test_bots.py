"""What any good player knows: which cities can be finished, and that points are never spare."""

from collections import Counter

import tablee
from tablee.core.game import state_of
from tablee.core.learned import Tally
from tablee.core.rng import seeded
from tablee.games import rules_of
from tablee.games.carcassonne.bot.evaluation import surveyed
from tablee.games.carcassonne.bot.player import best_ideas
from tablee.games.carcassonne.bot.threats import threatened
from tests.games.carcassonne.support import DOOMED_CITY, played

TACTICS = rules_of("carcassonne").tactics
QUIET_TURN = "draw U; place 0,1 0; follower none"


def lead(game):
    return TACTICS.evaluator.forecast(state_of(game)).margin(0)


def test_a_knight_is_worth_less_in_a_city_that_no_tile_can_finish():
    elsewhere = "draw A; place 1,-3 270; follower none"
    trapped, free = played(*DOOMED_CITY), played(*DOOMED_CITY[:-1], elsewhere)

    assert lead(trapped) < lead(free) - 2


def outlook_on(game):
    state = state_of(game)
    outlook = surveyed(state, Tally(state.players))
    outlook.muster(state)
    return state, outlook


def test_a_city_is_seen_to_be_one_tile_from_its_doom():
    def doom(*turns):
        state, outlook = outlook_on(played(*turns))
        odds = outlook.prospects.odds
        return odds.next(threatened(state.board.frontier, odds, outlook.held[0]).dooming)

    assert doom(DOOMED_CITY[0]) == 0
    assert doom(*DOOMED_CITY[:-1]) > 0.25


def test_hunches_find_the_trap_for_a_rivals_knight():
    state, outlook = outlook_on(played(*DOOMED_CITY[:-1], QUIET_TURN, "draw A"))
    assert state.seat == 1

    ideas = best_ideas(state, outlook, 3, 1.5)

    assert "place 0,-3 0" in [str(idea.move) for idea in ideas]


def test_the_first_hunch_is_to_close_ones_own_city():
    state, outlook = outlook_on(played(DOOMED_CITY[0], QUIET_TURN, "draw E"))

    assert str(best_ideas(state, outlook, 3, 1.5)[0].move) == "place 0,-2 180"


def test_a_game_already_decided_is_still_played_for_points():
    for leader in (0, 1):
        game = played("draw E")
        state_of(game).earn(leader, 0, 300)

        best = tablee.analyse(game, 0, effort=300)[0]

        assert (str(best.move), best.line) == ("place 0,-1 180", ["follower city S"])


def test_imagined_draws_go_evenly_through_the_bag():
    state, rng, drawn = state_of(played()), seeded(1), Counter()
    player = TACTICS.player(state, 0)
    for _ in range(2 * 71):
        player.imagine(rng)
        drawn[player.draw(state, rng)] += 1

    assert all(abs(drawn[draw] - 2 * copies) <= 2 for draw, copies in state.chances())
