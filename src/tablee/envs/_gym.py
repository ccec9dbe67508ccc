"""The Gymnasium adapter: one learner against bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablee.bots.levels import Bot, ask, bot
from tablee.core.game import Game
from tablee.core.setup import Setup
from tablee.envs._episodes import RENDER_MODES, Episodes
from tablee.envs._numbers import rewards_of

_Observation = dict[str, Any]


class LearnerEnv(gymnasium.Env[_Observation, Any]):
    """An illegal action raises IllegalMove, and changes nothing."""

    def __init__(self, setup: Setup, render_mode: str | None, opponents: str | Bot) -> None:
        self._episodes = Episodes(setup, render_mode)
        self._opponents = opponents
        self._bot = self._make_bot()
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()
        self.seat = 0

    @property
    def game(self) -> Game:
        """The game under way, to read. It is the referee's: it holds every secret."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.start(seed)
        self.seat = self._episodes.rng.below(self.game.players)
        self._bot = self._make_bot()
        self._let_bots_play()
        return self._episodes.observe(self.seat), {"seat": self.seat}

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        episodes.play(self.seat, episodes.sight(self.seat).move(action))
        self._let_bots_play()
        if self.render_mode == "human":
            self.render()
        reward = rewards_of(self.game)[self.seat]
        return episodes.observe(self.seat), reward, self.game.over, False, {"seat": self.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners look for."""
        return self._episodes.sight(self.seat).mask().astype(np.bool_)

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._episodes.render(self.seat)

    def _make_bot(self) -> Bot:
        if isinstance(self._opponents, str):
            return bot(self._opponents, seed=self._episodes.rng.word())
        return self._opponents

    def _let_bots_play(self) -> None:
        game = self.game
        while not game.over and (seat := game.to_act[0]) != self.seat:
            self._episodes.play(seat, ask(self._bot, game, seat, self._episodes.rng.word()))
