"""What a seat hopes to draw. Wishes that want the same tile cannot all come true."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.games.carcassonne.bot.manner import FOLLOWER
from tablee.games.carcassonne.bot.odds import Odds
from tablee.games.carcassonne.bot.region import Contact, Region, followers_of
from tablee.games.carcassonne.bot.table import Table
from tablee.games.carcassonne.rules.faces import CITY, FIELD, face_of
from tablee.games.carcassonne.rules.shapes import MODELS

MONASTERIES: Final[i64] = sum(
    [1 << shape for shape, tile in enumerate(MODELS) if face_of(tile, 0).has_monastery]
)
_MOST: Final = 10
_NO_GAINS: Final = vec[float]([0.0] * (_MOST + 1))
_NO_SHAPES: Final = vec[i64]([0] * (_MOST + 1))


@final
@mypyc_attr(acyclic=True)
class Unclaimed:
    """The best of what lies open to whoever draws the right tile, and the shapes that it takes."""

    def __init__(self) -> None:
        self.city = self.field = self.second_field = self.ending = 0.0
        self.city_shapes: i64 = 0
        self.field_shapes: i64 = 0
        self.ending_shapes: i64 = 0
        # Over all of them, times the chance of drawing such a shape next.
        self.cities = self.roads = self.endings = 0.0

    def add(self, region: Region, odds: Odds) -> None:
        worth = region.worth()
        if region.feature == FIELD:
            self.second_field = max(self.second_field, min(worth, self.field))
            if worth > self.field:
                self.field, self.field_shapes = worth, region.growing
            return
        if region.feature == CITY:
            self.cities += worth * odds.next(region.growing)
            if worth > self.city:
                self.city, self.city_shapes = worth, region.growing
        else:
            self.roads += (worth - 1.0) * odds.next(region.growing)
        if region.ending != 0:
            self.endings += region.finished * odds.next(region.ending)
            if region.finished > self.ending:
                self.ending, self.ending_shapes = region.finished, 0
            self.ending_shapes |= region.ending if region.finished == self.ending else 0


@final
@mypyc_attr(acyclic=True)
class Wishes:
    def __init__(self) -> None:
        # Best first.
        self._gains: Final = _NO_GAINS[:]
        self._shapes: Final = _NO_SHAPES[:]
        self._count: i64 = 0
        # From the next tile: put to its best use, and if it could serve every use.
        self.best = self.every = 0.0
        self.useful = 0.0
        # Its followers on the board, times how soon they should be back, the chance that the next
        # tile brings them back, and the chance that none ever does.
        self.returning = self.returning_next = self.stranded = 0.0

    def gather(
        self,
        table: Table,
        odds: Odds,
        seat: i64,
        held: vec[Region],
        contacts: vec[Contact],
        free: Unclaimed,
    ) -> None:
        self._count = 0
        self.returning = self.returning_next = self.stranded = 0.0
        follower = FOLLOWER * table.early
        for region in held:
            if region.feature != FIELD:
                self._for_region(odds, seat, region, follower, 1.0 / float(table.players - 1))
        for contact in contacts:
            if contact.victors != 0:
                advantage = contact.advantage(seat, table.players)
                self._wish(advantage * (1.0 - contact.speed), contact.joining)
                self._wish(-advantage * contact.speed, contact.parting | contact.severing)
        if table.supply(seat) > 0:
            self._wish(free.ending, free.ending_shapes)
            self._wish(free.city + 1.0 - follower / 2.0, free.city_shapes)
            self._wish(free.field - 1.5 * follower, free.field_shapes)
            self._wish(5.0 - follower / 2.0, MONASTERIES)
        self._add_up(odds)

    def _for_region(
        self, odds: Odds, seat: i64, region: Region, follower: float, spite: float
    ) -> None:
        heads = float(followers_of(region.forces, seat))
        prize = region.finished - region.points
        if heads > 0.0:
            self.returning += heads * region.speed
            self.returning_next += heads * odds.next(region.ending)
            self.stranded += heads * (1.0 - region.chance)
        if region.holders == 1 << seat:
            self._wish(1.0 + (prize + follower * heads) * (1.0 - region.speed), region.ending)
            self._wish(1.5 if region.feature == CITY else 1.0, region.growing)
        elif not region.is_held_by(seat):
            hopes = spite * (prize + follower) * region.speed
            self._wish(hopes, region.dooming)
            self._wish(0.4 * hopes, region.hindering)

    def _wish(self, gain: float, shapes: i64) -> None:
        if gain <= 0.0 or shapes == 0:
            return
        at = self._count
        while at > 0 and self._gains[at - 1] < gain:
            self._gains[at], self._shapes[at] = self._gains[at - 1], self._shapes[at - 1]
            at -= 1
        self._gains[at], self._shapes[at] = gain, shapes
        self._count = min(self._count + 1, i64(_MOST))

    def _add_up(self, odds: Odds) -> None:
        self.best = self.every = self.useful = 0.0
        taken: i64 = 0
        for index in range(self._count):
            gain, shapes = self._gains[index], self._shapes[index]
            left = odds.next(shapes & ~taken)
            self.best += gain * left
            self.every += gain * odds.next(shapes)
            self.useful += left
            taken |= shapes
