"""Random two-player Carcassonne beside another engine's, in alternating slices of CPU time.

The other is a command. For each line of its input, a number of seconds, it plays random games for
that much CPU time and prints how many it played a second.
"""

import argparse
import subprocess
from itertools import count
from statistics import median

import tablee
from tablee.cli.speed import calls_per_second
from tablee.games.carcassonne.rules.options import ADDITIONS

SEEDS = count()


def games_per_second(seconds: float, options: dict[str, bool] | None = None) -> float:
    def play_out() -> None:
        tablee.new("carcassonne", 2, options, seed=next(SEEDS)).playout(seed=next(SEEDS))

    return calls_per_second(play_out, seconds)


def spread(figures: list[float], style: str) -> str:
    return f"{median(figures):{style}} ({min(figures):{style}} to {max(figures):{style}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="+")
    parser.add_argument("--slices", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2.0)
    given = parser.parse_args()

    ours, theirs, added, pipe = [], [], [], subprocess.PIPE
    with subprocess.Popen(given.command, stdin=pipe, stdout=pipe, text=True) as other:
        assert other.stdout is not None
        for _ in range(given.slices):
            print(given.seconds, file=other.stdin, flush=True)
            theirs.append(float(other.stdout.readline()))
            ours.append(games_per_second(given.seconds))
            added.append(games_per_second(given.seconds / 4, dict.fromkeys(ADDITIONS, True)))
    leads = [own / rival for own, rival in zip(ours, theirs, strict=True)]
    costs = [base / whole for base, whole in zip(ours, added, strict=True)]
    print(f"Games a second: {spread(ours, ',.0f')} against {spread(theirs, ',.0f')}")
    print(f"That is {spread(leads, '.2f')} times as many")
    print(f"A game with every addition takes {spread(costs, '.2f')} times as long")


if __name__ == "__main__":
    main()
