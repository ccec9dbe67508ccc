"""Web Push: the server's key, which services it will post to, and posting."""

import asyncio
import json
import logging
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tablee.core.words import words_for
from tablee.server.errors import WORDS, Refused
from tablee.server.settings import Settings
from tablee.server.store import site
from tablee.server.store.threads import Store
from tablee.server.table.model import Player, Sheet, Subscription

logger = logging.getLogger(__name__)

# Stricter than any URL parser, so that none can read another host into it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9._~:/?&=%+-]*")
_BROWSERS_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|"
    r"([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
_CURVE = ec.SECP256R1()
_AUTH_BYTES = 16
_TIMEOUT_SECONDS = 10
_LIFETIME_SECONDS = 24 * 3600
_GONE = (404, 410)


class Pusher:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.public_key = ""
        self._private_key = ""
        self._store = store
        self._contact = settings.push_contact
        listed = (settings.push_services or "").split(",")
        self._other_services = {origin.strip().rstrip("/").lower() for origin in listed}
        self._threads = ThreadPoolExecutor(4, "push")

    async def load_key(self) -> None:
        candidate = ec.generate_private_key(_CURVE).private_numbers().private_value
        self._private_key = await self._store.write(site.push_key, _encode(candidate.to_bytes(32)))
        key = ec.derive_private_key(int.from_bytes(_decode(self._private_key)), _CURVE)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = _encode(point)

    def check(self, subscription: Subscription) -> None:
        if not self._may_post_to(subscription.endpoint):
            raise Refused("bad_push_service")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decode(subscription.p256dh))
            usable = len(_decode(subscription.auth)) == _AUTH_BYTES
        except ValueError:
            usable = False
        if not usable:
            raise Refused("bad_push_keys")

    async def alert(self, sheet: Sheet, player: Player) -> list[Subscription]:
        """Tells each of the player's devices that it is their turn. Returns those that are gone."""
        loop = asyncio.get_running_loop()
        return [
            subscription
            for subscription in player.subscriptions
            if not await loop.run_in_executor(self._threads, self._post, subscription, sheet)
        ]

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _may_post_to(self, endpoint: str) -> bool:
        address = _ENDPOINT.fullmatch(endpoint)
        if address is None:
            return False
        return address[1] in self._other_services or bool(_BROWSERS_SERVICES.fullmatch(address[1]))

    def _post(self, subscription: Subscription, sheet: Sheet) -> bool:
        """False if the subscription is of no more use."""
        # These take tens of megabytes, and many servers never push.
        from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]
        from requests import RequestException, Session

        if not self._may_post_to(subscription.endpoint):
            return False
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        try:
            with Session() as session:
                session.max_redirects = 0
                webpush(
                    {"endpoint": subscription.endpoint, "keys": keys},
                    _notification(sheet, subscription.language),
                    vapid_private_key=self._private_key,
                    vapid_claims={"sub": self._contact},  # Anew each time: it gets written into.
                    timeout=_TIMEOUT_SECONDS,
                    ttl=int(sheet.move_seconds or _LIFETIME_SECONDS),
                    requests_session=session,
                )
        except WebPushException as refusal:
            status = getattr(refusal.response, "status_code", None)
            logger.info("A push service answered %s", status)
            return status not in _GONE
        except RequestException as error:
            # Only its kind: its text holds the endpoint, which is a secret.
            logger.warning("A push service could not be reached (%s)", type(error).__name__)
        return True


def _notification(sheet: Sheet, language: str) -> str:
    words = words_for(language, WORDS)
    people = ", ".join(player.name for player in sheet.players)
    body = words.say("push-body", players=people)
    return json.dumps({"title": words.say("push-title"), "body": body, "table": sheet.id})


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
