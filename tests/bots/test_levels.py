import pickle

import pytest

import tablee
from tablee.bots import LEVELS
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import NAMES, rules_of
from tests.games.carcassonne.support import played
from tests.games.support import (
    all_setups,
    all_twins,
    conformance_of,
    everything,
    played_by,
    positions,
    some_positions,
    table_near,
)


@pytest.mark.parametrize("setup", all_setups(), ids=lambda setup: f"{setup[0]}-{setup[1]}")
def test_every_level_chooses_a_legal_move_and_leaves_the_game_alone(setup):
    for game in some_positions(*setup, seed=1, count=8):
        before = everything(game)
        seat = game.to_act[-1]
        for level in LEVELS:
            assert tablee.bot(level, seconds=0.01).choose(game, seat) in game.moves(seat)
        assert everything(game) == before


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_a_seeded_choice_depends_on_the_seed_and_the_seats_knowledge_alone(name, level):
    used = tablee.bot(level, seed=5)
    for game in some_positions(name, table_near(name, 4), {}, seed=2, count=8):
        seat = game.to_act[0]
        fresh = pickle.loads(pickle.dumps(tablee.bot(level, seed=5)))

        assert used.choose(game, seat) is fresh.choose(game.sample(seat), seat)


@pytest.mark.parametrize("twins", all_twins(), ids=lambda twins: twins.name)
def test_the_strong_bot_cannot_tell_twin_games_apart(twins, monkeypatch):
    games = tablee.load(twins.one), tablee.load(twins.other)
    monkeypatch.setattr(rules_of(games[0].name).tactics, "effort", 300)
    strong = tablee.bot("strong", seed=1)
    # Where no unaware seat is to act, its samples are still what a search would start from.
    seat = next((s for s in games[0].to_act if s in twins.unaware), None)
    if seat is None:
        games = [game.sample(None, seed=1) for game in games]
        seat = games[0].to_act[0]

    assert strong.choose(games[0], seat) is strong.choose(games[1], seat)


@pytest.mark.parametrize("name", NAMES)
def test_the_searchs_guidance_is_legal_and_consistent(name):
    tactics = rules_of(name).tactics
    for game in some_positions(name, table_near(name, 3), {}, seed=2, count=30):
        state, seat = state_of(game), game.to_act[0]
        plans = tactics.plans(state, seat, seeded(1))

        assert plans[0].serious
        assert {plan.moves[0] for plan in plans} == set(game.moves(seat))
        assert tactics.quick(state, seat, seeded(1)) in game.moves(seat)


def best_lead(game):
    """Seat 0's lead after the best end to a game of Carcassonne in which it has the last tile."""
    if game.over:
        return game.scores[0] - game.scores[1]
    return max(best_lead(after(game, move)) for move in game.moves(0))


def after(game, move):
    twin = game.copy()
    twin.play(0, move)
    return twin


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_makes_the_most_of_the_last_tile(level):
    games = positions("carcassonne", 2, {"aids": False}, seed=4)
    game = next(game for game in games if game.view(0)["bag"] == 0)
    best = best_lead(game)
    assert min(best_lead(after(game, move)) for move in game.moves(0)) < best

    while not game.over:
        game.play(0, tablee.bot(level, seed=1, seconds=0.05).choose(game, 0))

    assert best_lead(game) == best


@pytest.mark.parametrize("name", NAMES)
def test_medium_beats_random(name):
    levels = ["medium", *["random"] * (table_near(name, 3) - 1)]
    least, games = getattr(conformance_of(name), "MEDIUM_WINS", (3, 4))

    assert sum(0 in played_by(levels, name, seed=seed).winners for seed in range(games)) >= least


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(("expert",), "expert"), (("easy", None, 0), "not 0"), (("easy", None, "1"), "seconds")],
)
def test_a_bad_bot_is_refused(arguments, named):
    with pytest.raises(tablee.BadSetup, match=named):
        tablee.bot(*arguments)


def test_a_bot_refuses_a_seat_that_is_not_to_act():
    with pytest.raises(tablee.IllegalMove, match="not your turn"):
        tablee.bot("easy").choose(played("draw V"), 1)
