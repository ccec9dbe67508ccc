"""What Carcassonne's moves would do, worked out from the rules."""

import numpy as np

import tablee

NAMES = tablee.envs.feature_names("carcassonne")
# The start tile's city faces north, and tile E has one city side, which then faces south.
CLOSING = "place 0,-1 180"


def changes(*steps):
    """By legal move after those steps, its features that are not zero."""
    game = tablee.new("carcassonne", chance="manual")
    for step in steps:
        game.play(game.to_act[0], step)
    seat = game.to_act[0]
    return {
        str(move): {name: count for name, count in zip(NAMES, row, strict=True) if count}
        for move, row in zip(game.moves(seat), tablee.envs.features(game, seat), strict=True)
    }


def test_a_placement_tells_what_a_follower_could_then_take():
    assert changes("draw E")[CLOSING] == {
        "bag": 70,
        "supply": 7,
        "free_score": 4,  # A city of two tiles.
        "free_fields": 1,
        "free_field_points": 3,  # Beside that city.
    }


def test_a_follower_scores_at_once_or_leaves_the_supply():
    moves, always = changes("draw E", CLOSING), {"bag": 70, "supply": 7}
    (farmer,) = [counts for move, counts in moves.items() if "field" in move]

    assert moves["follower none"] == always
    assert moves["follower city S"] == {**always, "own_score": 4}
    assert farmer == {**always, "own_supply": -1, "own_fields": 1, "own_field_points": 3}


def test_a_placement_tells_what_it_gives_a_rival():
    road = ("draw U", "place 1,0 0", "follower road E", "draw U")

    assert changes(*road)["place 2,0 0"]["rival_road_points"] == 1
    assert "rival_road_points" not in changes(*road)["place 0,1 0"]


def test_an_environment_gives_each_legal_action_its_moves_row():
    options = {"hand": 3, "inns": True, "traders": True, "river": True, "abbot": True}
    env = tablee.envs.aec("carcassonne", 3, options, features=True)
    env.reset(seed=1)
    for _ in range(30):
        seen, game = env.last()[0], env.game
        seat = game.to_act[0]
        actions = list(tablee.envs.actions(game.view(seat), game.moves(seat)))

        assert np.array_equal(seen["features"][actions], tablee.envs.features(game, seat))
        assert not seen["features"][seen["action_mask"] == 0].any()
        env.step(actions[-1])


def test_features_tell_nothing_of_hidden_hands_up_to_the_last_move():
    game = tablee.new("carcassonne", 2, {"hand": 3}, seed=1)
    for step in range(200):
        if game.over:
            break
        seat = game.to_act[0]
        if step > 125:
            imagined = tablee.envs.features(game.sample(seat, seed=step), seat)
            assert np.array_equal(imagined, tablee.envs.features(game, seat))
        game.play(seat, game.moves(seat)[-1])

    assert tablee.envs.features(game, 0).shape == (0, len(NAMES))
