"""The games for learning agents: PettingZoo, Gymnasium and OpenSpiel. Each loads on demand."""

from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING

from tablee.bots import Bot
from tablee.core.data import Data
from tablee.core.errors import Refusal
from tablee.core.move import Move
from tablee.games import rules_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tablee.envs._aec import TableEnv
    from tablee.envs._gym import LearnerEnv
    from tablee.envs._spiel import SpielGame

__all__ = ["actions", "aec", "gym", "observation", "spiel"]

_Options = Mapping[str, object] | None


def aec(
    game: str, players: int | None = None, options: _Options = None, render_mode: str | None = None
) -> "TableEnv":
    """A PettingZoo `AECEnv` with action masks."""
    _require("rl", "pettingzoo")
    from tablee.envs._aec import TableEnv

    return TableEnv(rules_of(game).setup(players, options), render_mode)


def gym(
    game: str,
    players: int | None = None,
    options: _Options = None,
    render_mode: str | None = None,
    opponents: str | Bot = "easy",
) -> "LearnerEnv":
    """A Gymnasium `Env`: one learner, in a random seat, against a level or a bot of your own."""
    _require("rl", "gymnasium")
    from tablee.envs._gym import LearnerEnv

    return LearnerEnv(rules_of(game).setup(players, options), render_mode, opponents)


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


def _require(extra: str, package: str) -> None:
    if find_spec(package) is None:
        raise ImportError(Refusal("missing_extra", extra=extra).message())
