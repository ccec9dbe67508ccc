"""Where each seat's followers stand."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.rules.components import FOLLOWERS_EACH
from tablee.games.carcassonne.rules.regions import Regions

IN_SUPPLY: Final = -1


@mypyc_attr(serializable=True)
class Followers:
    def __init__(self, players: i64) -> None:
        # The node of each follower, seat after seat.
        self.nodes = filled(IN_SUPPLY, players * FOLLOWERS_EACH)
        self.supply = filled(FOLLOWERS_EACH, players)

    def copy(self) -> "Followers":
        twin = Followers.__new__(Followers)
        twin.nodes = self.nodes[:]
        twin.supply = self.supply[:]
        return twin

    def put(self, seat: i64, node: i64, regions: Regions) -> None:
        follower = seat * FOLLOWERS_EACH
        while self.nodes[follower] != IN_SUPPLY:
            follower += 1
        self.nodes[follower] = node
        self.supply[seat] -= 1
        regions.add_followers(regions.find(node), 1)

    def take_back(self, root: i64, regions: Regions) -> None:
        for follower in range(i64(len(self.nodes))):
            node = self.nodes[follower]
            if node != IN_SUPPLY and regions.find(node) == root:
                self.nodes[follower] = IN_SUPPLY
                self.supply[follower // FOLLOWERS_EACH] += 1
                regions.add_followers(root, -1)

    def count_in(self, root: i64, regions: Regions) -> vec[i64]:
        """How many followers each seat has in a region."""
        counts = filled(0, len(self.supply))
        if not regions.occupied(root):
            return counts
        for follower in range(i64(len(self.nodes))):
            node = self.nodes[follower]
            if node != IN_SUPPLY and regions.find(node) == root:
                counts[follower // FOLLOWERS_EACH] += 1
        return counts

    def occupied(self, regions: Regions) -> list[int]:
        """The regions that hold a follower, oldest first."""
        roots = [int(regions.find(node)) for node in self.nodes if node != IN_SUPPLY]
        return sorted(set(roots))
