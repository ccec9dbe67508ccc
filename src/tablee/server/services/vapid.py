"""How the server tells push services who it is (RFC 8292)."""

import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tablee.core.errors import quote
from tablee.server.errors import CannotRun

CURVE = ec.SECP256R1()

_CONTACT = re.compile(r"mailto:[^\s<>@]+@[^\s<>@]+|https://[^\s/]+\S*")
# Services refuse a token that lasts over a day, and ask that each be used again.
_LIFETIME_SECONDS = 12 * 3600
_RENEWAL_SECONDS = 11 * 3600
_MOST_SERVICES = 256


class Identity:
    def __init__(self, contact: str) -> None:
        """Raises CannotRun."""
        if not _CONTACT.fullmatch(contact):
            raise CannotRun(
                "--push-contact is like mailto:you@example.org or https://example.org/contact, "
                f"not “{quote(contact)}”."
            )
        self._contact = contact
        self._key = ec.generate_private_key(CURVE)
        self._signing = threading.Lock()
        self._tokens: dict[str, tuple[float, str]] = {}

    @property
    def private_key(self) -> str:
        return encode(self._key.private_numbers().private_value.to_bytes(32))

    @property
    def public_key(self) -> str:
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return encode(point)

    def adopt(self, private_key: str) -> None:
        self._key = ec.derive_private_key(int.from_bytes(decode(private_key)), CURVE)

    def authorization(self, origin: str) -> str:
        """The header for the service at this origin."""
        from py_vapid import Vapid  # type: ignore[import-untyped]

        with self._signing:
            now = time.time()
            signed_at, header = self._tokens.get(origin, (0, ""))
            if not 0 <= now - signed_at < _RENEWAL_SECONDS:
                claims = {"aud": origin, "sub": self._contact, "exp": int(now) + _LIFETIME_SECONDS}
                # Its strict mode refuses a contact with a path, which the RFC allows.
                header = Vapid(self._key, {"no-strict": True}).sign(claims)["Authorization"]
                if len(self._tokens) >= _MOST_SERVICES:
                    self._tokens.clear()
                self._tokens[origin] = (now, header)
            return header


def encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
