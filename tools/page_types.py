"""Prints the JSON schemas of the wire types and of each game's view and events."""

import json
import sys
from importlib import import_module
from pathlib import Path

from pydantic import TypeAdapter

# The sources, and not an installed copy of them.
sys.path.insert(0, str(Path(__file__).parents[1] / "src"))

from tablee.core.views import BaseView
from tablee.games import NAMES
from tablee.server.http.app import openapi_document


def schemas_of(**types: object) -> dict[str, object]:
    wanted = [(name, "validation", TypeAdapter(each)) for name, each in types.items()]
    named, shared = TypeAdapter.json_schemas(wanted)
    return {name: schema for (name, _), schema in named.items()} | shared["$defs"]


def main() -> None:
    wire = openapi_document()["components"]["schemas"]
    modules = {"wire": wire, "core": schemas_of(BaseView=BaseView)}
    for name in NAMES:
        if not Path(sys.path[0], "tablee/games", name, "view").is_dir():
            continue
        view = import_module(f"tablee.games.{name}.view.types").View
        event = import_module(f"tablee.games.{name}.rules.events").Event
        modules[name] = schemas_of(View=view, Event=event)
    print(json.dumps(modules).replace("#/components/schemas/", "#/$defs/"))


if __name__ == "__main__":
    main()
