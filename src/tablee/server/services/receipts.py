"""Lets a request that makes something be sent again: its first reply is kept, and given again."""

from base64 import urlsafe_b64encode
from hashlib import sha512

import orjson
from cryptography.fernet import Fernet

from tablee.server.store import queries
from tablee.server.store.threads import Store


class AlreadyMade(Exception):
    def __init__(self, reply: bytes) -> None:
        self.reply = reply


class Receipt:
    """A reply may hold a token, so it is stored sealed, and only the same request opens it."""

    def __init__(self, key: str, path: str, caller: object, body: bytes) -> None:
        secret = sha512(orjson.dumps([key, path, caller]) + body).digest()
        self._id = secret[:16].hex()
        self._seal = Fernet(urlsafe_b64encode(secret[32:]))

    async def check_new(self, store: Store) -> None:
        if (sealed := await store.read(queries.sealed_reply, self._id)) is not None:
            raise AlreadyMade(self._seal.decrypt(sealed))

    def for_reply(self, reply: object) -> tuple[str, str]:
        return self._id, self._seal.encrypt(orjson.dumps(reply)).decode()
