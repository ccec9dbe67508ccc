"""OpenSpiel's kinds of observation. What is public is what a spectator sees."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyspiel

from tablee.core.encoding import Encoding
from tablee.core.game import Game, state_of, steps_of
from tablee.core.seats import SPECTATOR
from tablee.envs._numbers import observe


@dataclass
class Memories:
    """Lines of text, by viewer. It holds those from before a resampled game, which has no past."""

    past_events: dict[int, list[str]] = field(default_factory=dict)
    past_moves: dict[int, list[str]] = field(default_factory=dict)

    def events(self, game: Game, viewer: int) -> list[str]:
        log = game.log(None if viewer == SPECTATOR else viewer)
        past = self.past_events.get(viewer, self.past_events.get(SPECTATOR, []))
        return past + [json.dumps(event) for event in log]

    def private_events(self, game: Game, seat: int) -> list[str]:
        public = Counter(self.events(game, SPECTATOR))
        private = []
        for event in self.events(game, seat):
            public[event] -= 1
            if public[event] < 0:
                private.append(event)
        return private

    def moves(self, game: Game, viewer: int) -> list[str]:
        made = [move.text for seat, move in steps_of(game) if seat == viewer]
        return self.past_moves.get(viewer, []) + made

    def kept_by(self, game: Game, seat: int) -> "Memories":
        """Rivals' memories would give their real secrets away, so they keep only what is public."""
        events = {viewer: self.events(game, viewer) for viewer in (seat, SPECTATOR)}
        return Memories(events, {seat: self.moves(game, seat)})


class Observer:
    """A string for every `IIGObservationType`, and a tensor for public ones without recall."""

    def __init__(self, encoding: Encoding, players: int, kind: Any) -> None:
        self._encoding = encoding
        self._players = players
        self._public: bool = kind.public_info
        self._recall: bool = kind.perfect_recall
        self._private = kind.private_info
        rows = len(self._viewers(0))
        has_tensor = self._public and not self._recall
        self.tensor = np.zeros(rows * encoding.size, np.float32) if has_tensor else None
        shape = (rows, encoding.size) if rows > 1 else (encoding.size,)
        self.dict = {} if self.tensor is None else {"observation": self.tensor.reshape(shape)}

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is not None:
            views = map(state_of(state.game).lean_view, self._viewers(player))
            self.tensor[:] = np.concatenate([observe(self._encoding, view) for view in views])

    def string_from(self, state: Any, player: int) -> str:
        tell = self._all_known if self._public else self._secrets
        parts = ["\n".join(tell(state.game, state.memories, who)) for who in self._viewers(player)]
        return "\n\n".join(parts) if any(parts) else ""

    def _viewers(self, player: int) -> list[int]:
        if self._private == pyspiel.PrivateInfoType.NONE:
            return [SPECTATOR]
        if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return list(range(self._players))
        return [player]

    def _all_known(self, game: Game, memories: Memories, viewer: int) -> Iterator[str]:
        if self._recall:
            yield from memories.events(game, viewer)
            yield from memories.moves(game, viewer)
        yield json.dumps(state_of(game).lean_view(viewer))

    def _secrets(self, game: Game, memories: Memories, viewer: int) -> Iterator[str]:
        if self._recall:
            yield from memories.private_events(game, viewer)
            yield from memories.moves(game, viewer)
        state = state_of(game)
        own = {**state.lean_view(viewer), "seat": None}
        secrets = dict(_beyond(state.lean_view(SPECTATOR), own, ""))
        if secrets:
            yield json.dumps(secrets)


def _beyond(public: object, own: object, path: str) -> Iterator[tuple[str, object]]:
    """The values of a seat's view that a spectator's lacks, each under its JSON pointer."""
    if own == public:
        return
    if isinstance(own, dict) and isinstance(public, dict):
        for key, value in own.items():
            yield from _beyond(public.get(key), value, f"{path}/{key}")
    elif isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        for index, value in enumerate(own):
            yield from _beyond(public[index], value, f"{path}/{index}")
    else:
        yield path, own
