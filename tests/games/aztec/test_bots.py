"""The bots bluff, call bluffs and cannot be read."""

import pytest

import tablee
from bench.aztec_habits import match, opponent
from tablee.bots.budget import Budget
from tablee.bots.search import best_move
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import rules_of
from tests.games.aztec.conformance import SETUPS, check_pieces
from tests.games.aztec.scenes import deal, table, take
from tests.games.support import game_around, some_positions

TACTICS = rules_of("aztec").tactics


@pytest.mark.parametrize("habit", ["honest-believer", "lying-accuser", "random"])
def test_medium_beats_a_fixed_habit_and_mixes_lies_with_truth(habit):
    opponents = [opponent(habit, seed) for seed in range(3)]

    share, _, lying = match(tablee.bot("medium", seed=1), opponents, games=32)

    assert share >= 1.5 / 4
    assert 1 / 5 <= lying <= 2 / 3


def test_easy_bluffs_but_not_always():
    opponents = [opponent("random", seed) for seed in range(2)]

    _, _, lying = match(tablee.bot("easy", seed=1), opponents, games=30)

    assert 1 / 5 <= lying <= 2 / 3


def test_a_claim_to_the_only_copy_of_ones_own_card_is_called():
    game = table()
    deal(game, ["BBRR", "YY", "RY"])
    take(game, ["BBRR", "BBRR", "RY"])

    votes = [str(tablee.bot("medium", seed=seed).choose(game, 0)) for seed in range(10)]
    searched = best_move(TACTICS, state_of(game), 0, seeded(1), Budget(800, None))

    assert votes.count("accuse 1") >= 9
    assert str(searched) == "accuse 1"


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_imagined_worlds_agree_with_what_the_seat_holds_and_has_seen(players, options):
    for game in some_positions("aztec", players, options, seed=3, count=12):
        seat = game.to_act[0]
        world = TACTICS.imagine(state_of(game), seat, seeded(1))

        assert world.to_act() == (seat,)
        assert world.facts(seat) == state_of(game).facts(seat)
        check_pieces(game_around(world, None))


def test_a_claim_is_evidence_of_the_card_behind_it():
    game = table()
    deal(game, ["BBRR", "YY", "RY"])
    take(game, ["BBRR", "YY", "RY"])
    state, rng = state_of(game), seeded(1)

    def honest(imagine):
        rivals = [imagine(state, 0, rng).seats[2] for _ in range(200)]
        return sum(rival.card is rival.claim for rival in rivals) / 200

    # Two of the 41 unseen cards are RY.
    assert honest(lambda state, seat, rng: state.sample(seat, rng)) < 0.12
    assert honest(TACTICS.imagine) > 0.4


def test_strong_mixes_lies_with_truth(monkeypatch):
    monkeypatch.setattr(TACTICS, "effort", 100)
    opponents = [opponent("medium", seed) for seed in range(3)]

    _, _, lying = match(tablee.bot("strong", seed=1), opponents, games=4)

    assert 1 / 10 <= lying <= 3 / 4
