"""One game after another, as PettingZoo and Gymnasium both run them."""

from typing import Any

import numpy as np
from gymnasium import spaces

from tablee.core.errors import Refusal
from tablee.core.game import Game, start_game
from tablee.core.options import one_of
from tablee.core.rng import seeded
from tablee.core.setup import Setup
from tablee.core.terminal import as_text
from tablee.envs._numbers import Sight, encoding_of
from tablee.games import rules_of

RENDER_MODES = ["ansi", "human"]


class Episodes:
    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        self.render_mode = one_of("render_mode", render_mode, [None, *RENDER_MODES])
        self.encoding = encoding_of(setup)
        self.rng = seeded(None)
        self._seeded = False
        self._origin = rules_of(setup.game).start(setup)
        self._game: Game | None = None
        self._sights: dict[int, Sight] = {}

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
        self._game = start_game(self._origin, self.rng.word() << 32 | self.rng.word(), "auto", [])
        self._sights = {}

    def play(self, seat: int, move: object) -> None:
        self.game.play(seat, move)
        self._sights = {}

    def sight(self, seat: int) -> Sight:
        sight = self._sights.get(seat)
        if sight is None:
            sight = self._sights[seat] = Sight(self.encoding, self.game, seat)
        return sight

    def observe(self, seat: int) -> dict[str, Any]:
        sight = self.sight(seat)
        return {"observation": sight.observation(), "action_mask": sight.mask()}

    def observation_space(self) -> spaces.Dict:
        counts = spaces.Box(0, 255, (self.encoding.size,), np.uint8)
        mask = spaces.Box(0, 1, (self.encoding.actions,), np.int8)
        return spaces.Dict({"observation": counts, "action_mask": mask})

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
        self.encoding = encoding_of(self._origin.setup)
