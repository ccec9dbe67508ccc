"""How likely each region is to be completed, or to merge with another, from the tiles to come."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tablee.core.vectors import filled
from tablee.games.carcassonne.bot.odds import FIRST_FIELD_PORT, PORTS, Odds
from tablee.games.carcassonne.rules.board import Board
from tablee.games.carcassonne.rules.components import TILES
from tablee.games.carcassonne.rules.faces import CITY, FACES, FIELD, FREE, need_of
from tablee.games.carcassonne.rules.geometry import facing, opposite, touching

# A tile that fits but leaves a new opening is worth this share of one that ends the feature.
_DETOUR: Final = 0.4
# As many as there are segments in the whole box.
_CERTAIN: Final = vec[float](
    [1.0] * sum([TILES[face.tile].copies * len(face.segments) for face in FACES[::4]])
)


class Merger:
    """Two occupied regions that one tile could join."""

    def __init__(self, one: i64, other: i64) -> None:
        self.one: Final = one
        self.other: Final = other
        self.chance = 0.0
        self.speed = 0.0


class Prospects:
    """A region's `chance` is that of ever being completed; its `speed`, how soon."""

    def __init__(self, copies: vec[i64], players: i64, tiles: i64) -> None:
        self._odds: Final = Odds(copies)
        self._players: Final = float(players)
        # Every tile is drawn in the end, so each goes to a given seat once in `players`.
        self._to_get_one: Final = _CERTAIN[:tiles]
        missed = 1.0
        for count in range(tiles):
            self._to_get_one[count] = 1.0 - missed
            missed *= 1.0 - 1.0 / self._players
        self._port_roots: Final = filled(0, PORTS)
        self._ports: Final = filled(0, PORTS)
        self.chance = _CERTAIN[:0]
        self.speed = _CERTAIN[:0]
        self.mergers: list[Merger] = []
        # Each opening of a city that nobody holds, and how many tiles fit there.
        self.for_the_taking = vec[i64]()
        self.takers = vec[i64]()

    def survey(self, board: Board) -> None:
        self.chance = _CERTAIN[: board.regions.size()]
        self.speed = _CERTAIN[: board.regions.size()]
        self.mergers = []
        self.for_the_taking = vec[i64]()
        self.takers = vec[i64]()
        for slot in range(board.frontier.size):
            self._survey_square(board, slot)
        for monastery in board.monasteries:
            if board.regions.occupied(monastery):
                self._survey_monastery(board, monastery)

    def _survey_square(self, board: Board, slot: i64) -> None:
        regions = board.regions
        gap = board.frontier.gap(slot)
        neighbours: i64 = 0
        previous: i64 = -1
        for side in range(i64(4)):
            need = need_of(gap, side)
            if need == FREE:
                continue
            neighbours += 1
            if need == FIELD:
                continue
            laid = board.frontier.neighbour(slot, side)
            root = regions.find(board.node_at_side(laid, opposite(side)))
            occupied = regions.occupied(root)
            if root != previous and (occupied or need == CITY):
                previous = root
                fitting = self._odds.fitting(gap)
                self._needs(root, self._odds.ending(gap, side), fitting)
                if not occupied:
                    self.for_the_taking = append(self.for_the_taking, root)
                    self.takers = append(self.takers, fitting)
        if neighbours > 1:
            self._survey_mergers(board, slot)

    def _needs(self, root: i64, ending: i64, fitting: i64) -> None:
        """Counts a square that the region needs filled."""
        at_once = self._to_get_one[ending]
        self.chance[root] *= at_once + _DETOUR * (self._to_get_one[fitting] - at_once)
        self.speed[root] *= self._pace(float(ending) + _DETOUR * float(fitting - ending))

    def _pace(self, tiles: float) -> float:
        """The share of the game that is left, on average, when the first such tile comes."""
        return tiles / (tiles + self._players + 1.0)

    def _survey_monastery(self, board: Board, monastery: i64) -> None:
        square = board.square_of(monastery)
        frontier = board.frontier
        for slot in range(frontier.size):
            if touching(square, frontier.square(slot)):
                fitting = self._odds.fitting(frontier.gap(slot))
                self._needs(monastery, fitting, fitting)

    def _survey_mergers(self, board: Board, slot: i64) -> None:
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
                for half_side in range(2 * side, 2 * side + 2):
                    node = board.node_at_half_side(laid, facing(half_side))
                    found = self._meet(board, node, FIRST_FIELD_PORT + half_side, found)
        for first in range(found):
            for second in range(first + 1, found):
                joining = self._odds.joining(gap, self._ports[first], self._ports[second])
                if joining > 0:
                    self._may_merge(self._port_roots[first], self._port_roots[second], joining)

    def _meet(self, board: Board, node: i64, port: i64, found: i64) -> i64:
        """Lists the port if its region is occupied, and returns how many are listed."""
        root = board.regions.find(node)
        if not board.regions.occupied(root):
            return found
        self._port_roots[found] = root
        self._ports[found] = port
        return found + 1

    def _may_merge(self, one: i64, other: i64, joining: i64) -> None:
        if one != other:
            merger = self._merger(min(one, other), max(one, other))
            merger.chance = max(merger.chance, self._to_get_one[joining])
            merger.speed = max(merger.speed, self._pace(float(joining)))

    def _merger(self, one: i64, other: i64) -> Merger:
        for merger in self.mergers:
            if merger.one == one and merger.other == other:
                return merger
        self.mergers.append(Merger(one, other))
        return self.mergers[-1]
