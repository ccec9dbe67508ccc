"""The bodies of requests about alerts."""

from typing import Annotated

from pydantic import ConfigDict, Field

from tablee.server.wire.bodies import Body, Secret

Endpoint = Annotated[str, Field(max_length=2000)]


class PushKeys(Body):
    p256dh: Secret
    auth: Secret


class PushIn(Body):
    # Browsers add fields of their own to a subscription.
    model_config = ConfigDict(extra="ignore")

    endpoint: Endpoint
    keys: PushKeys
    language: Annotated[str, Field(max_length=35)] | None = None
    replaces: Endpoint | None = None


class PushOffIn(Body):
    endpoint: Endpoint
