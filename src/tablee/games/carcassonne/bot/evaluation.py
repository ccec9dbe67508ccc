"""The evaluation: figures for each seat, weighted by how much of the game is left."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.core.seats import MOST_SEATS
from tablee.games.carcassonne.bot.additions import builder_hopes, goods_hopes
from tablee.games.carcassonne.bot.prospects import Merger, Prospects
from tablee.games.carcassonne.rules.additions.inns import mark_of
from tablee.games.carcassonne.rules.additions.traders import has_pig
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import ABBOT, BIG
from tablee.games.carcassonne.rules.faces import CITY, FIELD, ROAD
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.position import OVER, Position
from tablee.games.carcassonne.rules.scoring import (
    field_points,
    has_majority,
    most_of,
    points_if,
    tiles_counted,
)

_NAMES: Final[list[str]] = []


def _named(*names: str) -> i64:
    """Adds figures, and returns the number of the first."""
    _NAMES.extend(names)
    return len(_NAMES) - len(names)


# The figures. Those of a region go to each seat that leads it.
SCORE: Final = _named("score")
TO_PLAY: Final = _named("to_play")
SUPPLY: Final = _named("supply")
SUPPLY_OF_ONE: Final = _named("supply_of_one", "supply_of_two", "supply_of_three", "supply_of_four")
CITY_POINTS: Final = _named("city_points")
CITY_BONUS: Final = _named("city_bonus")  # What completing it would add, times the chance.
CITY_BONUS_SOON: Final = _named("city_bonus_soon")
CITY_OPENINGS: Final = _named("city_openings")
# Its points, times the openings through which a rival could get in.
CITY_EXPOSED: Final = _named("city_exposed")
CITY_ALIVE: Final = _named("city_alive")
CITY_SOON: Final = _named("city_soon")
ROAD_POINTS: Final = _named("road_points")
ROAD_OPENINGS: Final = _named("road_openings")
ROAD_ALIVE: Final = _named("road_alive")
ROAD_SOON: Final = _named("road_soon")
MONASTERY_POINTS: Final = _named("monastery_points")
MONASTERY_MISSING: Final = _named("monastery_missing")
MONASTERY_ALIVE: Final = _named("monastery_alive")
MONASTERY_SOON: Final = _named("monastery_soon")
FIELD_POINTS: Final = _named("field_points")
FIELD_HOPES: Final = _named("field_hopes")  # The points from its open cities, times their chances.
FIELD_HOPES_SOON: Final = _named("field_hopes_soon")
FIELD_ROOM: Final = _named("field_room")
FIELD_EXPOSED: Final = _named("field_exposed")
# Its worth again, if the seat leads by two farmers or more.
FIELD_LEAD: Final = _named("field_lead")
FIELD_SECOND: Final = _named("field_second")  # Its worth, for a seat that is one farmer short.
# For each follower, leading or not, the chance that it returns.
FOLLOWERS_BACK: Final = _named("followers_back")
FOLLOWERS_BACK_SOON: Final = _named("followers_back_soon")
MERGER_GAIN: Final = _named("city_merger", "road_merger", "field_merger")
MERGER_GAIN_SOON: Final = _named("city_merger_soon", "road_merger_soon", "field_merger_soon")
FREE_CITY_NOW: Final = _named("free_city_now")  # The best city that the seat to play may claim.
FREE_CITIES: Final = _named("free_cities")
BASE_FIGURES: Final[i64] = len(_NAMES)
# These are 0 without the additions.
IN_HAND: Final = _named("big_in_hand", "builder_in_hand", "pig_in_hand", "abbot_in_hand")
BUILDER_HOPES: Final = _named("builder_hopes")
EXTRA_TURN: Final = _named("extra_turn")
PIG_POINTS: Final = _named("pig_points")
GOODS_HOPES: Final = _named("goods_hopes")
ABBOT_POINTS: Final = _named("abbot_points")
ABBOT_MISSING: Final = _named("abbot_missing")
FIGURES: Final[i64] = len(_NAMES)

# Weights are fitted for these numbers of turns left to each seat, and blended in between.
KNOTS: Final = [0.0, 3.0, 12.0, 36.0]
FEATURES: Final = [f"{name}.left_{int(turns)}" for turns in KNOTS for name in _NAMES]

_MOST_OPENINGS: Final = 4
_MOST_ROOM: Final = 24
_PER_CITY: Final = float(field_points(1))
_PIG_SHARE: Final = float(field_points(1, pig=True)) / _PER_CITY - 1.0
_ZEROS: Final = vec[float]([0.0] * (MOST_SEATS * len(_NAMES)))


def blend(position: Position) -> list[float]:
    """Each knot's share of the weights, at this point of the game."""
    turns = min(int(position.bag.size) / position.players, KNOTS[-1])
    shares = [0.0] * len(KNOTS)
    upper = 1
    while turns > KNOTS[upper]:
        upper += 1
    shares[upper] = (turns - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])
    shares[upper - 1] = 1.0 - shares[upper]
    return shares


def _unfinished_points(position: Position, root: i64) -> float:
    return float(points_if(position, root, tiles_counted(position.board, root), False))


def _finished_points(position: Position, root: i64) -> float:
    return float(points_if(position, root, tiles_counted(position.board, root) + 1, True))


class Outlook:
    """Evaluates the positions that one turn can lead to, which share the tiles to come."""

    def __init__(self, position: Position, weights: list[float]) -> None:
        self._players: Final[i64] = position.players
        unseen = position.unseen_tiles(position.seat)
        self._prospects: Final = Prospects(unseen, self._players, position.variant.tiles)
        self._additions: Final = len(position.variant.figures) > 0
        self._weights: Final = _ZEROS[: FIGURES if self._additions else BASE_FIGURES]
        for knot, share in enumerate(blend(position)):
            for figure in range(i64(len(self._weights))):
                self._weights[figure] += share * weights[knot * FIGURES + figure]
        self._figures = _ZEROS[:0]
        # The followers in the region being assessed, by seat, and the most of them.
        self._counts = vec[i64]()
        self._most: i64 = 0
        self._assessed = vec[i64]()

    def lead(self, position: Position, seat: i64) -> float:
        """How far the seat should finish above its rivals' mean."""
        self.assess(position)
        lead = 0.0
        for other in range(self._players):
            value = float(position.score(other)) if position.step == OVER else self.value(other)
            lead += value if other == seat else -value / float(self._players - 1)
        return lead

    def value(self, seat: i64) -> float:
        value, first = 0.0, seat * FIGURES
        for figure in range(i64(len(self._weights))):
            value += self._weights[figure] * self._figures[first + figure]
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
            if self._additions:
                supply += i64(position.followers.node_of(seat, BIG) == IN_SUPPLY)
                self._assess_additions(position, seat)
            self._add(seat, SUPPLY, float(supply))
            for at_least in range(min(supply, i64(4))):
                self._add(seat, SUPPLY_OF_ONE + at_least, 1.0)
        self._assessed = vec[i64]()
        for node in position.followers.nodes:
            self._assess_once(position, node)
        for seat in range(self._players if position.variant.inns else 0):
            self._assess_once(position, position.followers.node_of(seat, BIG))
        for merger in self._prospects.mergers:
            self._assess_merger(position, merger)
        self._assess_free_cities(position)

    def _assess_once(self, position: Position, node: i64) -> None:
        root = node if node == IN_SUPPLY else position.board.regions.find(node)
        if root != IN_SUPPLY and root not in self._assessed:
            self._assessed = append(self._assessed, root)
            self._assess_region(position, root)

    def _assess_additions(self, position: Position, seat: i64) -> None:
        for figure in position.variant.figures:
            if position.followers.node_of(seat, figure) == IN_SUPPLY:
                self._add(seat, IN_HAND + figure - BIG, 1.0)
        abbot = position.followers.node_of(seat, ABBOT)
        if abbot >= 0:
            self._add(seat, ABBOT_POINTS, _unfinished_points(position, abbot))
            self._add(seat, ABBOT_MISSING, float(position.board.regions.openings(abbot)))
        if position.variant.traders:
            self._add(seat, GOODS_HOPES, goods_hopes(position, seat))
            self._add(seat, BUILDER_HOPES, builder_hopes(position, seat, self._prospects))
            self._add(seat, EXTRA_TURN, float(position.in_extra_turn and seat == position.seat))

    def _add(self, seat: i64, figure: i64, amount: float) -> None:
        self._figures[seat * FIGURES + figure] += amount

    def _credit(self, figure: i64, amount: float) -> None:
        """Adds to the seats that lead the region being assessed."""
        for seat in range(self._players):
            if has_majority(self._counts[seat], self._most):
                self._add(seat, figure, amount)

    def _assess_region(self, position: Position, root: i64) -> None:
        board = position.board
        self._counts = position.followers.count_in(root, board.regions)
        self._most = most_of(self._counts)
        feature = board.segment(root).feature
        if feature == FIELD:
            self._assess_field(position, root)
            return
        chance, speed = self._prospects.chance[root], self._prospects.speed[root]
        openings = board.regions.openings(root)
        for seat in range(self._players):
            big = self._additions and position.followers.stands_in(seat, BIG, root, board.regions)
            heads = float(self._counts[seat] - i64(big))
            self._add(seat, FOLLOWERS_BACK, heads * chance)
            self._add(seat, FOLLOWERS_BACK_SOON, heads * speed)
        points = _unfinished_points(position, root)
        if self._additions and mark_of(position, root) is not None:
            # It pays nothing unless it is completed, so all its worth is such a bonus.
            bonus = _finished_points(position, root)
            self._credit(CITY_BONUS, bonus * chance)
            self._credit(CITY_BONUS_SOON, bonus * speed)
        if feature == CITY:
            ways_in = float(min(openings, _MOST_OPENINGS))
            self._credit(CITY_POINTS, points)
            self._credit(CITY_BONUS, points * chance)
            self._credit(CITY_BONUS_SOON, points * speed)
            self._credit(CITY_OPENINGS, ways_in)
            self._credit(CITY_EXPOSED, points * (ways_in - 1.0) / 4.0)
            self._credit(CITY_ALIVE, chance)
            self._credit(CITY_SOON, speed)
        elif feature == ROAD:
            self._credit(ROAD_POINTS, points)
            self._credit(ROAD_OPENINGS, float(openings))
            self._credit(ROAD_ALIVE, chance)
            self._credit(ROAD_SOON, speed)
        else:
            self._credit(MONASTERY_POINTS, points)
            self._credit(MONASTERY_MISSING, float(openings))
            self._credit(MONASTERY_ALIVE, float(openings) * chance)
            self._credit(MONASTERY_SOON, speed)

    def _assess_field(self, position: Position, root: i64) -> None:
        board = position.board
        points = hopes = hopes_soon = 0.0
        for city in board.cities_beside(root):
            if board.complete(city):
                points += _PER_CITY
            else:
                hopes += _PER_CITY * self._prospects.chance[city]
                hopes_soon += _PER_CITY * self._prospects.speed[city]
        room = float(min(board.regions.openings(root), _MOST_ROOM)) / _MOST_ROOM
        worth = points + hopes / 2.0
        self._credit(FIELD_POINTS, points)
        self._credit(FIELD_HOPES, hopes)
        self._credit(FIELD_HOPES_SOON, hopes_soon)
        self._credit(FIELD_ROOM, room)
        self._credit(FIELD_EXPOSED, worth * room)
        close_behind = False
        for seat in range(self._players):
            if (
                self._additions
                and has_pig(position, seat, root)
                and has_majority(self._counts[seat], self._most)
            ):
                self._add(seat, PIG_POINTS, worth * _PIG_SHARE)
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
        worth_one = self._worth(position, merger.one)
        worth_other = self._worth(position, merger.other)
        worth_both = worth_one + worth_other
        if feature == FIELD:
            others = board.cities_beside(merger.other)
            for city in board.cities_beside(merger.one):
                worth_both -= self._worth_to_a_field(board, city) if city in others else 0.0
        most_both, most_one, most_other = most_of(both), most_of(one), most_of(other)
        for seat in range(self._players):
            gain = worth_both if has_majority(both[seat], most_both) else 0.0
            gain -= worth_one if has_majority(one[seat], most_one) else 0.0
            gain -= worth_other if has_majority(other[seat], most_other) else 0.0
            self._add(seat, MERGER_GAIN + feature, gain * merger.chance)
            self._add(seat, MERGER_GAIN_SOON + feature, gain * merger.speed)

    def _worth(self, position: Position, root: i64) -> float:
        """What a city, road or field should pay in the end, roughly."""
        board = position.board
        feature = board.segment(root).feature
        if feature == FIELD:
            worth = 0.0
            for city in board.cities_beside(root):
                worth += self._worth_to_a_field(board, city)
            return worth
        if mark_of(position, root) is not None:
            return _finished_points(position, root) * self._prospects.chance[root] / 2.0
        points = _unfinished_points(position, root)
        return points if feature == ROAD else points * (1.0 + self._prospects.chance[root])

    def _worth_to_a_field(self, board: Board, city: i64) -> float:
        chance = 1.0 if board.complete(city) else self._prospects.chance[city] / 2.0
        return _PER_CITY * chance

    def _assess_free_cities(self, position: Position) -> None:
        prospects = self._prospects
        best = total = 0.0
        for index in range(i64(len(prospects.takers))):
            worth = self._worth(position, prospects.for_the_taking[index])
            worth *= float(prospects.takers[index]) / float(position.bag.size + 1)
            best = max(best, worth)
            total += worth
        for seat in range(self._players):
            if position.followers.supply[seat] > 0:
                self._add(seat, FREE_CITIES, total)
                if seat == position.seat:
                    self._add(seat, FREE_CITY_NOW, best)
