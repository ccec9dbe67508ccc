"""The OpenSpiel adapter. Importing it registers each game as `tablee_<name>`."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from tablee.core.game import Game, state_of, steps_of
from tablee.core.move import Move
from tablee.core.seats import CHANCE
from tablee.core.setup import Setup
from tablee.envs._numbers import Sight, encoding_of, rewards_of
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

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(self.encoding.size, getattr(iig_obs_type, "perfect_recall", False))

    def __reduce__(self) -> tuple[object, ...]:
        return (SpielGame, (self.setup.game, self._parameters))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, spiel: SpielGame, game: Game) -> None:
        super().__init__(spiel)
        self.game = game
        # A resampled game has no past, so what each seat remembers of it is kept here, as text.
        self._past_events = [""] * game.players
        self._past_moves = [""] * game.players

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
        # Rivals' memories would give their real secrets away, so they start afresh.
        twin._past_events[player] = self._events_seen(player)
        twin._past_moves[player] = self._moves_made(player)
        return twin

    def sight(self, player: int) -> Sight:
        return Sight(self.get_game().encoding, self.game, player)

    def recall(self, player: int) -> str:
        """All that the player has seen and done, in order."""
        return self._events_seen(player) + self._moves_made(player)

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

    def _events_seen(self, player: int) -> str:
        events = "".join(f"{json.dumps(event)}\n" for event in self.game.log(player))
        return self._past_events[player] + events

    def _moves_made(self, player: int) -> str:
        moves = "".join(f"{move}\n" for seat, move in steps_of(self.game) if seat == player)
        return self._past_moves[player] + moves

    def __str__(self) -> str:
        state = state_of(self.game)
        return "\n".join(json.dumps(state.lean_view(seat)) for seat in range(self.game.players))


class _Observer:
    """Observations are the view; information states add all that came before, as a string only."""

    def __init__(self, size: int, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.sight(player).observation()

    def string_from(self, state: SpielState, player: int) -> str:
        view = json.dumps(state_of(state.game).lean_view(player))
        return state.recall(player) + view if self._perfect_recall else view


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
