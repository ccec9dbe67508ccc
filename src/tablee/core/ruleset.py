"""A game, as the registry knows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tablee.core.data import Data
from tablee.core.encoding import Encoding
from tablee.core.errors import BadSetup, quote, quote_value
from tablee.core.options import whole, within_limits
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.core.tactics import Tactics


@dataclass(frozen=True)
class Ruleset:
    name: str
    players: range
    # Raised by any fix that changes legality or scores. Engines keep the old branch for old games.
    version: int
    # Every option's default, for a number of players.
    defaults: Callable[[int], Data]
    # Checks every option, raising BadSetup, and returns them in their JSON form.
    check: Callable[[int, Data], Data]
    start: Callable[[Setup], State]
    tactics: Tactics
    encoding: Callable[[Setup], Encoding]
    # Options that bring more pieces. A record names one only when it is on.
    additions: tuple[str, ...] = ()
    # The options without which a number of players is refused.
    needs: Mapping[int, Data] = field(default_factory=dict)
    _usual_origins: dict[int, State] = field(default_factory=dict, init=False, compare=False)

    def origin(self, players: object, options: object) -> State:
        """The first position, to be copied and never changed. Raises BadSetup."""
        if options is not None:
            return self.start(self.setup(players, options))
        # Checking the defaults and laying out the table take a third of a game of Aztec.
        seats = self.players[0] if players is None else whole(players)
        if seats is None or seats not in self._usual_origins:
            origin = self.start(self.setup(players))
            return self._usual_origins.setdefault(origin.players, origin)
        return self._usual_origins[seats]

    def setup(self, players: object, options: object = None, version: int | None = None) -> Setup:
        """For the smallest table if `players` is None. A record gives its `version`.

        Raises BadSetup.
        """
        try:
            seats = self._seats(players)
            given = self._over_defaults(seats, options)
            checked = self.check(seats, given if version is None else within_limits(given))
        except BadSetup as refusal:
            refusal.game = self.name
            raise
        version = self.version if version is None else version
        return Setup(self.name, version, seats, checked, self.additions)

    def _seats(self, players: object) -> int:
        seats = self.players[0] if players is None else whole(players)
        if seats is None or seats not in self.players:
            raise BadSetup(
                "bad_players",
                players=quote_value(players),
                least=self.players[0],
                most=self.players[-1],
            )
        return seats

    def _over_defaults(self, players: int, options: object) -> Data:
        defaults = self.defaults(players)
        if options is None:
            return defaults
        if not isinstance(options, Mapping):
            raise BadSetup("options_not_a_mapping", options=quote_value(options))
        for option in options:
            if option not in defaults:
                raise BadSetup("unknown_option", option=quote(option), allowed=list(defaults))
        return {**defaults, **options}
