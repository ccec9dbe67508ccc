"""Bots that a user might write."""

import time
from pathlib import Path


class Raises:
    def choose(self, game, seat):
        raise KeyError("oops\nagain")


class Illegal:
    def choose(self, game, seat):
        return "take everything"


class Peeks:
    def choose(self, game, seat):
        return game.record()


class Sleeps:
    def choose(self, game, seat):
        time.sleep(20)


class Notes:
    """Plays the last legal move, and writes it down with whether its game has a past."""

    def __init__(self, path):
        self.path = Path(path)

    def choose(self, game, seat):
        move = game.moves(seat)[-1]
        with self.path.open("a") as notes:
            print(move, len(game.log(seat)), file=notes)
        return move
