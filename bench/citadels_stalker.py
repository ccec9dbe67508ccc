"""A rival written to exploit a predictable draft, and how a built-in bot fares against three.

The stalkers play like `medium`, but take the Assassin whenever they can. They remember what the
watched seat picked in each situation, over the whole match, and kill its favourite. Blind
stalkers do the same with no memory of it, and kill as `medium` would.
"""

import argparse
from collections import Counter, defaultdict

import tablee
from tablee.bots.standings import wilson_interval
from tablee.core.game import state_of
from tablee.games.citadels.rules.components import PURPLE
from tablee.games.citadels.rules.moves import MOVE_BY_TEXT

Situation = tuple[int, int, bool, bool]


def situation_of(game: tablee.Game, seat: int) -> Situation:
    """All of it is public: its best colour, its income there, and whether it is rich or bare."""
    player = state_of(game).seats[seat]
    income, colour = max((player.count(colour), colour) for colour in range(PURPLE))
    return colour, min(income, 2), player.gold > 3, len(player.hand) < 2


def match(level: str, seconds: float | None, games: int, blind: bool) -> tuple[float, float]:
    """The bot's wins, and the share of the stalkers' kills that struck it."""
    watched, medium = tablee.bot(level, 0, seconds), tablee.bot("medium", 0)
    habits: dict[Situation, Counter[str]] = defaultdict(Counter)
    wins = kills = struck = 0.0
    for number in range(games):
        game, own, picks = tablee.new("citadels", 4, seed=number), number % 4, []
        while not game.over:
            seat = game.to_act[0]
            moves = [str(move) for move in game.moves(seat)]
            move = str((watched if seat == own else medium).choose(game, seat))
            if seat == own and move.startswith("pick"):
                picks.append((situation_of(game, own), move.split()[1]))
            elif seat != own and "pick assassin" in moves:
                move = "pick assassin"
            elif seat != own and move.startswith("kill"):
                situation, picked = picks[-1]
                calls = state_of(game).round
                hidden = [m for m in moves if not calls.is_face_up(MOVE_BY_TEXT[m].character.rank)]
                if not blind:
                    move = max(hidden, key=lambda kill: habits[situation][kill.split()[-1]])
                kills, struck = kills + 1, struck + (move == f"kill {picked}")
            game.play(seat, move)
        wins += (own in game.winners) / len(game.winners)
        for situation, picked in picks:
            habits[situation][picked] += 1
    return wins, struck / kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float)
    given = parser.parse_args()
    for blind in (True, False):
        wins, struck = match(given.level, given.seconds, given.games, blind)
        low, high = wilson_interval(wins, given.games)
        print(
            f"{'blind' if blind else 'watching'} stalkers: wins {wins / given.games:.1%}"
            f" ({low:.0%} to {high:.0%}), struck by {struck:.1%} of their kills"
        )


if __name__ == "__main__":
    main()
