"""How much one address or one seat may ask for. Each node counts for itself."""

import math
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import TTLCache
from starlette.requests import HTTPConnection

from tablee.server.errors import Refused
from tablee.server.settings import Settings

_MOST_COUNTED = 20_000
_MINUTE = 60
_HOUR = 3600


class Allowance:
    """At most so many uses by each key within any stretch of so many seconds."""

    def __init__(self, code: str, most: int, seconds: float, wall: Callable[[], float]) -> None:
        self._code = code
        self._most = most
        self._seconds = seconds
        self._wall = wall
        self._uses = TTLCache[Hashable, deque[float]](_MOST_COUNTED, seconds, wall)

    @contextmanager
    def use(self, key: Hashable) -> Iterator[None]:
        """Counts a use, unless the block raises."""
        self.check(key)
        uses = self.count(key)
        try:
            yield
        except BaseException:
            if uses:
                uses.pop()
            raise

    @contextmanager
    def attempt(self, key: Hashable) -> Iterator[None]:
        """Counts a use unless the block ends well, and meanwhile too: guesses come in bursts."""
        self.check(key)
        uses = self.count(key)
        yield
        if uses:
            uses.pop()

    def check(self, key: Hashable) -> None:
        uses = self._uses.get(key, deque())
        start = self._wall() - self._seconds
        while uses and uses[0] <= start:
            uses.popleft()
        if len(uses) >= self._most:
            raise Refused(self._code, most=self._most, seconds=math.ceil(uses[0] - start))

    def count(self, key: Hashable) -> deque[float]:
        uses = self._uses[key] = self._uses.get(key, deque())
        uses.append(self._wall())
        return uses


class Limits:
    def __init__(self, settings: Settings, wall: Callable[[], float]) -> None:
        self.tables = Allowance("too_many_tables", settings.tables_per_hour, _HOUR, wall)
        self.reviews = Allowance("too_many_reviews", settings.reviews_per_hour, _HOUR, wall)
        self.analyses = Allowance("too_many_analyses", settings.analyses_per_minute, _MINUTE, wall)
        self.variations = Allowance(
            "too_many_variations", settings.variations_per_minute, _MINUTE, wall
        )
        self.chat = Allowance("too_many_messages", settings.chats_per_minute, _MINUTE, wall)
        self.hints = Allowance("too_many_hints", settings.hints_per_minute, _MINUTE, wall)
        self.guesses = Allowance("too_many_guesses", settings.guesses_per_minute, _MINUTE, wall)
        self.names = Allowance("too_many_tries", settings.guesses_per_name, 10 * _MINUTE, wall)
        self.accounts = Allowance("too_many_people", settings.people_per_hour, _HOUR, wall)
        self.tests = Allowance("too_many_tests", settings.tests_per_hour, _HOUR, wall)
        self.open_sockets = 0
        self._sockets: Counter[str] = Counter()
        self._settings = settings

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        for count, most in (
            (self.open_sockets, self._settings.max_sockets),
            (self._sockets[address], self._settings.sockets_per_address),
        ):
            if count >= most:
                raise Refused("too_many_sockets", most=most)
        self.open_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """Who is asking. A household has a whole /64 of IPv6, which counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
