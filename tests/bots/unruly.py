"""Bots that a user might write."""


class Raises:
    def choose(self, game, seat):
        raise KeyError("oops\nagain")


class Illegal:
    def choose(self, game, seat):
        return "take everything"


class Peeks:
    def choose(self, game, seat):
        return game.record()
