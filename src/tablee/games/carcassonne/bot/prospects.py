"""How likely each region is to be completed, or to merge with another, from the tiles to come.

A survey does not depend on the follower just put, so one serves all the ways to end a turn.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.bot.odds import (
    FIRST_FIELD_PORT,
    PORTS,
    SETS_OF_SIDES,
    Odds,
    ending_shapes,
    joining_shapes,
)
from tablee.games.carcassonne.bot.region import Contact, Need, Region, bit_of
from tablee.games.carcassonne.rules.additions.inns import mark_of
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.faces import CITY, FIELD, FREE, need_of
from tablee.games.carcassonne.rules.geometry import facing, opposite, touching
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import field_points, points_if, tiles_counted
from tablee.games.carcassonne.rules.shapes import fitting_shapes

PER_CITY: Final = float(field_points(1))
_UNSEEN: Final = -1
# More than there are segments in the whole box.
_NONE_SEEN: Final = filled(_UNSEEN, 1024)


@final
@mypyc_attr(acyclic=True)
class Prospects:
    """For the positions that one turn can lead to. Only a `thorough` survey looks for contacts."""

    def __init__(self, position: Position, thorough: bool) -> None:
        self.odds: Final = Odds(position.unseen_tiles(position.seat), position.players)
        self._thorough: Final = thorough
        self._known_nodes: Final = position.board.regions.size()
        self._farmland: Final = _farmland(position.board, 0)
        # The ports of the square being surveyed, and the number of the region at each.
        self._ports: Final = _NONE_SEEN[:PORTS]
        self._met: Final = _NONE_SEEN[:PORTS]
        # By node.
        self._numbers = vec[i64]()
        self._cities: i64 = 0
        self.regions = vec[Region]()
        self.contacts = vec[Contact]()

    def region(self, board: Board, node: i64) -> Region:
        number = self._numbers[node]
        if number == _UNSEEN:
            root = board.regions.find(node)
            number = self._numbers[root]
            if number == _UNSEEN:
                number = self._numbers[root] = self._add_region(board, root)
            self._numbers[node] = number
        return self.regions[number]

    def _add_region(self, board: Board, root: i64) -> i64:
        number: i64 = len(self.regions)
        region = Region(number, root, board.feature(root), board.regions.openings(root))
        region.at_stake = board.regions.occupied(root)
        if region.feature == CITY:
            region.cities = bit_of(self._cities)
            self._cities += 1
        self.regions = append(self.regions, region)
        return number

    def survey(self, position: Position) -> None:
        board = position.board
        self._numbers = _NONE_SEEN[: board.regions.size()]
        self._cities = 0
        self.regions = vec[Region]()
        self.contacts = vec[Contact]()
        for node in range(board.first_nodes[board.last()], board.regions.size()):
            self.region(board, node).at_stake = True
        for slot in range(board.frontier.size):
            self._survey_square(board, slot)
        for node in board.monasteries:
            if board.regions.openings(node) > 0 and self.region(board, node).at_stake:
                self._survey_monastery(board, self.region(board, node))
        self._survey_fields(board, self._farmland)
        self._survey_fields(board, _farmland(board, self._known_nodes))
        for contact in self.contacts:
            self._weigh(position, contact)

    def _survey_square(self, board: Board, slot: i64) -> None:
        gap = board.frontier.gap(slot)
        found: i64 = 0
        neighbours: i64 = 0
        for side in range(i64(4)):
            need = need_of(gap, side)
            if need == FREE:
                continue
            neighbours += 1
            laid = board.frontier.neighbour(slot, side)
            if need != FIELD:
                region = self.region(board, board.node_at_side(laid, opposite(side)))
                found = self._meet(region, slot, side, found)
            if need != CITY and self._thorough:
                # A side without a road is all one field.
                for half_side in range(2 * side, 2 * side + (1 if need == FIELD else 2)):
                    region = self.region(board, board.node_at_half_side(laid, facing(half_side)))
                    found = self._meet(region, slot, FIRST_FIELD_PORT + half_side, found)
        for index in range(found):
            region, port = self.regions[self._met[index]], self._ports[index]
            if region.ports >> port == 1:
                self._needs(region, gap, slot, port, region.ports % SETS_OF_SIDES)
        if neighbours > 1 and self._thorough:
            self._survey_contacts(gap, slot, found)

    def _meet(self, region: Region, slot: i64, port: i64, found: i64) -> i64:
        region.ports = (region.ports if region.slot == slot else 0) | 1 << port
        region.slot = slot
        self._met[found], self._ports[found] = region.number, port
        return found + 1

    def _survey_monastery(self, board: Board, monastery: Region) -> None:
        square, frontier = board.square_of(monastery.root), board.frontier
        for slot in range(frontier.size):
            if touching(square, frontier.square(slot)):
                self._needs(monastery, frontier.gap(slot), slot, 0, 0)

    def _needs(self, region: Region, gap: i64, slot: i64, port: i64, sides: i64) -> None:
        """Counts an empty square that the region touches."""
        odds, shapes = self.odds, fitting_shapes(gap)
        region.squares += 1
        region.slots |= bit_of(slot)
        region.growing |= shapes
        if region.at_stake and self._thorough:
            region.needs = append(region.needs, Need(slot, port, sides))
        if region.feature == FIELD:
            return
        alone = region.squares == 1 and (sides != 0 or region.openings == 1)
        region.ending = ending_shapes(gap, sides) if alone else 0
        fitting, ending = odds.copies(shapes), odds.copies(ending_shapes(gap, sides))
        region.chance *= odds.chance(fitting, ending)
        region.speed *= odds.speed(gap, sides)
        region.hardest = min(region.hardest, odds.ever(fitting))

    def _survey_fields(self, board: Board, farmland: vec[i64]) -> None:
        for pair in range(0, i64(len(farmland)), 2):
            field, city = self.region(board, farmland[pair]), self.region(board, farmland[pair + 1])
            if field.cities & city.cities == 0:
                field.cities |= city.cities
                if city.openings == 0:
                    field.points += PER_CITY
                else:
                    field.hopes += PER_CITY * city.chance
                    field.hopes_soon += PER_CITY * city.speed

    def _survey_contacts(self, gap: i64, slot: i64, found: i64) -> None:
        for first in range(found):
            one = self.regions[self._met[first]]
            for second in range(found if one.at_stake else 0):
                other = self.regions[self._met[second]]
                if other.number > one.number or not other.at_stake:
                    self._may_join(one, other, gap, slot, self._ports[first], self._ports[second])

    def _may_join(
        self, one: Region, other: Region, gap: i64, slot: i64, one_port: i64, other_port: i64
    ) -> None:
        shapes = joining_shapes(gap, one_port, other_port)
        tiles = self.odds.copies(shapes) if shapes != 0 else 0
        if tiles == 0:
            return
        contact = self._contact(one, other)
        contact.joining |= shapes
        contact.squares += i64(slot != contact.last_slot)
        contact.last_slot = slot
        if tiles > contact.tiles:
            contact.tiles, contact.slot = tiles, slot
            contact.one_port, contact.other_port = one_port, other_port

    def _contact(self, one: Region, other: Region) -> Contact:
        for contact in self.contacts:
            if contact.one is one and contact.other is other:
                return contact
        self.contacts = append(self.contacts, Contact(one, other))
        return self.contacts[len(self.contacts) - 1]

    def _weigh(self, position: Position, contact: Contact) -> None:
        one, other = measured(position, contact.one), measured(position, contact.other)
        odds, gap = self.odds, position.board.frontier.gap(contact.slot)
        tiles = odds.copies(contact.joining)
        contact.chance = odds.ever(tiles)
        contact.speed = odds.pace(float(tiles))
        contact.parting = fitting_shapes(gap) & ~contact.joining
        contact.worth = one.worth() + other.worth()
        if one.feature != FIELD:
            contact.one_rest = min(1.0, one.speed / odds.speed(gap, 1 << contact.one_port))
            contact.other_rest = min(1.0, other.speed / odds.speed(gap, 1 << contact.other_port))
            return
        one.borders_another = one.borders_another or other.cities != 0
        other.borders_another = other.borders_another or one.cities != 0
        contact.worth -= self.farming(one.cities & other.cities)

    def farming(self, cities: i64) -> float:
        """What those cities add to the worth of a field."""
        worth = 0.0
        if cities != 0:
            for city in self.regions:
                if city.feature == CITY and city.cities & cities != 0:
                    worth += PER_CITY * (1.0 if city.openings == 0 else city.chance / 2.0)
        return worth


def measured(position: Position, region: Region) -> Region:
    """With its points, which are worked out only for those that need them."""
    if not region.measured and region.feature != FIELD:
        tiles = tiles_counted(position.board, region.root)
        region.points = float(points_if(position, region.root, tiles, False))
        region.finished = float(points_if(position, region.root, tiles + region.squares, True))
        region.marked = mark_of(position, region.root) is not None
        region.measured = True
    return region


def _farmland(board: Board, first: i64) -> vec[i64]:
    """From that node on, each piece of field and then a piece of city that it touches."""
    pairs = vec[i64]()
    laid = board.last()
    while laid >= 0 and board.first_nodes[laid] >= first:
        start = node = board.first_nodes[laid]
        for segment in board.face(laid).segments:
            for place in segment.cities:
                pairs = append(append(pairs, node), start + place)
            node += 1
        laid -= 1
    return pairs
