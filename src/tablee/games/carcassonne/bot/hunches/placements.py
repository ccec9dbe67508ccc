"""A placement's hunch: what each segment does to the regions that it joins, and the best claim."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.bot.evaluation import Outlook
from tablee.games.carcassonne.bot.hunches.approaches import NO_DOOR, Approaches, edge_at
from tablee.games.carcassonne.bot.hunches.interests import Interests, per_tile, prize_of
from tablee.games.carcassonne.bot.prospects import PER_CITY, measured
from tablee.games.carcassonne.bot.region import Region
from tablee.games.carcassonne.bot.table import Table
from tablee.games.carcassonne.bot.threats import approach_to
from tablee.games.carcassonne.rules.faces import (
    CITY,
    FIELD,
    FREE,
    MONASTERY,
    OPEN_GAP,
    Face,
    Segment,
    need_of,
    with_need,
)
from tablee.games.carcassonne.rules.frontier import NO_SLOT
from tablee.games.carcassonne.rules.geometry import facing, opposite, touching
from tablee.games.carcassonne.rules.position import Position

# More than there are regions on a board.
_ZEROS: Final = filled(0, 1024)


@final
@mypyc_attr(acyclic=True)
class Hunches:
    """For the seat to play. The outlook has surveyed and mustered the position."""

    def __init__(self, position: Position, outlook: Outlook) -> None:
        self._position: Final = position
        self._board: Final = position.board
        self._prospects: Final = outlook.prospects
        self._interests: Final = Interests(Table(position), outlook.held)
        self._near: Final = Approaches(position.board.frontier, outlook, self._interests)
        # The slot last asked about, its gap, and the gap beyond each of its sides.
        self._slot: i64 = NO_SLOT
        self._gap: i64 = OPEN_GAP
        self._beyond: Final = _ZEROS[:4]
        # How many faces have been tried, and by region, the latest to have met it.
        self._tried: i64 = 0
        self._met: Final = _ZEROS[: len(outlook.prospects.regions)]
        # For the face being tried: each city's bits and speed, and the best claim's gain.
        self._cities: Final = _ZEROS[:4]
        self._speeds: Final = vec[float]([0.0] * 4)
        self._claim = 0.0
        # For the segment being tried: whether it joins a follower, and its best door.
        self._taken = False
        self._door: i64 = NO_DOOR

    def of(self, slot: i64, face: Face) -> float:
        if slot != self._slot:
            self._go_to(slot)
        self._tried += 1
        self._claim = 0.0
        gain = self._near.filling[slot]
        for side in range(i64(4)):
            gain += self._near.showing[edge_at(slot, side, need_of(face.shows, side))]
        for place, segment in enumerate(face.segments):
            self._taken, self._door = False, NO_DOOR
            if segment.feature == FIELD:
                gain += self._field(segment)
            elif segment.feature == MONASTERY:
                self._monastery()
            elif segment.feature < FIELD:
                gain += self._city_or_road(segment, place)
        return gain + (self._claim if self._interests.supply > 0 else 0.0)

    def _go_to(self, slot: i64) -> None:
        frontier = self._board.frontier
        self._slot, self._gap = slot, frontier.gap(slot)
        for side in range(i64(4)):
            beyond = approach_to(frontier, slot, side)
            self._beyond[side] = OPEN_GAP if beyond == NO_SLOT else frontier.gap(beyond)

    def _city_or_road(self, segment: Segment, place: i64) -> float:
        feature, odds, interests = segment.feature, self._prospects.odds, self._interests
        points, tile = float(1 + segment.pennants), per_tile(feature)
        finished, speed, before = tile * points, 1.0, 0.0
        forces: i64 = 0
        cities: i64 = 0
        squares: i64 = 0
        for each in segment.sides:
            side: i64 = each
            back = opposite(side)
            if self._opens(side, feature):
                speed *= odds.speed(with_need(self._beyond[side], back, feature), 1 << back)
                squares += 1
                finished += tile
                continue
            laid = self._board.frontier.neighbour(self._slot, side)
            region = self._first_met(self._board.node_at_side(laid, back))
            if region is not None:
                measured(self._position, region)
                prize = prize_of(feature, region.points, region.finished, region.squares)
                before += interests.open(
                    region.forces, region.points, prize, region.cities, region.speed
                )
                forces += region.forces
                cities |= region.cities
                points += region.points
                finished += region.finished - tile
                squares += region.squares - 1
                speed *= min(1.0, region.speed / odds.speed(self._gap, 1 << side))
        speed = 1.0 if squares == 0 else speed
        if feature == CITY:
            self._cities[place], self._speeds[place] = cities, speed
        keenness = (1.5 if feature == CITY else 0.9) * interests.early
        if squares == 0:
            self._may_claim(finished + keenness - 0.4)
            return interests.completed(forces, finished, cities) - before
        prize = prize_of(feature, points, finished, squares)
        after, worth = interests.open(forces, points, prize, cities, speed), points + prize * speed
        if forces != 0:
            return after + 0.4 * self._entering(forces, worth) - before
        held = interests.open(interests.own, points, prize, cities, speed) + keenness
        self._may_claim(held + 0.7 * self._entering(interests.own, worth) - after - interests.fee)
        return after - before

    def _field(self, segment: Segment) -> float:
        interests = self._interests
        worth = before = 0.0
        forces: i64 = 0
        cities: i64 = 0
        for each in segment.sides:
            half_side: i64 = each
            if self._opens(half_side >> 1, FIELD):
                continue
            laid = self._board.frontier.neighbour(self._slot, half_side >> 1)
            field = self._first_met(self._board.node_at_half_side(laid, facing(half_side)))
            if field is not None:
                before += interests.share(field.forces) * field.worth()
                worth += field.worth() - self._prospects.farming(cities & field.cities)
                forces += field.forces
                cities |= field.cities
        for place in segment.cities:
            if self._cities[place] & cities == 0:
                worth += 0.8 * PER_CITY * self._speeds[place]
        if forces != 0:
            after = interests.share(forces) * worth + 0.5 * self._entering(forces, worth)
            return 0.5 * (after - before)
        if self._position.farmers:
            held = worth * (1.0 - 0.15 * interests.early) + 0.3
            self._may_claim(held + 0.66 * self._entering(interests.own, worth) - interests.fee)
        return 0.0

    def _monastery(self) -> None:
        square, tiles = self._board.frontier.square(self._slot), 1.0
        for other in self._board.squares:
            tiles += float(touching(square, other))
        self._may_claim(tiles + 3.2 * self._interests.early - self._interests.fee)

    def _may_claim(self, gain: float) -> None:
        if not self._taken:
            self._claim = max(self._claim, gain)

    def _first_met(self, node: i64) -> Region | None:
        region = self._prospects.region(self._board, node)
        self._taken = self._taken or region.forces != 0
        if self._met[region.number] == self._tried:
            return None
        self._met[region.number] = self._tried
        return region

    def _opens(self, side: i64, feature: i64) -> bool:
        """Whether no tile is on that side. It may then be the segment's best door."""
        if need_of(self._gap, side) != FREE:
            return False
        edge, ways_in = edge_at(self._slot, side, feature), self._near.ways_in
        if self._door == NO_DOOR or ways_in[edge] > ways_in[self._door]:
            self._door = edge
        return True

    def _entering(self, forces: i64, worth: float) -> float:
        """What the segment's region should gain from standing at another's door."""
        number = NO_DOOR if self._door == NO_DOOR else self._near.doors[self._door]
        if number == NO_DOOR or self._met[number] == self._tried:
            return 0.0
        other = self._prospects.regions[number]
        return self._near.ways_in[self._door] * self._interests.joining(forces, worth, other)
