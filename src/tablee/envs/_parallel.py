"""The PettingZoo adapter in which all seats answer at once."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from tablee.core.errors import IllegalMove
from tablee.core.game import Game
from tablee.envs._episodes import RENDER_MODES, Episodes
from tablee.envs._numbers import Sight, final_info

_ByAgent = dict[str, Any]


class ParallelTableEnv(ParallelEnv):  # type: ignore[misc]
    """A seat with nothing to decide has one legal action, the last, which waits.

    An illegal action raises IllegalMove, and no seat's move is played.
    """

    def __init__(self, episodes: Episodes) -> None:
        self._episodes = episodes
        self.render_mode = episodes.render_mode
        setup = episodes.origin.setup
        self.metadata = {
            "name": f"tablee_{setup.game}_v{setup.version}",
            "render_modes": RENDER_MODES,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: episodes.observation_space(added_actions=1) for agent in self.possible_agents
        }
        self.action_spaces: _ByAgent = {
            agent: spaces.Discrete(episodes.encoding.actions + 1) for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game under way, to read. It is the referee's: it holds every secret."""
        return self._episodes.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_ByAgent, _ByAgent]:
        self._episodes.start(seed)
        self.agents = self.possible_agents.copy()
        return self._observe(), {agent: {} for agent in self.agents}

    def step(self, actions: _ByAgent) -> tuple[_ByAgent, _ByAgent, _ByAgent, _ByAgent, _ByAgent]:
        episodes, game, agents = self._episodes, self.game, self.agents
        if game.over:
            raise IllegalMove("game_over")
        for seat in game.to_act:
            if agents[seat] not in actions:
                raise IllegalMove("no_action", agent=agents[seat])
        moves = {seat: self._sight(seat).move(actions[agents[seat]]) for seat in game.to_act}
        for seat, move in moves.items():
            episodes.play(seat, move)
        if self.render_mode == "human":
            self.render()
        if game.over:
            self.agents = []
        return (
            self._observe(),
            {agent: episodes.pay(seat) for seat, agent in enumerate(agents)},
            dict.fromkeys(agents, game.over),
            dict.fromkeys(agents, False),
            {agent: final_info(game) for agent in agents},
        )

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return self._episodes.render(None)

    def _sight(self, seat: int) -> Sight:
        return Sight(self._episodes.encoding, self.game, seat, together=True)

    def _observe(self) -> _ByAgent:
        seen = {}
        for seat, agent in enumerate(self.possible_agents):
            sight = self._sight(seat)
            arrays = seen[agent] = self._episodes.arrays_of(sight)
            arrays["action_mask"] = np.append(arrays["action_mask"], np.int8(not sight.moves))
            if "features" in arrays:
                arrays["features"] = np.pad(arrays["features"], ((0, 1), (0, 0)))
        return seen
