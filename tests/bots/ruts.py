"""Games that no sensible table would play: stalled by all, or lopsided."""

import tablee

# What a seat that never scores plays first, by the start of its notation.
IDLE = {
    "carcassonne": ("follower none",),
    "citadels": ("take gold", "sail gold", "end", "pass"),
    "pillars": ("pass", "park", "leave", "done"),
    "aztec": ("accuse",),
}


def idle(game, seat):
    moves = game.moves(seat)
    starts = IDLE.get(game.name, ())
    liked = (move for start in starts for move in moves if str(move).startswith(start))
    return next(liked, moves[0])


def first(game, seat):
    return game.moves(seat)[0]


def last(game, seat):
    return game.moves(seat)[-1]


def played_in_ruts(name, habits, options=None, seed=1):
    """A finished game, in which each seat keeps to its habit."""
    game = tablee.new(name, len(habits), options, seed=seed)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, habits[seat](game, seat))
    return game
