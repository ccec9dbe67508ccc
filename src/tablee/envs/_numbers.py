"""What every adapter shares: a position as arrays, and the end of a game as rewards."""

import json
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tablee.core.data import Data
from tablee.core.encoding import Encoding
from tablee.core.errors import BadSetup, IllegalMove, quote_value
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.options import whole
from tablee.core.setup import Setup
from tablee.games import rules_of


class Sight:
    """One seat's side of a position: its view, and its legal moves by action index."""

    def __init__(self, encoding: Encoding, game: Game, seat: int) -> None:
        self._encoding = encoding
        self.view = state_of(game).lean_view(seat)
        # Where several seats choose at once, the adapters ask them one by one, lowest first.
        self.moves = game.moves(seat) if game.to_act[:1] == (seat,) else []
        notations = [move.text for move in self.moves]
        self.actions = encoding.indices(self.view, notations) if notations else []

    def observation(self) -> NDArray[np.uint8]:
        return observe(self._encoding, self.view)

    def mask(self) -> NDArray[np.int8]:
        mask = bytearray(self._encoding.actions)
        for action in self.actions:
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, action: object) -> Move:
        index = whole(action)
        if index is None or index not in self.actions:
            raise IllegalMove(
                "illegal_action", action=quote_value(action if index is None else index)
            )
        return self.moves[self.actions.index(index)]


def observe(encoding: Encoding, view: Data) -> NDArray[np.uint8]:
    return np.frombuffer(encoding.observe(view), np.uint8)


def rewards_of(game: Game) -> list[float]:
    """They sum to zero: a sole winner gets 1, and shared wins are shared."""
    winners, players = game.winners, game.players
    if not winners:
        return [0.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(players * share - 1) / (players - 1) for share in shares]


def encoding_of(setup: Setup) -> Encoding:
    return rules_of(setup.game).encoding(setup)


def encoding_of_view(view: Data) -> Encoding:
    if view["seat"] is None:
        raise BadSetup("spectator_observation")
    return _encoding(view["game"], view["players"], json.dumps(view["options"]))


@lru_cache(maxsize=32)
def _encoding(game: str, players: int, options: str) -> Encoding:
    return encoding_of(rules_of(game).setup(players, json.loads(options)))
