"""Aztec opponents with one fixed habit, and how a built-in bot fares at a table of each.

python bench/aztec_habits.py medium --games 2000
"""

import argparse
import math
import random
from collections import Counter

import tablee
from tablee.bots import Bot
from tablee.core.data import Data


class Habit:
    """Takes and votes as its subclass says, and always discards."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def choose(self, game: tablee.Game, seat: int) -> str:
        view = game.view(seat)
        if view["step"] == "take":
            return f"take {self.claim(view, view['seats'][seat]['card'])}"
        if view["step"] == "vote":
            return self.vote(view, [rival for rival in range(game.players) if rival != seat])
        return "discard"

    def claim(self, view: Data, card: str) -> str:
        return card

    def vote(self, view: Data, rivals: list[int]) -> str:
        raise NotImplementedError


class HonestBeliever(Habit):
    def vote(self, view: Data, rivals: list[int]) -> str:
        return f"believe {self.rng.choice(rivals)}"


class HonestAccuser(Habit):
    def vote(self, view: Data, rivals: list[int]) -> str:
        return f"accuse {self.rng.choice(rivals)}"


class LyingAccuser(HonestAccuser):
    def claim(self, view: Data, card: str) -> str:
        lies: list[str] = [face for face in view["takes"] if face != card]
        return self.rng.choice(lies or [card])


class GreedyLiar(HonestAccuser):
    """Always takes what adds most to its sets, keeping clear of the curses if it can."""

    def claim(self, view: Data, card: str) -> str:
        def worth(face: str) -> float:
            take = view["takes"][face]
            return int(take["gain"]) + len(face) / 3 - len(take["leads"]) + self.rng.random() / 10

        faces: list[str] = list(view["takes"])
        return max(faces, key=worth)


class Learner(Habit):
    """Honest. It watches one seat over a whole match, to learn which of its claims are lies."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.watched = 0
        self.claims: Counter[str] = Counter()
        self.lies: Counter[str] = Counter()

    def vote(self, view: Data, rivals: list[int]) -> str:
        claim = view["seats"][self.watched]["claim"]
        doubt = (self.lies[claim] + 1) / (self.claims[claim] + 2)
        if doubt > 0.4:  # The other learners accuse too, which earns each an artefact.
            return f"accuse {self.watched}"
        return f"believe {self.rng.choice([rival for rival in rivals if rival != self.watched])}"

    def study(self, past: list[Data]) -> None:
        for played in past:
            claim = played["claims"][self.watched]
            self.claims[claim] += 1
            self.lies[claim] += played["cards"][self.watched] != claim


HABITS = {
    "honest-believer": HonestBeliever,
    "lying-accuser": LyingAccuser,
    "honest-accuser": HonestAccuser,
    "greedy-liar": GreedyLiar,
    "learner": Learner,
}


def opponent(name: str, seed: int) -> Bot:
    return HABITS[name](seed) if name in HABITS else tablee.bot(name, seed=seed)


def match(bot: Bot, opponents: list[Bot], games: int) -> tuple[float, float, float]:
    """The bot's share of the wins, its 95% margin, and the share of its claims that were lies."""
    players = len(opponents) + 1
    learners = [rival for rival in opponents if isinstance(rival, Learner)]
    shares, lies, claims = [], 0, 0
    for number in range(games):
        game = tablee.new("aztec", players=players, seed=number)
        own = number % players
        bots = [*opponents[:own], bot, *opponents[own:]]
        for learner in learners:
            learner.watched = own
        while not game.over:
            seat = game.to_act[0]
            game.play(seat, bots[seat].choose(game, seat))
        shares.append((own in game.winners) / len(game.winners))
        view = game.view()
        for learner in learners:
            learner.study(view["past"])
        lies += view["lies"][own]
        claims += view["rounds"]
    mean = sum(shares) / games
    variance = sum((share - mean) ** 2 for share in shares) / games
    return mean, 1.96 * math.sqrt(variance / games), lies / claims


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--against", nargs="+", default=[*HABITS, "random"])
    parser.add_argument("--players", nargs="+", type=int, default=[3, 4, 5, 6])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seconds", type=float)
    asked = parser.parse_args()
    bot = tablee.bot(asked.level, seed=0, seconds=asked.seconds)
    for name in asked.against:
        for players in asked.players:
            opponents = [opponent(name, seed) for seed in range(1, players)]
            share, margin, lying = match(bot, opponents, asked.games)
            print(
                f"{name:16} {players} players: wins {share:.1%} ± {margin:.1%},"
                f" {share * players:.2f} × its fair share; lies {lying:.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
