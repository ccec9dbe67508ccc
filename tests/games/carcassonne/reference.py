"""Replays a game whose legal moves and scores were computed by JCloisterZone 5.12."""

from collections import Counter

import tablee
from tablee.core.game import state_of

# How many of a tile's four rotations look alike. The reference counts them all.
_FOUR_ALIKE = "B C X IC1 IC3 IC3G TB24"
_TWO_ALIKE = "F G H U HG UG IC2 IC5 IC10 IC15 IC15G IC17 TB15 TB19 RV2 RV5 RV6"
LOOK_ALIKES = dict.fromkeys(_FOUR_ALIKE.split(), 4) | dict.fromkeys(_TWO_ALIKE.split(), 2)


def replay(reference):
    game = tablee.new(
        "carcassonne", reference["players"], reference.get("options"), chance="manual"
    )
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
        held = tokens_of(game, seat)
        game.play(seat, f"follower {turn['follower'] or 'none'}")
        assert tokens_of(game, seat) - held == Counter(turn.get("goods", []))
        assert running_scores(game) == turn["scores"]
    assert game.view(None)["aids"]["projected"] == reference["final"]
    return game


def tokens_of(game, seat):
    goods = state_of(game).facts(seat)["goods"] if game.options["traders"] else None
    return Counter(goods[seat] if goods else {})


def running_scores(game):
    """The scores before any final scoring."""
    if not game.over:
        return game.scores
    scores = [0] * game.players
    for event in game.log(None):
        if event["type"] == "final_scoring":
            break
        if event["type"] == "scored":
            scores[event["seat"]] += event["points"]
    return scores
