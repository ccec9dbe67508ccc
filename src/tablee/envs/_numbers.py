"""What every adapter shares: a position as arrays, and the end of a game as rewards and scores."""

import json
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.data import Data
from tablee.core.encoding import Encoding
from tablee.core.errors import BadSetup, IllegalMove, quote_value
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.options import whole
from tablee.core.setup import Setup
from tablee.envs._batch import earned, write_features
from tablee.games import rules_of


class Sight:
    """One seat's side of a position: its observation, and its legal moves by action index."""

    def __init__(self, encoding: Encoding, game: Game, seat: int, together: bool = False) -> None:
        self._encoding = encoding
        self._state = state_of(game)
        self._seat = seat
        # Where several seats choose at once but not `together`, they are asked lowest first.
        self.moves = game.moves(seat) if together or game.to_act[:1] == (seat,) else []
        self.actions = encoding.indices_in(self._state, seat, self.moves) if self.moves else []

    def observation(self) -> NDArray[np.uint8]:
        return np.frombuffer(self._encoding.observe_in(self._state, self._seat), np.uint8)

    def features(self) -> NDArray[np.int8]:
        """A row for each action, of zeros where it is not legal."""
        encoding = self._encoding
        cells = bytearray(encoding.actions * features_in(encoding, self._state.setup))
        if self.moves:
            rows = encoding.features(self._state, self._seat, self.moves)
            write_features(cells, 0, self.actions, rows)
        return np.frombuffer(cells, np.int8).reshape(encoding.actions, -1)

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
    return [earned(state_of(game), seat, False) for seat in range(game.players)]


def final_info(game: Game) -> dict[str, Any]:
    """The scores by seat, once they hide nothing."""
    return {"scores": np.array(game.scores, np.int64)} if game.over else {}


def features_in(encoding: Encoding, setup: Setup) -> int:
    """How many features a move has. Raises BadSetup for a game that has none."""
    if names := encoding.feature_names():
        return len(names)
    raise BadSetup("no_features", game=setup.game)


def features_of(game: Game, seat: int) -> NDArray[np.int8]:
    state, moves = state_of(game), game.moves(seat)
    encoding = _encoding(game.name, game.players, json.dumps(state.setup.options))
    width = features_in(encoding, state.setup)
    rows = encoding.features(state, int(seat), moves) if moves else []
    return np.frombuffer(bytearray().join(rows), np.int8).reshape(-1, width)


def encoding_of(setup: Setup) -> Encoding:
    return rules_of(setup.game).encoding(setup)


def encoding_of_view(view: Data) -> Encoding:
    if view["seat"] is None:
        raise BadSetup("spectator_observation")
    return _encoding(view["game"], view["players"], json.dumps(view["options"]))


@lru_cache(maxsize=32)
def _encoding(game: str, players: int, options: str) -> Encoding:
    return encoding_of(rules_of(game).setup(players, json.loads(options)))
