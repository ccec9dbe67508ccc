"""What the shared suites know of each game, from its `tests/games/<name>/conformance.py`.

That module gives:
- `SETUPS`: (players, options) pairs that cover the table sizes and options;
- `check_pieces(game)`: asserts that nothing was created or lost, and that every limit holds;
- `TWINS`: a list with `Twins` for each kind of secret, empty if the game has none;
- `MEDIUM_WINS`, if luck weighs much: (wins, games) to reach against `random`, in place of (3, 4).
"""

import random
from importlib import import_module
from typing import NamedTuple

from rich.console import Console

import tablee
from tablee.core.terminal import terminal_of
from tablee.core.words import words_for
from tablee.games import NAMES, rules_of

# For drawings: one that looks like markup, and one that is too long for any column.
PLAYERS = ("Ann", "[bold]Bob", "A name that goes on and on", "Dee", "Eve", "Fay", "Gus", "Hal")


class Twins(NamedTuple):
    """Two games that differ only in a secret, and the seats that must not be able to tell."""

    name: str
    one: str  # A record that stops where a seat is to act.
    other: str
    unaware: tuple  # Seats; the spectator is always checked too.


def conformance_of(name):
    return import_module(f"tests.games.{name}.conformance")


def all_setups():
    return [(name, *setup) for name in NAMES for setup in conformance_of(name).SETUPS]


def all_twins():
    """Each name begins with its game's, so that `pytest -k <game>` selects their tests."""
    return [
        twins if twins.name.startswith(name) else twins._replace(name=f"{name}-{twins.name}")
        for name in NAMES
        for twins in conformance_of(name).TWINS
    ]


def table_near(name, players):
    """The number of players nearest to this one that the game allows."""
    return min(rules_of(name).players, key=lambda allowed: abs(allowed - players))


def positions(name, players, options, seed):
    """A seeded random game, yielded before each decision and at its end. It changes in place."""
    game = tablee.new(name, players=players, options=options, seed=seed)
    rng = random.Random(seed)
    while not game.over:
        yield game
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.moves(seat)))
    yield game


def some_positions(name, players, options, seed, count=10):
    """Copies of `count` positions spread over a random game, none of them final."""
    games = [game.copy() for game in positions(name, players, options, seed)][:-1]
    return random.Random(seed).sample(games, min(count, len(games)))


def played_by(levels, name, options=None, seed=1):
    """A finished game, with a seeded bot of each level in the seats."""
    game = tablee.new(name, len(levels), options, seed=seed)
    bots = [tablee.bot(level, seed=seed) for level in levels]
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game, seat))
    return game


def drawn(game, seat=0, language="en", width=80):
    """The lines that the terminal shows a seat."""
    words, console = words_for(language, game.name), Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(terminal_of(game.name).draw(game.view(seat), PLAYERS[: game.players], words))
    return [line.rstrip() for line in capture.get().splitlines()]


def described(game, seat=0, language="en"):
    """The seat's moves, as the terminal offers them."""
    view, words, terminal = game.view(seat), words_for(language, game.name), terminal_of(game.name)
    return [terminal.describe(view, str(move), PLAYERS, words) for move in game.moves(seat)]


def viewers(game):
    return [*range(game.players), None]


def everything(game):
    """All that can be seen of a position from outside."""
    moves = [[str(move) for move in game.moves(seat)] for seat in game.to_act]
    return [game.view(viewer) for viewer in viewers(game)], moves, game.scores


def game_around(state, rng):
    """A game without a past, which takes `state` over."""
    return tablee.Game(state, state.copy(), rng, False)
