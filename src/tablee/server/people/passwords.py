"""Members' passwords. Hashing is slow on purpose, so none of this is for the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from tablee.server.errors import Refused

SHORTEST = 8
LONGEST = 1000

# Argon2id, at the cost that OWASP advises, which a small computer can afford.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refused("weak_password", least=SHORTEST, most=LONGEST)
    return _HASHER.hash(_as_bytes(password))


def is_right(password: str, stored: str | None) -> bool:
    """Takes as long without a stored one, so that the wait does not tell who is a member."""
    if stored is None:
        _HASHER.hash(_as_bytes(password))
        return False
    try:
        return _HASHER.verify(stored, _as_bytes(password))
    except VerificationError:
        return False


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
