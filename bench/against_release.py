"""One seat of this Tablée against the bots of another, which is installed apart.

The other runs in a process of its own, and is told each move. Both time their thoughts by the CPU
that they use, so a busy machine favours neither. Each deal is played once from every seat.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from itertools import chain, repeat
from typing import Any

# Reading the CPU's clock is slow, and would tax whichever search asks more often.
time.perf_counter = chain.from_iterable(
    map(repeat, iter(time.process_time, None), repeat(8))
).__next__

import tablee  # noqa: E402


class Thinker:
    def __init__(self, level: str, seconds: float, seed: int) -> None:
        self._bot = tablee.bot(level, seed=seed, seconds=seconds)
        self.cpu = 0.0

    def choose(self, game: tablee.Game, seat: int) -> str:
        start = time.process_time()
        move = self._bot.choose(game, seat)
        self.cpu += time.process_time() - start
        return str(move)


def serve() -> None:
    """The other side. It uses public names only, so that any release can run it."""
    for line in sys.stdin:
        asked = json.loads(line)
        if "new" in asked:
            game = tablee.new(*asked["new"], chance="manual")
            thinker = Thinker(*asked["bot"])
            print(json.dumps(game.record()), flush=True)
            continue
        for seat, move in asked["steps"]:
            game.play(seat, move)
        print(json.dumps([thinker.choose(game, asked["seat"]), thinker.cpu]), flush=True)


def play(given: argparse.Namespace, other: Any, number: int) -> tuple[float, float, float, float]:
    """Our share of the win, our lead over the others' mean, and each side's CPU a seat."""
    from tablee.core.game import steps_of

    def ask(**message: object) -> Any:
        print(json.dumps(message), file=other.stdin, flush=True)
        return json.loads(other.stdout.readline())

    deal, ours = divmod(number, given.players)
    # Its empty record names its version of the rules, by which both sides then play.
    setup = [given.game, given.players, given.options]
    game = tablee.load(ask(new=setup, bot=[given.against, given.seconds, number]), seed=deal)
    thinker, told, their_cpu = Thinker(given.level, given.seconds, number), 0, 0.0
    while not game.over:
        seat = game.to_act[0]
        if seat == ours:
            move = thinker.choose(game, seat)
        else:
            steps = [(who, str(step)) for who, step in steps_of(game)[told:]]
            move, their_cpu = ask(steps=steps, seat=seat)
            told += len(steps)
        game.play(seat, move)
    rivals = given.players - 1
    lead = game.scores[ours] - (sum(game.scores) - game.scores[ours]) / rivals
    return (ours in game.winners) / len(game.winners), lead, thinker.cpu, their_cpu / rivals


def main() -> None:
    from tablee.bots.standings import wilson_interval

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", help="where the other `tablee` package is, compiled")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's number")
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--level", default="strong")
    parser.add_argument("--against", default="strong")
    given = parser.parse_args()

    command, apart = [sys.executable, __file__], {**os.environ, "PYTHONPATH": given.folder}
    pipe, results = subprocess.PIPE, []
    with subprocess.Popen(command, env=apart, stdin=pipe, stdout=pipe, text=True) as other:
        for number in range(given.first, given.first + given.games):
            results.append(play(given, other, number))
            if len(results) % (4 * given.players) and len(results) < given.games:
                continue
            wins, leads, own_cpu, their_cpu = zip(*results, strict=True)
            games, (low, high) = len(wins), wilson_interval(sum(wins), len(wins))
            print(
                f"{games} games: {sum(wins) / games:.1%} ({low:.0%} to {high:.0%}), lead"
                f" {sum(leads) / games:+.2f} ± {1.96 * statistics.pstdev(leads) / games**0.5:.2f},"
                f" CPU a game {sum(own_cpu) / games:.2f} s against {sum(their_cpu) / games:.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main() if sys.argv[1:] else serve()
