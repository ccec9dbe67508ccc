"""What any good player knows: which cities can be finished, and that points are never spare."""

from collections import Counter

import tablee
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import rules_of
from tests.games.carcassonne.support import DOOMED_CITY, played

TACTICS = rules_of("carcassonne").tactics


def lead(game):
    return TACTICS.evaluator.forecast(state_of(game)).margin(0)


def test_a_knight_is_worth_less_in_a_city_that_no_tile_can_finish():
    elsewhere = "draw A; place 1,-3 270; follower none"
    trapped, free = played(*DOOMED_CITY), played(*DOOMED_CITY[:-1], elsewhere)

    assert lead(trapped) < lead(free) - 2


def test_a_game_already_decided_is_still_played_for_points():
    for leader in (0, 1):
        game = played("draw E")
        state_of(game).earn(leader, 0, 300)

        best = tablee.analyse(game, 0, effort=300)[0]

        assert (str(best.move), best.line) == ("place 0,-1 180", ["follower city S"])


def test_imagined_draws_go_evenly_through_the_bag():
    state, player, rng = state_of(played()), TACTICS.player(), seeded(1)
    drawn = Counter()
    for _ in range(2 * 71):
        player.enter_world(rng)
        drawn[player.draw(state, rng)] += 1

    assert all(abs(drawn[draw] - 2 * copies) <= 2 for draw, copies in state.chances())
