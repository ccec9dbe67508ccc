"""The OpenAPI document, without a database: `python -m tablee.server.openapi` prints it."""

import json

from pydantic import TypeAdapter

from tablee.core.data import Data
from tablee.server.wire import bodies, replies


def openapi_document() -> Data:
    models = [
        (name, "validation", TypeAdapter(model))
        for module in (bodies, replies)
        for name, model in vars(module).items()
        if isinstance(model, type) and model.__module__ == module.__name__
    ]
    _, schemas = TypeAdapter.json_schemas(models, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tablée", "version": "1"},
        "paths": {},
        "components": {"schemas": schemas["$defs"]},
    }


if __name__ == "__main__":
    print(json.dumps(openapi_document(), indent=2))
