"""Web Push (RFC 8030): which services the server will post to, and posting."""

import asyncio
import json
import logging
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz

from cachetools import LRUCache
from cryptography.hazmat.primitives.asymmetric import ec

from tablee.core.data import Data
from tablee.server.errors import Refused
from tablee.server.services.vapid import CURVE, Identity, decode
from tablee.server.settings import Settings
from tablee.server.store import site
from tablee.server.store.threads import Store
from tablee.server.table.alerts import Outcome
from tablee.server.table.model import Subscription
from tablee.server.table.secrets import digest

logger = logging.getLogger(__name__)

# Stricter than any URL parser, so that none can read another host into it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9._~:/?&=%+-]*")
_BROWSERS_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|"
    r"([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
_AUTH_BYTES = 16
_TIMEOUT_SECONDS = 10
_DAY = 24 * 3600
_GONE = (404, 410)
# Microsoft's service says 406 where the others say 429.
_BUSY = (406, 408, 429)
_MOST_PAUSED = 10_000


class Pusher:
    def __init__(
        self, store: Store, settings: Settings, wall: Callable[[], float] = time.time
    ) -> None:
        self.public_key = ""
        self._store = store
        self._wall = wall
        self._identity = Identity(settings.push_contact)
        self._other_services = settings.listed_services
        self._threads = ThreadPoolExecutor(4, "push")
        # By endpoint, the end of a wait that its service asked for. It binds every table.
        self._paused_until = LRUCache[str, float](_MOST_PAUSED)

    async def load_key(self) -> None:
        candidate = self._identity.private_key
        self._identity.adopt(await self._store.write(site.lasting_key, "push_key", candidate))
        self.public_key = self._identity.public_key

    def check(self, subscription: Subscription) -> None:
        if self._service_of(subscription.endpoint) is None:
            raise Refused("bad_push_service")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decode(subscription.p256dh))
            usable = len(decode(subscription.auth)) == _AUTH_BYTES
        except ValueError:
            usable = False
        if not usable:
            raise Refused("bad_push_keys")

    async def push(self, device: Subscription, shown: Data, seconds: float | None) -> Outcome:
        """`shown` is worth delivering for so many seconds, or else for a day."""
        wait = self._paused_until.get(device.endpoint, 0) - self._wall()
        if wait > 0:
            return Outcome(digest(device.endpoint), retry_after=wait)
        lifetime = _DAY if seconds is None else max(1, round(seconds))
        loop = asyncio.get_running_loop()
        outcome = await loop.run_in_executor(self._threads, self._post, device, shown, lifetime)
        if outcome.retry_after:
            self._paused_until[device.endpoint] = self._wall() + outcome.retry_after
        return outcome

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _service_of(self, endpoint: str) -> str | None:
        """Its origin, if the server may post there."""
        address = _ENDPOINT.fullmatch(endpoint)
        if address is None:
            return None
        origin = address[1]
        if origin not in self._other_services and not _BROWSERS_SERVICES.fullmatch(origin):
            return None
        return origin.removesuffix(":443" if origin.startswith("https:") else ":80")

    def _post(self, device: Subscription, shown: Data, lifetime: int) -> Outcome:
        # These take tens of megabytes, and many servers never push.
        from pywebpush import WebPusher  # type: ignore[import-untyped]
        from requests import RequestException, post

        service = self._service_of(device.endpoint)
        if service is None:
            return Outcome(digest(device.endpoint), gone=True)
        keys = {"p256dh": device.p256dh, "auth": device.auth}
        browser = WebPusher({"endpoint": device.endpoint, "keys": keys})
        sealed = browser.encode(json.dumps(shown, ensure_ascii=False).encode())["body"]
        headers = {
            "Authorization": self._identity.authorization(service),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(lifetime),
            "Urgency": "high",  # Otherwise a sleeping phone may hold it back past the turn.
            "Topic": digest(shown["table"] or ""),  # It replaces this table's undelivered alerts.
        }
        try:
            reply = post(
                device.endpoint,
                sealed,
                headers=headers,
                timeout=_TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        except RequestException as error:
            # Only its kind: its text holds the endpoint, which is a secret.
            logger.warning("%s could not be reached (%s)", service, type(error).__name__)
            return Outcome(digest(device.endpoint), retry_after=0)
        status = reply.status_code
        if status >= 300 and status not in _GONE:
            logger.warning("%s answered a push with %d", service, status)
        if status in _BUSY or status >= 500:
            return Outcome(
                digest(device.endpoint),
                retry_after=self._wait_in(reply.headers.get("Retry-After", "")),
            )
        return Outcome(digest(device.endpoint), status < 300, gone=status in _GONE)

    def _wait_in(self, retry_after: str) -> float:
        """The header holds seconds or a date."""
        wait = 0.0
        with suppress(ValueError, OverflowError):
            date = parsedate_tz(retry_after)
            wait = mktime_tz(date) - self._wall() if date else int(retry_after)
        return min(max(wait, 0), _DAY)
