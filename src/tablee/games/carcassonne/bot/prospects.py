"""How likely each region is to be completed, or to merge with another, from the tiles to come.

A survey does not depend on the follower just put, so one serves all the ways to end a turn.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.bot.odds import FIRST_FIELD_PORT, PORTS, Odds
from tablee.games.carcassonne.bot.region import Contact, Region
from tablee.games.carcassonne.rules.additions.inns import mark_of
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.faces import CITY, FIELD, FREE, need_of, with_need
from tablee.games.carcassonne.rules.frontier import NO_SLOT
from tablee.games.carcassonne.rules.geometry import beside, facing, opposite, touching
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import field_points, points_if, tiles_counted

# A tile that fits but leaves a new opening is worth this share of one that ends the feature.
_DETOUR: Final = 0.4
_PER_CITY: Final = float(field_points(1))
_BITS: Final = 62
_UNSEEN: Final = -1
# More than there are segments in the whole box.
_NONE_SEEN: Final = filled(_UNSEEN, 1024)


@final
class Prospects:
    """For the positions that one turn can lead to. Only a `thorough` survey looks for threats."""

    def __init__(self, position: Position, thorough: bool) -> None:
        copies = position.unseen_tiles(position.seat)
        self._odds: Final = Odds(copies)
        self._thorough: Final = thorough
        self._players: Final = float(position.players)
        tiles: i64 = 0
        for count in copies:
            tiles += count
        self._each_tile: Final = 1.0 / float(max(tiles, i64(1)))
        # Every tile is drawn in the end, so each goes to a given seat once in `players`.
        self._to_get_one: Final = vec[float]([0.0] * (tiles + 1))
        missed = 1.0
        for count in range(tiles + 1):
            self._to_get_one[count] = 1.0 - missed
            missed *= 1.0 - 1.0 / self._players
        self._known_nodes: Final = position.board.regions.size()
        self._farmland: Final = _farmland(position.board, 0)
        self._port_roots: Final = filled(0, PORTS)
        self._ports: Final = filled(0, PORTS)
        self._numbers = vec[i64]()
        self._cities: i64 = 0
        self.regions: list[Region] = []
        self.contacts: list[Contact] = []

    def region(self, board: Board, node: i64) -> Region:
        root = board.regions.find(node)
        if self._numbers[root] != _UNSEEN:
            return self.regions[self._numbers[root]]
        region = Region(root, board.segment(root).feature, board.regions.openings(root))
        region.at_stake = board.regions.occupied(root)
        if region.feature == CITY:
            region.cities = 1 << (self._cities % _BITS)
            self._cities += 1
        self._numbers[root] = len(self.regions)
        self.regions.append(region)
        return region

    def survey(self, position: Position) -> None:
        board = position.board
        self._numbers = _NONE_SEEN[: board.regions.size()]
        self._cities = 0
        self.regions = []
        self.contacts = []
        for node in range(board.first_nodes[board.last()], board.regions.size()):
            self.region(board, node).at_stake = True
        for slot in range(board.frontier.size):
            self._survey_square(board, slot, position.variant.inns)
        for monastery in board.monasteries:
            if board.regions.openings(monastery) > 0 and self._at_stake(board, monastery):
                self._survey_monastery(board, self.region(board, monastery))
        self._survey_fields(board, self._farmland)
        self._survey_fields(board, _farmland(board, self._known_nodes))
        for contact in self.contacts:
            self._weigh(position, contact)

    def _at_stake(self, board: Board, root: i64) -> bool:
        number = self._numbers[root]
        return board.regions.occupied(root) if number == _UNSEEN else self.regions[number].at_stake

    def _survey_square(self, board: Board, slot: i64, every_road: bool) -> None:
        gap = board.frontier.gap(slot)
        neighbours: i64 = 0
        previous: i64 = -1
        for side in range(i64(4)):
            need = need_of(gap, side)
            neighbours += i64(need != FREE)
            if need >= FIELD:
                continue
            laid = board.frontier.neighbour(slot, side)
            root = board.regions.find(board.node_at_side(laid, opposite(side)))
            if root != previous and (need == CITY or every_road or self._at_stake(board, root)):
                previous = root
                self._needs(board, self.region(board, root), slot, self._odds.ending(gap, side))
        if neighbours > 1 and self._thorough:
            self._survey_contacts(board, slot)

    def _survey_monastery(self, board: Board, monastery: Region) -> None:
        square, frontier = board.square_of(monastery.root), board.frontier
        for slot in range(frontier.size):
            if touching(square, frontier.square(slot)):
                self._needs(board, monastery, slot, self._odds.fitting(frontier.gap(slot)))

    def _needs(self, board: Board, region: Region, slot: i64, ending: i64) -> None:
        """Counts a square that the region needs filled."""
        gap = board.frontier.gap(slot)
        fitting = self._odds.fitting(gap)
        at_once, somehow = self._to_get_one[ending], self._to_get_one[fitting]
        region.squares += 1
        region.chance *= at_once + _DETOUR * (somehow - at_once)
        region.speed *= self._pace(float(ending) + _DETOUR * float(fitting - ending))
        region.hardest = min(region.hardest, somehow)
        region.next_fits = max(region.next_fits, float(fitting) * self._each_tile)
        region.next_ends = float(ending) * self._each_tile if region.squares == 1 else 0.0
        if not (self._thorough and region.at_stake):
            return
        square = board.frontier.square(slot)
        for side in range(i64(4)):
            if (
                need_of(gap, side) == FREE
                and board.frontier.slot_of(beside(square, side)) != NO_SLOT
            ):
                region.approaches += 1
                for edge in range(i64(FREE)):
                    fitting = min(fitting, self._odds.fitting(with_need(gap, side, edge)))
        region.blocked = min(region.blocked, self._to_get_one[fitting])

    def _pace(self, tiles: float) -> float:
        """The share of the game that is left, on average, when the first such tile comes."""
        return tiles / (tiles + self._players + 1.0)

    def _survey_fields(self, board: Board, farmland: vec[i64]) -> None:
        for pair in range(0, i64(len(farmland)), 2):
            field, city = self.region(board, farmland[pair]), self.region(board, farmland[pair + 1])
            if field.cities & city.cities == 0:
                field.cities |= city.cities
                if city.openings == 0:
                    field.points += _PER_CITY
                else:
                    field.hopes += _PER_CITY * city.chance
                    field.hopes_soon += _PER_CITY * city.speed

    def _survey_contacts(self, board: Board, slot: i64) -> None:
        gap = board.frontier.gap(slot)
        found: i64 = 0
        for side in range(i64(4)):
            need = need_of(gap, side)
            if need == FREE:
                continue
            laid = board.frontier.neighbour(slot, side)
            if need != FIELD:
                found = self._meet(board, board.node_at_side(laid, opposite(side)), side, found)
            if need != CITY:
                # A side without a road is all one field.
                for half_side in range(2 * side, 2 * side + (1 if need == FIELD else 2)):
                    node = board.node_at_half_side(laid, facing(half_side))
                    found = self._meet(board, node, FIRST_FIELD_PORT + half_side, found)
        for first in range(found):
            one = self._port_roots[first]
            at_stake = self._at_stake(board, one)
            for second in range(first + 1, found):
                other = self._port_roots[second]
                if one != other and (at_stake or self._at_stake(board, other)):
                    joining = self._odds.joining(gap, self._ports[first], self._ports[second])
                    if joining > 0:
                        self._may_join(board, min(one, other), max(one, other), slot, joining)

    def _meet(self, board: Board, node: i64, port: i64, found: i64) -> i64:
        self._port_roots[found] = board.regions.find(node)
        self._ports[found] = port
        return found + 1

    def _may_join(self, board: Board, one: i64, other: i64, slot: i64, joining: i64) -> None:
        contact = self._contact(board, one, other)
        contact.tiles = max(contact.tiles, joining)
        contact.squares += i64(slot != contact.last_slot)
        contact.last_slot = slot

    def _contact(self, board: Board, one: i64, other: i64) -> Contact:
        for contact in self.contacts:
            if contact.one.root == one and contact.other.root == other:
                return contact
        self.contacts.append(Contact(self.region(board, one), self.region(board, other)))
        return self.contacts[-1]

    def _weigh(self, position: Position, contact: Contact) -> None:
        one, other = measured(position, contact.one), measured(position, contact.other)
        contact.chance = self._to_get_one[contact.tiles]
        contact.speed = self._pace(float(contact.tiles))
        contact.next_joins = float(contact.tiles) * self._each_tile
        contact.worth = one.worth() + other.worth()
        if one.feature != FIELD:
            return
        one.borders_another = one.borders_another or other.cities != 0
        other.borders_another = other.borders_another or one.cities != 0
        shared = one.cities & other.cities
        if shared != 0:
            for city in self.regions:
                if city.feature == CITY and city.cities & shared != 0:
                    contact.worth -= _PER_CITY * (1.0 if city.openings == 0 else city.chance / 2.0)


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
