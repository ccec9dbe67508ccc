"""A bot of your own, for any of the games. From this folder:

tablee arena carcassonne own_bot:Greedy random --games 50
"""

import random

import tablee


class Greedy:
    """Plays the move after which it can score most before anyone else acts."""

    def __init__(self, seed: int = 0) -> None:  # The arena passes `seed` and `seconds` if named.
        self.rng = random.Random(seed)

    def choose(self, game: tablee.Game, seat: int) -> tablee.Move:
        # A sample holds only what the seat may know, with the rest redrawn.
        world = game.sample(seat, seed=self.rng.getrandbits(32))
        moves = world.moves(seat)
        self.rng.shuffle(moves)
        return max(moves, key=lambda move: self.best_score(world, seat, move, steps=2))

    def best_score(self, world: tablee.Game, seat: int, move: tablee.Move, steps: int) -> int:
        after = world.copy()
        after.play(seat, move)
        follow_ups = after.moves(seat) if steps > 1 else []
        scores = [self.best_score(after, seat, each, steps - 1) for each in follow_ups]
        return max(scores, default=after.scores[seat])
