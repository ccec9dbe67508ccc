"""Where a person is alerted, and which addresses the server agrees to call."""

import json
import re
import string
from collections.abc import Collection
from dataclasses import asdict
from typing import NamedTuple

from tablee.server.errors import Refused
from tablee.server.table.model import Subscription
from tablee.server.table.secrets import digest
from tablee.server.wire.terms import ChannelState, Service

NTFY = "https://ntfy.sh"

# Of an address, only these parts are ever used. So a player names no host, and no option.
_SHAPES: dict[Service, str] = {
    "ntfy": r"(?:(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/|ntfy\.sh/)?([\w-]{1,64})/?",
    "discord": r"https://(?:\w+\.)?discord(?:app)?\.com/api/webhooks/([0-9]{1,30})/([\w-]{1,200})/?",
    "slack": r"https://hooks\.slack\.com/services/(\w{1,30})/(\w{1,30})/(\w{1,60})/?",
    "telegram": r"(?:bot)?([0-9]{1,20}:[\w-]{1,100})[/ ]+(-?[0-9]{1,20})",
    "mail": r"([\w+'-][\w.+'-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24})",
}
# The full-width twins of the signs that make mentions, markup and links.
_HARMLESS = {ord(sign): ord(sign) + 0xFEE0 for sign in string.punctuation if sign not in "'-"}


class Channel(NamedTuple):
    id: str
    service: Service
    # A secret, which is never shown again.
    address: str
    label: str
    language: str
    state: ChannelState = "ready"


class Alert(NamedTuple):
    """`kind` names its words: `alert-<kind>-title` and `alert-<kind>-body`, which take `names`."""

    kind: str
    table: str | None = None
    names: tuple[str, ...] = ()
    # For how long it is worth delivering, if not for a day.
    seconds: float | None = None


def push_channel(subscription: Subscription) -> Channel:
    address = json.dumps(asdict(subscription))
    return Channel(digest(subscription.endpoint), "push", address, "", subscription.language)


def subscription_of(channel: Channel) -> Subscription:
    return Subscription(**json.loads(channel.address))


def new_channel(
    person: str, service: Service, typed: str, language: str, origins: Collection[str]
) -> Channel:
    """`origins` are the ntfy servers that the owner has listed."""
    address = typed.strip()
    parts = parts_of(service, address, origins)
    # A chat's number, or how a webhook's ends, is enough to tell two apart.
    label = parts[-1] if service in ("ntfy", "telegram", "mail") else f"…{parts[0][-4:]}"
    state: ChannelState = "unconfirmed" if service == "mail" else "ready"
    # An address that is given again is the same channel, so no wait alerts it twice.
    return Channel(
        digest(f"{person} {service} {address}"), service, address, label, language, state
    )


def parts_of(service: Service, address: str, origins: Collection[str]) -> tuple[str, ...]:
    found = service in _SHAPES and re.fullmatch(_SHAPES[service], address, re.ASCII | re.IGNORECASE)
    if not found:
        raise Refused("bad_address", service=service)
    if service != "ntfy":
        return found.groups()
    origin = (found[1] or NTFY).lower()
    if origin != NTFY and origin not in origins:
        raise Refused("unlisted_service")
    return origin, found[2]


def as_text(name: str) -> str:
    """A name in which no chat service finds a mention, markup or a link."""
    return name.translate(_HARMLESS)
