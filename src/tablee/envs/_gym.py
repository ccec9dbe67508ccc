"""The Gymnasium adapter: one learner against bots."""

from functools import partial
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablee.bots.levels import Bot, ask, bot
from tablee.core.game import Game
from tablee.envs._batch import Rivals, let_rivals_play
from tablee.envs._episodes import RENDER_MODES, Episodes
from tablee.envs._numbers import final_info

_Observation = dict[str, Any]


class LearnerEnv(gymnasium.Env[_Observation, Any]):
    """An illegal action raises IllegalMove, and changes nothing."""

    def __init__(self, episodes: Episodes, opponents: str | Bot) -> None:
        self._episodes = episodes
        self._opponents = opponents
        self._rivals = rivals_of(opponents, 0)
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = episodes.render_mode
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
        self._rivals = rivals_of(self._opponents, self._episodes.rng.word())
        let_rivals_play(self.game, self.seat, self._rivals, self._episodes.rng)
        return self._episodes.observe(self.seat), {"seat": self.seat}

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        episodes.play(self.seat, episodes.sight(self.seat).move(action))
        let_rivals_play(self.game, self.seat, self._rivals, episodes.rng)
        if self.render_mode == "human":
            self.render()
        info = {"seat": self.seat, **final_info(self.game)}
        return episodes.observe(self.seat), episodes.pay(self.seat), self.game.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners look for."""
        return self._episodes.sight(self.seat).mask().astype(np.bool_)

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._episodes.render(self.seat)


def rivals_of(opponents: str | Bot, seed: int) -> Rivals:
    """The other seats' bot, for one game."""
    if opponents == "random":
        return None
    return partial(ask, bot(opponents, seed=seed) if isinstance(opponents, str) else opponents)
