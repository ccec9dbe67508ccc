"""The evaluation: figures for each seat, weighted by how much of the game is left."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.games.carcassonne.board import Board
from tablee.games.carcassonne.faces import CITY, FIELD, ROAD
from tablee.games.carcassonne.followers import IN_SUPPLY
from tablee.games.carcassonne.position import OVER, Position
from tablee.games.carcassonne.prospects import Merger, Prospects
from tablee.games.carcassonne.scoring import (
    POINTS_PER_CITY_IN_A_FIELD,
    city_points,
    monastery_points,
    most_of,
)

# The figures. Those of a region go to each seat that leads it.
SCORE: Final = 0
TO_PLAY: Final = 1
SUPPLY: Final = 2
SUPPLY_OF_ONE: Final = 3  # Then at least two, three and four.
CITY_POINTS: Final = 7
CITY_BONUS: Final = 8  # What completing it would add, times the chance.
CITY_BONUS_SOON: Final = 9
CITY_OPENINGS: Final = 10
CITY_EXPOSED: Final = 11  # Its points, times the openings through which a rival could get in.
CITY_ALIVE: Final = 12
CITY_SOON: Final = 13
ROAD_POINTS: Final = 14
ROAD_OPENINGS: Final = 15
ROAD_ALIVE: Final = 16
ROAD_SOON: Final = 17
MONASTERY_POINTS: Final = 18
MONASTERY_MISSING: Final = 19
MONASTERY_ALIVE: Final = 20
MONASTERY_SOON: Final = 21
FIELD_POINTS: Final = 22
FIELD_HOPES: Final = 23  # The points from its open cities, times their chances.
FIELD_HOPES_SOON: Final = 24
FIELD_ROOM: Final = 25
FIELD_EXPOSED: Final = 26
FIELD_LEAD: Final = 27  # Its worth again, if the seat leads by two farmers or more.
FIELD_SECOND: Final = 28  # Its worth, for a seat that is one farmer short.
FOLLOWERS_BACK: Final = 29  # For each follower, leading or not, the chance that it returns.
FOLLOWERS_BACK_SOON: Final = 30
MERGER_GAIN: Final = 31  # For cities, then for roads, then for fields.
MERGER_GAIN_SOON: Final = 34
FREE_CITY_NOW: Final = 37  # The best city that the seat to play may claim.
FREE_CITIES: Final = 38
FIGURES: Final = 39

# Weights are fitted for these numbers of turns left to each seat, and blended in between.
KNOTS: Final = [0.0, 3.0, 12.0, 36.0]

_MOST_OPENINGS: Final = 4
_MOST_ROOM: Final = 24
_ZEROS: Final = vec[float]([0.0] * 512)


def blend(position: Position) -> list[float]:
    """Each knot's share of the weights, at this point of the game."""
    turns = int(position.bag.size) / position.players
    shares = [0.0] * len(KNOTS)
    upper = 1
    while turns > KNOTS[upper]:
        upper += 1
    shares[upper] = (turns - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])
    shares[upper - 1] = 1.0 - shares[upper]
    return shares


class Outlook:
    """Evaluates the positions that one turn can lead to, which share the tiles to come."""

    def __init__(self, position: Position, weights: list[float]) -> None:
        self._players: Final[i64] = position.players
        self._two_tile_city: Final = position.two_tile_city
        copies = position.bag.copies[:]
        for seat, hand in enumerate(position.hands):
            for tile in hand:
                copies[tile] += int(seat != position.seat)
        self._prospects: Final = Prospects(copies, self._players)
        self._weights: Final = _ZEROS[:FIGURES]
        for knot, share in enumerate(blend(position)):
            for figure in range(i64(FIGURES)):
                self._weights[figure] += share * weights[knot * FIGURES + figure]
        self._figures = _ZEROS[:0]
        # The followers in the region being assessed, by seat, and the most of them.
        self._counts = vec[i64]()
        self._most: i64 = 0

    def lead(self, position: Position, seat: i64) -> float:
        """How far the seat should finish above its rivals' mean."""
        self.assess(position)
        lead = 0.0
        for other in range(self._players):
            value = float(position.score(other)) if position.step == OVER else self.value(other)
            lead += value if other == seat else -value / float(self._players - 1)
        return lead

    def value(self, seat: i64) -> float:
        value = 0.0
        for figure in range(i64(FIGURES)):
            value += self._weights[figure] * self.figure(seat, figure)
        return value

    def figure(self, seat: i64, figure: i64) -> float:
        return self._figures[seat * FIGURES + figure]

    def assess(self, position: Position) -> None:
        board = position.board
        self._figures = _ZEROS[: self._players * FIGURES]
        self._prospects.survey(board)
        self._add(position.seat, TO_PLAY, 1.0)
        for seat in range(self._players):
            self._add(seat, SCORE, float(position.score(seat)))
            supply = position.followers.supply[seat]
            self._add(seat, SUPPLY, float(supply))
            for at_least in range(min(supply, i64(4))):
                self._add(seat, SUPPLY_OF_ONE + at_least, 1.0)
        assessed = vec[i64]()
        for node in position.followers.nodes:
            root = node if node == IN_SUPPLY else board.regions.find(node)
            if root != IN_SUPPLY and root not in assessed:
                assessed = append(assessed, root)
                self._assess_region(position, root)
        for merger in self._prospects.mergers:
            self._assess_merger(position, merger)
        self._assess_free_cities(position)

    def _add(self, seat: i64, figure: i64, amount: float) -> None:
        self._figures[seat * FIGURES + figure] += amount

    def _credit(self, figure: i64, amount: float) -> None:
        """Adds to the seats that lead the region being assessed."""
        for seat in range(self._players):
            if self._counts[seat] == self._most:
                self._add(seat, figure, amount)

    def _assess_region(self, position: Position, root: i64) -> None:
        board = position.board
        self._counts = position.followers.count_in(root, board.regions)
        self._most = most_of(self._counts)
        feature = board.segment(root).feature
        if feature == FIELD:
            self._assess_field(board, root)
            return
        chance, speed = self._prospects.chance[root], self._prospects.speed[root]
        openings = board.regions.openings(root)
        for seat in range(self._players):
            self._add(seat, FOLLOWERS_BACK, float(self._counts[seat]) * chance)
            self._add(seat, FOLLOWERS_BACK_SOON, float(self._counts[seat]) * speed)
        if feature == CITY:
            points = float(board.tiles_in(root) + board.pennants_in(root))
            ways_in = float(min(openings, _MOST_OPENINGS))
            self._credit(CITY_POINTS, points)
            self._credit(CITY_BONUS, points * chance)
            self._credit(CITY_BONUS_SOON, points * speed)
            self._credit(CITY_OPENINGS, ways_in)
            self._credit(CITY_EXPOSED, points * (ways_in - 1.0) / 4.0)
            self._credit(CITY_ALIVE, chance)
            self._credit(CITY_SOON, speed)
        elif feature == ROAD:
            self._credit(ROAD_POINTS, float(board.tiles_in(root)))
            self._credit(ROAD_OPENINGS, float(openings))
            self._credit(ROAD_ALIVE, chance)
            self._credit(ROAD_SOON, speed)
        else:
            self._credit(MONASTERY_POINTS, float(monastery_points(board, root)))
            self._credit(MONASTERY_MISSING, float(openings))
            self._credit(MONASTERY_ALIVE, float(openings) * chance)
            self._credit(MONASTERY_SOON, speed)

    def _assess_field(self, board: Board, root: i64) -> None:
        points = hopes = hopes_soon = 0.0
        for city in board.cities_beside(root):
            if board.complete(city):
                points += POINTS_PER_CITY_IN_A_FIELD
            else:
                hopes += POINTS_PER_CITY_IN_A_FIELD * self._prospects.chance[city]
                hopes_soon += POINTS_PER_CITY_IN_A_FIELD * self._prospects.speed[city]
        room = float(min(board.regions.openings(root), _MOST_ROOM)) / _MOST_ROOM
        worth = points + hopes / 2.0
        self._credit(FIELD_POINTS, points)
        self._credit(FIELD_HOPES, hopes)
        self._credit(FIELD_HOPES_SOON, hopes_soon)
        self._credit(FIELD_ROOM, room)
        self._credit(FIELD_EXPOSED, worth * room)
        close_behind = False
        for seat in range(self._players):
            if self._counts[seat] == self._most - 1 and self._counts[seat] > 0:
                self._add(seat, FIELD_SECOND, worth)
                close_behind = True
        if self._most > 1 and not close_behind:
            self._credit(FIELD_LEAD, worth)

    def _assess_merger(self, position: Position, merger: Merger) -> None:
        board = position.board
        feature = board.segment(merger.one).feature
        one = position.followers.count_in(merger.one, board.regions)
        other = position.followers.count_in(merger.other, board.regions)
        both = one[:]
        for seat in range(self._players):
            both[seat] += other[seat]
        worth_one, worth_other = self._worth(board, merger.one), self._worth(board, merger.other)
        worth_both = worth_one + worth_other
        if feature == FIELD:
            others = board.cities_beside(merger.other)
            for city in board.cities_beside(merger.one):
                worth_both -= self._worth_to_a_field(board, city) if city in others else 0.0
        for seat in range(self._players):
            gain = worth_both if both[seat] == most_of(both) else 0.0
            gain -= worth_one if one[seat] == most_of(one) else 0.0
            gain -= worth_other if other[seat] == most_of(other) else 0.0
            self._add(seat, MERGER_GAIN + feature, gain * merger.chance)
            self._add(seat, MERGER_GAIN_SOON + feature, gain * merger.speed)

    def _worth(self, board: Board, root: i64) -> float:
        """What a city, road or field should pay in the end, roughly."""
        feature = board.segment(root).feature
        if feature == FIELD:
            worth = 0.0
            for city in board.cities_beside(root):
                worth += self._worth_to_a_field(board, city)
            return worth
        tiles = board.tiles_in(root)
        if feature == ROAD:
            return float(tiles)
        points = city_points(tiles, board.pennants_in(root), False, self._two_tile_city)
        return float(points) * (1.0 + self._prospects.chance[root])

    def _worth_to_a_field(self, board: Board, city: i64) -> float:
        chance = 1.0 if board.complete(city) else self._prospects.chance[city] / 2.0
        return POINTS_PER_CITY_IN_A_FIELD * chance

    def _assess_free_cities(self, position: Position) -> None:
        prospects = self._prospects
        best = total = 0.0
        for index in range(i64(len(prospects.takers))):
            worth = self._worth(position.board, prospects.for_the_taking[index])
            worth *= float(prospects.takers[index]) / float(position.bag.size + 1)
            best = max(best, worth)
            total += worth
        for seat in range(self._players):
            if position.followers.supply[seat] > 0:
                self._add(seat, FREE_CITIES, total)
                if seat == position.seat:
                    self._add(seat, FREE_CITY_NOW, best)
