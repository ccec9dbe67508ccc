"""For the additions' worked examples. The start tile has a city to the north, and a road."""

import pytest

import tablee
from tablee.core.game import state_of
from tablee.games.carcassonne.rules.components import LETTERS

# Seat 0 has a thief on 1,0 and its builder on 2,0, and is to draw.
BUILDING = [
    "draw U; place 1,0 0; follower road E",
    "draw B; place 0,1 0; follower none",
    "draw U; place 2,0 0; follower builder road E",
    "draw B; place 1,1 0; follower none",
]


def then(game, *lines):
    for line in lines:
        for move in line.split("; "):
            game.play(game.to_act[0], move)
    return game


def keeping(game, *letters):
    """Leaves only these tiles in the bag."""
    bag = state_of(game).bag
    for tile, copies in enumerate(list(bag.copies)):
        for _ in range(copies - letters.count(LETTERS[tile])):
            bag.take(tile)
    return game


def projected(game):
    return game.view(None)["aids"]["projected"]


def current(game):
    return game.view(None)["current"]


def drawable(game):
    return {str(move).removeprefix("draw "): copies for move, copies in game.chances()}


def refusal(game, move):
    with pytest.raises(tablee.IllegalMove) as refused:
        game.play(game.to_act[0], move)
    return refused.value.reason


def told(game, kind):
    return [event for event in game.log(None) if event["type"] == kind]
