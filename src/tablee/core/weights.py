"""An evaluation's weights, which a game keeps by name in `bot/weights.toml`."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files


def read_weights(game: str, features: Sequence[str]) -> dict[str, float]:
    """In the order of `features`. The name `leads.later` stands for `later` in the row `leads`."""
    rows = tomllib.loads(
        files(f"tablee.games.{game}.bot").joinpath("weights.toml").read_text("utf-8")
    )
    split = (feature.partition(".") for feature in features)
    return {f"{row}{dot}{part}": rows[row][part] if part else rows[row] for row, dot, part in split}


def write_weights(weights: dict[str, float]) -> str:
    rows: dict[str, dict[str, float]] = {}
    for feature, weight in weights.items():
        row, _, part = feature.partition(".")
        rows.setdefault(row, {})[part] = weight
    lines = []
    for row, parts in rows.items():
        listed = ", ".join(f"{part} = {weight}" for part, weight in parts.items())
        lines.append(f"{row} = {parts['']}\n" if "" in parts else f"{row} = {{ {listed} }}\n")
    return "".join(lines)
