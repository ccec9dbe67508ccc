"""The Gymnasium adapter for many games at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tablee.bots.levels import Bot
from tablee.core.errors import BadSetup, IllegalMove, Refusal
from tablee.core.game import Game
from tablee.core.options import between, one_of, whole
from tablee.envs._batch import Batch
from tablee.envs._episodes import Episodes
from tablee.envs._gym import rivals_of

_MOST_GAMES = 100_000
_Arrays = dict[str, Any]
_Flags = NDArray[np.bool_]


class LearnerVectorEnv(VectorEnv[_Arrays, Any, Any]):
    """Every step overwrites the last one's observations.

    An illegal action raises IllegalMove, and changes no game.
    """

    def __init__(
        self, episodes: Episodes, count: int, opponents: str | Bot, autoreset: str | AutoresetMode
    ) -> None:
        self.num_envs = count = between("count", count, 1, _MOST_GAMES)
        named = autoreset.value if isinstance(autoreset, AutoresetMode) else autoreset
        mode = AutoresetMode(one_of("autoreset_mode", named, ["NextStep", "SameStep"]))
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.single_observation_space = episodes.observation_space()
        self.single_action_space = episodes.action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

        make_rivals = partial(rivals_of, opponents)
        make_rivals(0)  # Refuses an unknown level now.
        encoding, features = episodes.encoding, episodes.features
        batch = Batch(episodes.origin, encoding, count, make_rivals, episodes.by_score, features)
        self._batch = batch
        self._players = episodes.origin.players
        self._same_step = mode is AutoresetMode.SAME_STEP
        self._seen: _Arrays = {
            "observation": np.frombuffer(batch.observations, np.uint8).reshape(count, -1),
            "action_mask": np.frombuffer(batch.masks, np.int8).reshape(count, -1),
        }
        if features:
            rows = np.frombuffer(batch.features, np.int8)
            self._seen["features"] = rows.reshape(count, -1, features)
        # False until a reset, and again if an opponent raised halfway through a step.
        self._ready = False

    @property
    def games(self) -> list[Game]:
        """The games under way, to read. They are the referee's: they hold every secret."""
        return [lane.game for lane in self._batch.lanes]

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[_Arrays, _Arrays]:
        """With one seed, game N takes that seed plus N."""
        seeds = self._seeds(seed)
        chosen = (options or {}).get("reset_mask")
        if chosen is not None:
            self._require_reset()
        self._ready = False
        for index, each in enumerate(seeds):
            if chosen is None or chosen[index]:
                self._batch.start(index, each)
        self._ready = True
        return self._seen.copy(), self._seats()

    def step(self, actions: Any) -> tuple[_Arrays, NDArray[np.float64], _Flags, _Flags, _Arrays]:
        self._require_reset()
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise IllegalMove("bad_actions", count=self.num_envs)
        indices = given.tolist()
        self._batch.check(indices)
        self._ready = False
        rewards, ended = self._batch.step(indices)
        over = np.zeros(self.num_envs, np.bool_)
        over[ended] = True
        ending = self._ending(ended, over) if ended else {}
        self._ready = True
        info = {**self._seats(), **ending}
        return self._seen.copy(), np.array(rewards), over, np.zeros_like(over), info

    def action_masks(self) -> _Flags:
        """The masks, under the name that maskable learners look for."""
        masks: _Flags = self._seen["action_mask"].astype(np.bool_)
        return masks

    def __getstate__(self) -> NoReturn:
        # A copy's arrays would no longer be those into which its games write.
        raise TypeError("A vector environment cannot be copied or pickled. Make another one.")

    def _require_reset(self) -> None:
        if not self._ready:
            raise Refusal("reset_first")

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if (first := whole(seed)) is not None:
            return list(range(first, first + self.num_envs))
        if np.shape(seed) != (self.num_envs,):
            raise BadSetup("bad_seeds", count=self.num_envs)
        return list(seed)

    def _seats(self) -> _Arrays:
        return {"seat": np.array(self._batch.seats()), "_seat": np.ones(self.num_envs, np.bool_)}

    def _ending(self, ended: list[int], over: _Flags) -> _Arrays:
        """What `info` tells of the games that ended, laid out as Gymnasium's own vectors do."""
        lanes = self._batch.lanes
        scores = np.zeros((self.num_envs, self._players), np.int64)
        scores[ended] = [lanes[index].game.scores for index in ended]
        info = {"scores": scores, "_scores": over.copy()}
        if not self._same_step:
            return info
        info |= {"seat": np.array(self._batch.seats()) * over, "_seat": over.copy()}
        last = np.full(self.num_envs, None, object)
        for index in ended:
            last[index] = {key: rows[index].copy() for key, rows in self._seen.items()}
            self._batch.start(index, None)
        marks = {"_final_obs": over.copy(), "_final_info": over.copy()}
        return {"final_obs": last, "final_info": info, **marks}
