"""How far a review can be trusted, and what it costs in CPU time.

Games between medium bots are reviewed with two seeds. A few of each game's turns are planted
blunders: the worst move, where a search of its own finds that it loses enough.
"""

import argparse
import time
from collections import Counter

import tablee
from tablee.bots.review.course import Review, reviewed
from tablee.bots.review.report import Report
from tablee.core.game import Game, state_of, steps_of
from tablee.core.rng import seeded
from tablee.core.seats import CHANCE
from tablee.games import rules_of

PLANTED = 5
PLANTED_LOSS = 0.15
FIRST_TURNS = 10


def game_with_blunders(name: str, players: int, seed: int, every: int) -> tuple[Game, list[int]]:
    """Also gives the frames of the blunders."""
    game, bot = tablee.new(name, players, seed=seed), tablee.bot("medium", seed=seed)
    rng, planted = seeded(seed), list[int]()
    effort = rules_of(name).tactics.effort // 2
    while not game.over:
        seat = game.to_act[0]
        move = bot.choose(game, seat)
        if len(planted) < PLANTED and len(game.moves(seat)) > 1 and rng.below(every) == 0:
            best, *_, worst = tablee.analyse(game, seat, 1000 + seed, effort)
            if best.chance - worst.chance >= PLANTED_LOSS:
                planted.append(sum(mover != CHANCE for mover, _ in steps_of(game)))
                for step in (worst.move, *worst.line):
                    game.play(seat, step)
                continue
        game.play(seat, move)
    return game, planted


def timed_review(game: Game, seed: int) -> tuple[Report, float, float]:
    """With the seconds until the chart had its first turns, and until the end."""
    start, times = time.process_time(), list[float]()
    review = Review(rules_of(game.name).start(state_of(game).setup), steps_of(game), seed)
    report = reviewed(review, lambda: times.append(time.process_time() - start))
    return report, times[FIRST_TURNS - 1], times[-1]


def turn_of(frame: int, report: Report) -> int:
    return max(point["frame"] for point in report["chart"] if point["frame"] <= frame)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--every", type=int, default=12, help="try to plant at one step in so many")
    given = parser.parse_args()
    counts, firsts, wholes = Counter[str](), list[float](), list[float]()
    for seed in range(given.games):
        game, planted = game_with_blunders(given.game, given.players, seed, given.every)
        runs = [timed_review(game, review_seed) for review_seed in (0, 1)]
        for (report, first, whole), (other, _, _) in (runs, runs[::-1]):
            firsts.append(first)
            wholes.append(whole)
            marked, again = ({mark["turn"] for mark in each["marks"]} for each in (report, other))
            blunders = {turn_of(frame, report) for frame in planted}
            grave = {mark["turn"] for mark in report["marks"] if mark["grade"] != "inaccuracy"}
            for kind, turns, found in (
                ("planted blunders found", blunders, marked),
                ("other mistakes and blunders marked again", grave - blunders, again),
                ("marks of any grade marked again", marked, again),
            ):
                counts[kind] += len(turns & found)
                counts[f"{kind} of"] += len(turns)
    for kind in [kind for kind in counts if not kind.endswith(" of")]:
        print(f"{kind}: {counts[kind]} of {counts[f'{kind} of']}")
    print(f"first {FIRST_TURNS} turns: at most {max(firsts):.1f} s")
    print(f"whole review: {min(wholes):.1f} to {max(wholes):.1f} s")


if __name__ == "__main__":
    main()
