"""The requests and replies about alerts."""

from typing import Annotated

from pydantic import ConfigDict, Field
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from tablee.server.wire.bodies import Body, Secret
from tablee.server.wire.terms import ChannelState, Service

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


class ChannelIn(Body):
    service: Service
    address: Endpoint


class ConfirmationIn(Body):
    code: Secret


class ChannelOut(TypedDict):
    id: str
    service: Service
    label: str
    state: ChannelState


class ChannelsOut(TypedDict):
    services: list[Service]
    channels: list[ChannelOut]
