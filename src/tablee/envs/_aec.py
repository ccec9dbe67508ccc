"""The PettingZoo adapter."""

from typing import Any

from pettingzoo import AECEnv

from tablee.core.game import Game
from tablee.envs._episodes import RENDER_MODES, Episodes
from tablee.envs._numbers import final_info


class TableEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` is seat N. An illegal action raises IllegalMove, and changes nothing."""

    def __init__(self, episodes: Episodes) -> None:
        super().__init__()
        self._episodes = episodes
        self.render_mode = episodes.render_mode
        setup = episodes.origin.setup
        self.metadata = {
            "name": f"tablee_{setup.game}_v{setup.version}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {each: self._episodes.observation_space() for each in self._seats}
        self.action_spaces = {each: self._episodes.action_space() for each in self._seats}

    @property
    def game(self) -> Game:
        """The game under way, to read. It is the referee's: it holds every secret."""
        return self._episodes.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.start(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_act[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        return self._episodes.observe(self._seats[agent])

    def step(self, action: Any) -> None:
        episodes = self._episodes
        game = episodes.game
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        episodes.play(seat, episodes.sight(seat).move(action))
        if episodes.by_score or game.over:
            self._cumulative_rewards[agent] = 0.0
            self.rewards = {each: episodes.pay(self._seats[each]) for each in self.agents}
            self._accumulate_rewards()
        if to_act := game.to_act:
            self.agent_selection = self.possible_agents[to_act[0]]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {each: final_info(game) for each in self.agents}
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return self._episodes.render(None)

    def close(self) -> None:
        """There is nothing to release."""
