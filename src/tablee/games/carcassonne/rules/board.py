"""The landscape: laid tiles, the squares beside them, and the regions that they form."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.faces import (
    CITY,
    FACES,
    FIELD,
    FREE,
    MONASTERY,
    SEGMENTS,
    Face,
    Segment,
    edge_at_side,
    face_number,
    feature_of,
    field_at_half_side,
    first_segment,
    fitting_turns,
    need_of,
    openings_of,
    segment_at_side,
)
from tablee.games.carcassonne.rules.frontier import Frontier
from tablee.games.carcassonne.rules.geometry import beside, facing, opposite, square_at, touching
from tablee.games.carcassonne.rules.options import Variant
from tablee.games.carcassonne.rules.regions import Regions

_WORD: Final = 63


@final
@mypyc_attr(serializable=True, acyclic=True)
class Board:
    """A laid tile is known by its order of laying; its segments are consecutive nodes."""

    def __init__(self, variant: Variant) -> None:
        self.frontier = Frontier(variant.slots, square_at(0, 0))
        self.regions = Regions(variant.segments)
        self.squares = vec[i64]()
        self.face_numbers = vec[i64]()
        self.first_nodes = vec[i64]()
        # Gardens too.
        self.monasteries = vec[i64]()
        self._laid_of_node = filled(0, variant.segments)
        self.lay(variant.start, 0, square_at(0, 0))

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.frontier = self.frontier.copy()
        twin.regions = self.regions.copy()
        twin.squares = self.squares[:]
        twin.face_numbers = self.face_numbers[:]
        twin.first_nodes = self.first_nodes[:]
        twin.monasteries = self.monasteries[:]
        twin._laid_of_node = self._laid_of_node[:]
        return twin

    def last(self) -> i64:
        return len(self.squares) - 1

    def face(self, laid: i64) -> Face:
        return FACES[self.face_numbers[laid]]

    def laid_of(self, node: i64) -> i64:
        return self._laid_of_node[node]

    def square_of(self, node: i64) -> i64:
        return self.squares[self._laid_of_node[node]]

    def segment(self, node: i64) -> Segment:
        return SEGMENTS[self._segment_number(node)]

    def feature(self, node: i64) -> i64:
        return feature_of(self._segment_number(node))

    def node_at_side(self, laid: i64, side: i64) -> i64:
        """The city or road that reaches that side of a laid tile."""
        return self.first_nodes[laid] + segment_at_side(self.face_numbers[laid], side)

    def node_at_half_side(self, laid: i64, half_side: i64) -> i64:
        return self.first_nodes[laid] + field_at_half_side(self.face_numbers[laid], half_side)

    def has_room_for(self, tile: i64) -> bool:
        frontier = self.frontier
        slot: i64 = 0
        while slot < frontier.size and not fitting_turns(tile, frontier.gap(slot)):
            slot += 1
        return slot < frontier.size

    def lay(self, tile: i64, turns: i64, square: i64) -> None:
        face = face_number(tile, turns)
        laid: i64 = len(self.squares)
        self.squares = append(self.squares, square)
        self.face_numbers = append(self.face_numbers, face)
        self.first_nodes = append(self.first_nodes, self.regions.size())
        self._surround_monasteries(square)
        end = first_segment(face + 1)
        for segment in range(first_segment(face), end):
            self._laid_of_node[self.regions.size()] = laid
            self.regions.add(openings_of(segment))
        if feature_of(end - 1) >= MONASTERY:
            self._add_monastery(self.regions.size() - 1, square)

        frontier = self.frontier
        slot = frontier.slot_of(square)
        gap = frontier.gap(slot)
        for side in range(i64(4)):
            if need_of(gap, side) != FREE:
                self._connect(laid, side, need_of(gap, side), frontier.neighbour(slot, side))
        frontier.remove(slot)
        for side in range(i64(4)):
            if need_of(gap, side) == FREE:
                edge = edge_at_side(face, side)
                frontier.border(beside(square, side), opposite(side), laid, edge, near=slot)

    def tiles_in(self, root: i64) -> i64:
        """A tile counts once, however many of its segments the region holds."""
        # A bit for each tile already counted; the largest game's 125 need two words.
        early: i64 = 0
        late: i64 = 0
        count: i64 = 0
        node = root
        while True:
            laid = self._laid_of_node[node]
            if laid < _WORD:
                count += 1 - (early >> laid & 1)
                early |= 1 << laid
            else:
                count += 1 - (late >> (laid - _WORD) & 1)
                late |= 1 << (laid - _WORD)
            node = self.regions.after(node)
            if node == root:
                return count

    def pennants_in(self, root: i64) -> i64:
        count = self.segment(root).pennants
        node = self.regions.after(root)
        while node != root:
            count += self.segment(node).pennants
            node = self.regions.after(node)
        return count

    def nodes_in(self, root: i64) -> list[int]:
        nodes = [int(root)]
        node = self.regions.after(root)
        while node != root:
            nodes.append(node)
            node = self.regions.after(node)
        return sorted(nodes)

    def cities_beside(self, field: i64) -> vec[i64]:
        """The cities that a field touches, complete or not, each once."""
        cities = vec[i64]()
        node = field
        while True:
            first = self.first_nodes[self._laid_of_node[node]]
            for place in self.segment(node).cities:
                city = self.regions.find(first + place)
                if city not in cities:
                    cities = append(cities, city)
            node = self.regions.after(node)
            if node == field:
                return cities

    def complete(self, root: i64) -> bool:
        return self.regions.openings(root) == 0 and self.feature(root) != FIELD

    def _segment_number(self, node: i64) -> i64:
        laid = self._laid_of_node[node]
        return first_segment(self.face_numbers[laid]) + node - self.first_nodes[laid]

    def _add_monastery(self, node: i64, square: i64) -> None:
        self.monasteries = append(self.monasteries, node)
        for other in self.squares:
            if touching(other, square):
                self.regions.close_one(node)

    def _surround_monasteries(self, square: i64) -> None:
        for node in self.monasteries:
            if touching(square, self.square_of(node)):
                self.regions.close_one(node)

    def _connect(self, laid: i64, side: i64, edge: i64, neighbour: i64) -> None:
        if edge != FIELD:
            self.regions.join(
                self.node_at_side(laid, side), self.node_at_side(neighbour, opposite(side))
            )
        if edge != CITY:
            for half_side in range(2 * side, 2 * side + 2):
                self.regions.join(
                    self.node_at_half_side(laid, half_side),
                    self.node_at_half_side(neighbour, facing(half_side)),
                )
