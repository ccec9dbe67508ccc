"""What a region is worth to the seat to play, in points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.games.carcassonne.bot.prospects import PER_CITY
from tablee.games.carcassonne.bot.region import Region, followers_of, force, most_in
from tablee.games.carcassonne.bot.table import Table
from tablee.games.carcassonne.rules.faces import CITY, FIELD
from tablee.games.carcassonne.rules.scoring import city_points, has_majority

_CITY_TILE: Final = float(city_points(1, 0, True, 0))


def per_tile(feature: i64) -> float:
    """In a completed feature."""
    return _CITY_TILE if feature == CITY else 1.0


def prize_of(feature: i64, points: float, finished: float, squares: i64) -> float:
    """What completing it would add, without the tiles that this would take."""
    return finished - points - 1.1 * per_tile(feature) * float(squares)


@final
@mypyc_attr(acyclic=True)
class Interests:
    def __init__(self, table: Table, held: vec[Region]) -> None:
        self.early: Final = table.early
        self.seat: Final = table.to_play
        self.players: Final = table.players
        # The forces of one follower of its own, and what putting one costs.
        self.own: Final = force(table.to_play, 1)
        self.supply: Final = table.supply(table.to_play)
        self.fee: Final = table.early * (4.0 + 6.75 / float(max(self.supply, i64(1))))
        self._held: Final = held
        self._spite: Final = 1.0 / float(table.players - 1)
        # By seat, what it is worth to this one that a follower comes back.
        self._heads: Final = vec[float]([0.0] * table.players)
        for seat in range(table.players):
            head = table.early * (4.5 + 8.8 / float(table.supply(seat) + 1))
            self._heads[seat] = head if seat == table.to_play else -self._spite * head

    def share(self, forces: i64) -> float:
        """Of each point there."""
        share, most = 0.0, most_in(forces)
        for seat in range(self.players if forces != 0 else 0):
            if has_majority(followers_of(forces, seat), most):
                share += 1.0 if seat == self.seat else -self._spite
        return share

    def hopes(self, forces: i64, prize: float, cities: i64) -> float:
        """From its completion: for its holders, for its followers, and for the farmers around."""
        hopes = 0.9 * self.share(forces) * prize
        for seat in range(self.players if forces != 0 else 0):
            hopes += self._heads[seat] * float(followers_of(forces, seat))
        if cities != 0:
            for field in self._held:
                if field.feature == FIELD and field.cities & cities != 0:
                    hopes += 0.6 * PER_CITY * self.share(field.forces)
        return hopes

    def completed(self, forces: i64, finished: float, cities: i64) -> float:
        return self.share(forces) * finished + self.hopes(forces, 0.0, cities)

    def open(self, forces: i64, points: float, prize: float, cities: i64, speed: float) -> float:
        value = self.hopes(forces, prize, cities) * speed * (0.3 + 0.5 * speed)
        if forces == 0:
            # What nobody holds goes to the next seat more often than not.
            return value - (0.35 * points + 0.25 * prize) * speed
        return value + 0.9 * self.share(forces) * points

    def joining(self, forces: i64, worth: float, other: Region) -> float:
        gain = self.share(forces + other.forces) * (worth + other.worth())
        return gain - self.share(forces) * worth - self.share(other.forces) * other.worth()
