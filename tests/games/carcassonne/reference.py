"""Replays a game whose legal moves and scores were computed by JCloisterZone 5.12."""

import tablee

# How many of a tile's four rotations look alike. The reference counts them all.
LOOK_ALIKES = dict.fromkeys("BCX", 4) | dict.fromkeys("FGHU", 2)


def replay(reference):
    game = tablee.new("carcassonne", players=reference["players"], chance="manual")
    for turn in reference["turns"]:
        seat, tile = turn["seat"], turn["tile"]
        game.play(tablee.CHANCE, f"draw {tile}")
        if turn.get("discarded"):
            assert game.view(None)["discarded"][-1] == tile
            assert game.over or game.to_act == (tablee.CHANCE,)
            continue
        assert game.to_act == (seat,)
        assert len(game.moves(seat)) * LOOK_ALIKES.get(tile, 1) == turn["placements"]
        game.play(seat, f"place {turn['x']},{turn['y']} {turn['rot']}")
        spots = [str(move).removeprefix("follower ") for move in game.moves(seat)]
        assert spots == ["none", *turn["options"]]
        game.play(seat, f"follower {turn['follower'] or 'none'}")
        assert running_scores(game) == turn["scores"]
    assert game.view(None)["aids"]["projected"] == reference["final"]
    return game


def running_scores(game):
    """The scores before any final scoring."""
    if not game.over:
        return game.scores
    scores = [0] * game.players
    for event in game.log(None):
        if event["type"] == "scored" and event["complete"]:
            scores[event["seat"]] += event["points"]
    return scores
