"""Importing this registers each game with Gymnasium, as `tablee/Aztec-v1`: its rules' version."""

from typing import Any

import gymnasium

from tablee import envs
from tablee.games import NAMES, rules_of


def _vector(game: str, num_envs: int, **arguments: Any) -> Any:
    return envs.vector(game, num_envs, **arguments)


for _name in NAMES:
    gymnasium.register(
        f"tablee/{_name.title()}-v{rules_of(_name).version}",
        entry_point="tablee.envs:gym",
        vector_entry_point=f"{__name__}:_vector",
        kwargs={"game": _name},
    )
