"""Each level against a table of the level below, with seats rotated, and the ratings that follow.

A bot rated 400 higher than each of its rivals wins ten times as often as each of them does.
`strong` looks at a fixed number of positions, so the figures are the same on any machine.
"""

import argparse
import json
import math
from itertools import pairwise

import tablee
from tablee.bots import LEVELS
from tablee.bots.standings import wilson_interval
from tablee.games import rules_of

EASY_RATING = 1000


def wins(given: argparse.Namespace, level: str, below: str, games: int) -> float:
    won = 0.0
    for number in range(games):
        deal, own = divmod(number, given.players)
        game = tablee.new(given.game, given.players, given.options, seed=deal)
        bots = [tablee.bot(level if seat == own else below, number) for seat in range(game.players)]
        while not game.over:
            seat = game.to_act[0]
            game.play(seat, bots[seat].choose(game, seat))
        won += (own in game.winners) / len(game.winners)
    return won


def rating_gap(won: float, games: int, players: int) -> float:
    """Half a game is added to each side, so that a clean sweep has a rating too."""
    return 400 * math.log10((players - 1) * (won + 0.5) / (games - won + 0.5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--games", type=int, nargs=3, default=[200] * 3, help="for each step")
    parser.add_argument("--effort", type=float, default=1, help="the share of `strong`'s usual")
    given = parser.parse_args()
    tactics = rules_of(given.game).tactics
    tactics.effort = round(given.effort * tactics.effort)

    ratings = [0.0]
    for (below, level), games in zip(pairwise(LEVELS), given.games, strict=True):
        won = wins(given, level, below, games)
        low, high = wilson_interval(won, games)
        print(f"{level} against {below}: {won / games:.1%} ({low:.0%} to {high:.0%})", flush=True)
        ratings.append(ratings[-1] + rating_gap(won, games, given.players))
    for level, rating in zip(LEVELS, ratings, strict=True):
        print(f"{level}: {EASY_RATING + rating - ratings[1]:.0f}")


if __name__ == "__main__":
    main()
