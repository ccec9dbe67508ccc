"""The CPU time that a seeded `strong` takes over a decision. No clock cuts that one short."""

import random
import statistics
import time

import tablee
from tablee.games import NAMES

DECISIONS = 12


def thoughts(name: str) -> list[float]:
    """At decisions drawn from games of `medium`. Those that need no search are left out."""
    strong, medium, dice = (
        tablee.bot("strong", seed=0),
        tablee.bot("medium", seed=0),
        random.Random(0),
    )
    times: list[float] = []
    while len(times) < DECISIONS:
        game = tablee.new(name, 2 if name == "carcassonne" else 4, seed=len(times))
        while not game.over:
            seat = game.to_act[0]
            if dice.random() < 0.05:
                start = time.process_time()
                strong.choose(game, seat)
                if (spent := time.process_time() - start) > 0.02:
                    times.append(spent)
            game.play(seat, medium.choose(game, seat))
    return times


if __name__ == "__main__":
    for each in NAMES:
        found = thoughts(each)
        print(f"{each}: median {statistics.median(found):.2f} s, longest {max(found):.2f} s")
