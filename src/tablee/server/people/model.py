"""A person, as one of their devices shows them."""

from typing import NamedTuple

from tablee.server.table.model import Person
from tablee.server.table.secrets import new_secret

# It tells a person's token from a seat's, which needs no search among people.
_PREFIX = "p-"


class Visitor(NamedTuple):
    person: Person
    # The digest of this device's token, and when it last came home.
    device: str
    seen_at: float
    # The proof of the server's password that the person has given, if any.
    admission: str | None


class Device(NamedTuple):
    digest: str
    label: str
    seen_at: float


def new_token() -> str:
    return _PREFIX + new_secret()


def is_personal(token: str) -> bool:
    return token.startswith(_PREFIX)


def label_of(user_agent: str) -> str:
    """Such as “Firefox, Android”. Slow the first time, so not for the event loop."""
    from ua_parser import parse_os, parse_user_agent

    found = (parse_user_agent(user_agent[:300]), parse_os(user_agent[:300]))
    return ", ".join(part.family for part in found if part)
