"""Writing a record. `docs/records.md` defines the format."""

import json
from collections.abc import Iterable

from tablee.core.seats import CHANCE
from tablee.core.setup import Setup

FORMAT_NAME = "tablee-record"
FORMAT_VERSION = 1
CHANCE_NAME = "chance"


def write_record(setup: Setup, steps: Iterable[tuple[int, str]]) -> str:
    lines = [
        f"{FORMAT_NAME} {FORMAT_VERSION}",
        f"game {setup.game}",
        f"rules {setup.version}",
        f"players {setup.players}",
        # Defaults are written too, so that a record outlives a change of default.
        *(
            f"option {name} {json.dumps(value)}"
            for name, value in setup.options.items()
            if value or name not in setup.additions
        ),
        "",
        *(f"{CHANCE_NAME if seat == CHANCE else seat} {move}" for seat, move in steps),
    ]
    return "\n".join(lines) + "\n"
