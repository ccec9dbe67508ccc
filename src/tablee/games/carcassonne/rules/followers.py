"""Where each seat's followers and other figures stand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.components import ABBOT, BIG, FOLLOWERS_EACH, PLAIN
from tablee.games.carcassonne.rules.regions import Regions

IN_SUPPLY: Final = -1
NOT_IN_PLAY: Final = -2
_OTHERS_EACH: Final = 4


@final
@mypyc_attr(serializable=True, acyclic=True)
class Followers:
    def __init__(self, players: i64, figures: list[int]) -> None:
        # The node of each follower, seat after seat.
        self.nodes = filled(IN_SUPPLY, players * FOLLOWERS_EACH)
        self.supply = filled(FOLLOWERS_EACH, players)
        # The same for the additions' figures; empty in the base game.
        self.others = filled(NOT_IN_PLAY, players * _OTHERS_EACH if figures else 0)
        for figure in figures:
            for seat in range(players):
                self.others[_place_of(seat, figure)] = IN_SUPPLY

    def copy(self) -> "Followers":
        twin = Followers.__new__(Followers)
        twin.nodes = self.nodes[:]
        twin.supply = self.supply[:]
        twin.others = self.others[:] if len(self.others) > 0 else self.others
        return twin

    def node_of(self, seat: i64, figure: i64) -> i64:
        """Where one of the additions' figures stands, or IN_SUPPLY, or NOT_IN_PLAY."""
        return self.others[_place_of(seat, figure)] if len(self.others) > 0 else NOT_IN_PLAY

    def stands_in(self, seat: i64, figure: i64, root: i64, regions: Regions) -> bool:
        node = self.node_of(seat, figure)
        return node >= 0 and regions.find(node) == root

    def put(self, seat: i64, figure: i64, node: i64, regions: Regions) -> None:
        if figure == PLAIN:
            follower = seat * FOLLOWERS_EACH
            while self.nodes[follower] != IN_SUPPLY:
                follower += 1
            self.nodes[follower] = node
            self.supply[seat] -= 1
        else:
            self.others[_place_of(seat, figure)] = node
        regions.add_followers(regions.find(node), 1)

    def take_back(self, root: i64, regions: Regions) -> None:
        for follower in range(i64(len(self.nodes))):
            node = self.nodes[follower]
            if node != IN_SUPPLY and regions.find(node) == root:
                self.nodes[follower] = IN_SUPPLY
                self.supply[follower // FOLLOWERS_EACH] += 1
                regions.add_followers(root, -1)
        for other in range(i64(len(self.others))):
            node = self.others[other]
            if node >= 0 and regions.find(node) == root:
                self.others[other] = IN_SUPPLY
                regions.add_followers(root, -1)

    def count_in(self, root: i64, regions: Regions) -> vec[i64]:
        """Each seat's weight in a region's majority: a big follower counts as two."""
        counts = filled(0, len(self.supply))
        if not regions.occupied(root):
            return counts
        for follower in range(i64(len(self.nodes))):
            node = self.nodes[follower]
            if node != IN_SUPPLY and regions.find(node) == root:
                counts[follower // FOLLOWERS_EACH] += 1
        for seat in range(i64(len(self.others)) // _OTHERS_EACH):
            counts[seat] += 2 if self.stands_in(seat, BIG, root, regions) else 0
            counts[seat] += 1 if self.stands_in(seat, ABBOT, root, regions) else 0
        return counts

    def occupied(self, regions: Regions) -> list[int]:
        """The regions that hold a figure, oldest first."""
        roots = [int(regions.find(node)) for node in self.nodes if node != IN_SUPPLY]
        roots += [int(regions.find(node)) for node in self.others if node >= 0]
        return sorted(set(roots))


def _place_of(seat: i64, figure: i64) -> i64:
    return seat * _OTHERS_EACH + figure - BIG
