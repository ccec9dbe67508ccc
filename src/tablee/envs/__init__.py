"""The games for learning agents: PettingZoo, Gymnasium and OpenSpiel. Each loads on demand."""

from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from tablee.bots import Bot
from tablee.core.data import Data
from tablee.core.errors import Refusal
from tablee.core.game import Game
from tablee.core.move import Move
from tablee.games import rules_of

if TYPE_CHECKING:
    import numpy as np
    from gymnasium.vector import AutoresetMode
    from numpy.typing import NDArray

    from tablee.envs._aec import TableEnv
    from tablee.envs._episodes import Episodes
    from tablee.envs._gym import LearnerEnv
    from tablee.envs._parallel import ParallelTableEnv
    from tablee.envs._spiel import SpielGame
    from tablee.envs._vector import LearnerVectorEnv

__all__ = [
    "actions",
    "aec",
    "feature_names",
    "features",
    "gym",
    "observation",
    "parallel",
    "spiel",
    "vector",
]

_Options = Mapping[str, object] | None
_Reward = Literal["win", "score"]


def aec(
    game: str,
    players: int | None = None,
    options: _Options = None,
    render_mode: str | None = None,
    *,
    reward: _Reward = "win",
    features: bool = False,
) -> "TableEnv":
    """A PettingZoo `AECEnv` with action masks."""
    _require("rl", "pettingzoo")
    from tablee.envs._aec import TableEnv

    return TableEnv(_episodes_of(game, players, options, render_mode, reward, features))


def parallel(
    game: str,
    players: int | None = None,
    options: _Options = None,
    render_mode: str | None = None,
    *,
    reward: _Reward = "win",
    features: bool = False,
) -> "ParallelTableEnv":
    """A PettingZoo `ParallelEnv`, in which all seats answer at once, as they do in Aztec."""
    _require("rl", "pettingzoo")
    from tablee.envs._parallel import ParallelTableEnv

    return ParallelTableEnv(_episodes_of(game, players, options, render_mode, reward, features))


def gym(
    game: str,
    players: int | None = None,
    options: _Options = None,
    render_mode: str | None = None,
    opponents: str | Bot = "easy",
    *,
    reward: _Reward = "win",
    features: bool = False,
) -> "LearnerEnv":
    """A Gymnasium `Env`: one learner, in a random seat, against a level or a bot of your own."""
    _require("rl", "gymnasium")
    from tablee.envs._gym import LearnerEnv

    return LearnerEnv(
        _episodes_of(game, players, options, render_mode, reward, features), opponents
    )


def vector(
    game: str,
    count: int,
    players: int | None = None,
    options: _Options = None,
    opponents: str | Bot = "easy",
    *,
    reward: _Reward = "win",
    features: bool = False,
    autoreset_mode: "str | AutoresetMode" = "NextStep",
) -> "LearnerVectorEnv":
    """A Gymnasium `VectorEnv`: `count` games as `gym` plays them, in arrays that it reuses."""
    _require("rl", "gymnasium")
    from tablee.envs._vector import LearnerVectorEnv

    episodes = _episodes_of(game, players, options, None, reward, features)
    return LearnerVectorEnv(episodes, count, opponents, autoreset_mode)


def spiel(game: str, players: int | None = None, options: _Options = None) -> "SpielGame":
    """An OpenSpiel `Game`: sequential, with imperfect information and explicit chance."""
    _require("spiel", "pyspiel")
    from tablee.envs._spiel import spiel_game

    return spiel_game(rules_of(game).setup(players, options))


def observation(view: Data) -> "NDArray[np.uint8]":
    """What the environments show an agent, from a seat's view alone, such as a server's reply."""
    _require("rl", "numpy")
    from tablee.envs._numbers import encoding_of_view, observe

    return observe(encoding_of_view(view), view)


def actions(view: Data, moves: Iterable[Move | str]) -> dict[int, str]:
    """The notation of each of the seat's legal moves, by its action index."""
    _require("rl", "numpy")
    from tablee.envs._numbers import encoding_of_view

    notations = [str(move) for move in moves]
    if not notations:
        return {}
    return dict(zip(encoding_of_view(view).indices(view, notations), notations, strict=True))


def features(game: Game, seat: int) -> "NDArray[np.int8]":
    """A row of features for each of `game.moves(seat)`, as the environments give them."""
    _require("rl", "numpy")
    from tablee.envs._numbers import features_of

    return features_of(game, seat)


def feature_names(game: str) -> list[str]:
    """What each column of a move's features counts; empty for a game that has none."""
    rules = rules_of(game)
    return rules.encoding(rules.setup(None)).feature_names()


def _episodes_of(
    game: str,
    players: int | None,
    options: _Options,
    render_mode: str | None,
    reward: str,
    features: bool,
) -> "Episodes":
    from tablee.envs._episodes import Episodes

    return Episodes(rules_of(game).setup(players, options), render_mode, reward, features)


def _require(extra: str, package: str) -> None:
    if find_spec(package) is None:
        raise ImportError(Refusal("missing_extra", extra=extra).message())
