"""Ids, invites, tokens and prompt ids: all unguessable, and safe in a link or a shell."""

import os
import re
from hashlib import sha256
from hmac import compare_digest

_SHAPE = re.compile("[a-z2-7]{24}")
# By byte, so that each of the 32 is as likely.
_LETTERS = b"abcdefghijklmnopqrstuvwxyz234567" * 8
_SHOWN_IN_LOGS = 6


def new_secret() -> str:
    return os.urandom(24).translate(_LETTERS).decode()


def well_formed(text: str) -> bool:
    return _SHAPE.fullmatch(text) is not None


def digest(token: str) -> str:
    """Tokens are long and random, so a plain hash protects them."""
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def matches(given: str, secret: str) -> bool:
    return compare_digest(digest(given), digest(secret))


def label(table_id: str) -> str:
    """Enough of an id for the owner to find the table, and too little to watch it."""
    return table_id[:_SHOWN_IN_LOGS]
