"""The OpenAPI document, without a database: `python -m tablee.server.openapi` prints it."""

import json

from tablee.core.data import Data
from tablee.server.app import create_app


def openapi_document() -> Data:
    return create_app(None).openapi()


if __name__ == "__main__":
    print(json.dumps(openapi_document(), indent=2))
