"""Every level, the hint and the review, far from any ordinary game."""

import pytest

import tablee
from tablee.bots import LEVELS
from tablee.bots.review.explaining import explained
from tablee.bots.review.judging import judge
from tablee.bots.review.turns import moments
from tablee.core.game import state_of, steps_of
from tablee.core.rng import seeded
from tablee.games import NAMES, rules_of
from tablee.server.workers.hints import whole_turn
from tests.bots.ruts import first, idle, last, played_in_ruts
from tests.games.citadels.conformance import HANDS, SET_ASIDE
from tests.games.citadels.scenes import dealt, play
from tests.games.support import game_around, table_near

HABITS = {
    "stalled": [idle] * 4,
    "lopsided": [tablee.bot("medium", seed=1).choose, *[idle] * 3],
    "stubborn": [first, last] * 2,
}
POSITIONS = 5
EFFORT = 1
HINT_SECONDS = 0.004


def assert_answered(turn):
    sample = turn.before.sample(turn.seat, seeded(1))
    game = game_around(sample.copy(), seeded(1))
    moves = game.moves(turn.seat)
    for level in LEVELS:
        assert tablee.bot(level, seed=1).choose(game, turn.seat) in moves
    verdict = judge(turn, 1, EFFORT)
    assert explained(turn, verdict)[0]["moves"][0] in map(str, moves)
    assert 0 <= verdict.loss <= 1
    assert whole_turn(sample, turn.seat, HINT_SECONDS)[0] in map(str, moves)


def decisions_of(game):
    rules = rules_of(game.name)
    origin = rules.start(rules.setup(game.players, game.options))
    return turns_of(origin, game)


def turns_of(origin, game):
    return [moment.turn for moment in moments(origin, steps_of(game)) if moment.turn]


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    for name in NAMES:
        monkeypatch.setattr(rules_of(name).tactics, "effort", EFFORT)


@pytest.mark.parametrize("habits", HABITS)
@pytest.mark.parametrize("name", NAMES)
def test_no_position_breaks_a_bot_or_the_review(name, habits):
    found = decisions_of(played_in_ruts(name, HABITS[habits][: table_near(name, 3)]))

    for decision in found[:: -len(found) // POSITIONS]:
        assert_answered(decision)


@pytest.mark.parametrize("purses", [[200] * 4, [5000, 0, 0, 0], [0, 5000, 5000, 10**6]], ids=str)
def test_no_purse_breaks_a_round_of_citadels(purses):
    origin = play(dealt(HANDS), f"{SET_ASIDE.replace('thief', 'warlord')}, facedown thief")
    state = state_of(origin)
    for player, gold in zip(state.seats, purses, strict=True):
        player.gold = gold
    game = game_around(state.copy(), seeded(1))
    while game.view(None)["round"] == 1:
        game.play(game.to_act[0], idle(game, game.to_act[0]))

    for decision in turns_of(state, game):
        assert_answered(decision)
