"""One game after another, as PettingZoo and Gymnasium both run them."""

from typing import Any

import numpy as np
from gymnasium import spaces

from tablee.core.errors import Refusal
from tablee.core.game import Game, state_of
from tablee.core.options import flag, one_of
from tablee.core.rng import seeded
from tablee.core.setup import Setup
from tablee.core.terminal import as_text
from tablee.envs._batch import deal, earned
from tablee.envs._numbers import Sight, encoding_of, features_in
from tablee.games import rules_of

RENDER_MODES = ["ansi", "human"]


class Episodes:
    def __init__(self, setup: Setup, render_mode: str | None, reward: str, features: bool) -> None:
        self.render_mode = one_of("render_mode", render_mode, [None, *RENDER_MODES])
        self.encoding = encoding_of(setup)
        self.by_score = one_of("reward", reward, ["win", "score"]) == "score"
        # How many describe each move; 0 if none were asked for.
        self.features = features_in(self.encoding, setup) if flag("features", features) else 0
        self.rng = seeded(None)
        self._seeded = False
        self.origin = rules_of(setup.game).start(setup)
        self._game: Game | None = None
        self._sights: dict[int, Sight] = {}
        self._paid = [0.0] * setup.players

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Refusal("reset_first")
        return self._game

    def start(self, seed: int | None) -> None:
        """A seed also fixes the games that follow it.

        Until there is one, each game takes fresh entropy, which no copy or forked process shares.
        """
        if seed is not None or not self._seeded:
            self.rng = seeded(seed)
            self._seeded = seed is not None
        self._game = deal(self.origin, self.rng)
        self._sights = {}
        self._paid = [0.0] * self._game.players

    def play(self, seat: int, move: object) -> None:
        self.game.play(seat, move)
        self._sights = {}

    def pay(self, seat: int) -> float:
        """The seat's reward since it was last paid."""
        total = earned(state_of(self.game), seat, self.by_score)
        due, self._paid[seat] = total - self._paid[seat], total
        return due

    def sight(self, seat: int) -> Sight:
        sight = self._sights.get(seat)
        if sight is None:
            sight = self._sights[seat] = Sight(self.encoding, self.game, seat)
        return sight

    def observe(self, seat: int) -> dict[str, Any]:
        return self.arrays_of(self.sight(seat))

    def arrays_of(self, sight: Sight) -> dict[str, Any]:
        seen = {"observation": sight.observation(), "action_mask": sight.mask()}
        return {**seen, "features": sight.features()} if self.features else seen

    def observation_space(self, added_actions: int = 0) -> spaces.Dict:
        actions = self.encoding.actions + added_actions
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(0, 255, (self.encoding.size,), np.uint8),
            "action_mask": spaces.Box(0, 1, (actions,), np.int8),
        }
        if self.features:
            parts["features"] = spaces.Box(-128, 127, (actions, self.features), np.int8)
        return spaces.Dict(parts)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.encoding.actions)

    def render(self, seat: int | None) -> str | None:
        text = as_text(self.game.view(seat))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def __getstate__(self) -> dict[str, Any]:
        # A compiled encoding cannot be pickled, and each sight holds it.
        return {**vars(self), "encoding": None, "_sights": {}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.encoding = encoding_of(self.origin.setup)
