"""The OpenSpiel adapter. Importing it registers each game as `tablee_<name>`."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

import pyspiel

from tablee.core.errors import BadSetup, quote_value
from tablee.core.game import Game, state_of
from tablee.core.move import Move
from tablee.core.seats import CHANCE
from tablee.core.setup import Setup
from tablee.envs._numbers import Sight, encoding_of, rewards_of
from tablee.envs._observers import Memories, Observer
from tablee.games import NAMES, new, rules_of

# OpenSpiel's parameters are flat, and written between commas: options go as quoted JSON.
_NO_OPTIONS = quote("{}")


def spiel_game(setup: Setup) -> "SpielGame":
    options = quote(json.dumps(setup.options, separators=(",", ":")))
    return SpielGame(setup.game, {"players": setup.players, "options": options})


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, name: str, parameters: dict[str, Any]) -> None:
        options = json.loads(unquote(parameters.get("options", _NO_OPTIONS)))
        self.setup = rules_of(name).setup(parameters.get("players"), options)
        self.encoding = encoding_of(self.setup)
        self.outcome_ids = {text: number for number, text in enumerate(self.encoding.outcomes)}
        self._parameters = parameters
        figures = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=len(self.encoding.outcomes),
            num_players=self.setup.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.encoding.longest,
        )
        super().__init__(_game_type(name), figures, parameters)

    def new_initial_state(self) -> "SpielState":
        setup = self.setup
        return SpielState(self, new(setup.game, setup.players, setup.options, chance="manual"))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # Asked for no type, OpenSpiel's C++ passes only these.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise BadSetup("observer_params", params=quote_value(params))
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.encoding, self.setup.players, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return (SpielGame, (self.setup.game, self._parameters))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, spiel: SpielGame, game: Game) -> None:
        super().__init__(spiel)
        self.game = game
        self.memories = Memories()

    def current_player(self) -> int:
        if self.game.over:
            return int(pyspiel.PlayerId.TERMINAL)
        seat = self.game.to_act[0]
        return int(pyspiel.PlayerId.CHANCE) if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        return self.game.over

    def returns(self) -> list[float]:
        return rewards_of(self.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chances, ids = self.game.chances(), self.get_game().outcome_ids
        total = sum(weight for _, weight in chances)
        return sorted((ids[move.text], weight / total) for move, weight in chances)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. Its `history()` starts empty."""
        twin = SpielState(self.get_game(), self.game.sample(player, seed=int(sampler() * 2**53)))
        twin.memories = self.memories.kept_by(self.game, player)
        return twin

    def sight(self, player: int) -> Sight:
        return Sight(self.get_game().encoding, self.game, player)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.sight(player).actions)

    def _apply_action(self, action: int) -> None:
        seat = self.game.to_act[0]
        self.game.play(seat, self._move(seat, action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE and action not in self.sight(player).actions:
            return f"action {action}"
        return str(self._move(CHANCE if player == pyspiel.PlayerId.CHANCE else player, action))

    def _move(self, seat: int, action: int) -> Move | str:
        if seat == CHANCE:
            return str(self.get_game().encoding.outcomes[action])
        return self.sight(seat).move(action)

    def __str__(self) -> str:
        state = state_of(self.game)
        return "\n".join(json.dumps(state.lean_view(seat)) for seat in range(self.game.players))


def _game_type(name: str) -> Any:
    kinds, players = pyspiel.GameType, rules_of(name).players
    return kinds(
        short_name=f"tablee_{name}",
        long_name=f"Tablée: {name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": players[0], "options": _NO_OPTIONS},
    )


def _register(name: str) -> None:
    # A class, not a function: OpenSpiel's registry lets go of it after the interpreter has ended,
    # and the process crashes if that frees it. A class always refers to itself.
    class Registered(SpielGame):
        def __init__(self, parameters: dict[str, Any]) -> None:
            super().__init__(name, parameters)

    pyspiel.register_game(_game_type(name), Registered)


for _name in NAMES:
    _register(_name)
