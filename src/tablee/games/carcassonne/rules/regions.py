"""Which laid segments connect into one city, road or field."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled


@final
@mypyc_attr(serializable=True, acyclic=True)
class Regions:
    """A node is a laid segment. A region is named by its root node, which holds its figures."""

    def __init__(self, most_nodes: int) -> None:
        self._size: i64 = 0
        self._roots = vec[i64](list(range(most_nodes)))
        # Each region's nodes form a ring, so that it can be walked.
        self._next = self._roots[:]
        # Sides that face an empty square; for a monastery, empty squares around it.
        self._openings = filled(0, most_nodes)
        self._followers = self._openings[:]

    def copy(self) -> "Regions":
        twin = Regions.__new__(Regions)
        twin._size = self._size
        twin._roots = self._roots[:]
        twin._next = self._next[:]
        twin._openings = self._openings[:]
        twin._followers = self._followers[:]
        return twin

    def size(self) -> i64:
        return self._size

    def add(self, openings: i64) -> None:
        self._openings[self._size] = openings
        self._size += 1

    def find(self, node: i64) -> i64:
        return self._roots[node]

    def join(self, one: i64, other: i64) -> None:
        """Connects two nodes across a border, which closes an opening of each."""
        one, other = self.find(one), self.find(other)
        # The oldest node is the root, so most often a single new node is renamed.
        root, merged = min(one, other), max(one, other)
        if root != merged:
            self._rename(merged, root)
            self._next[root], self._next[merged] = self._next[merged], self._next[root]
            self._openings[root] += self._openings[merged]
            self._followers[root] += self._followers[merged]
        self._openings[root] -= 2

    def _rename(self, node: i64, root: i64) -> None:
        while self._roots[node] != root:
            self._roots[node] = root
            node = self._next[node]

    def after(self, node: i64) -> i64:
        """The next node of its region's ring."""
        return self._next[node]

    def openings(self, root: i64) -> i64:
        return self._openings[root]

    def close_one(self, root: i64) -> None:
        self._openings[root] -= 1

    def occupied(self, root: i64) -> bool:
        return self._followers[root] > 0

    def add_followers(self, root: i64, count: i64) -> None:
        self._followers[root] += count
