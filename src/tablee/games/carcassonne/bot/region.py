"""What the bots know of one city, road, field or monastery, or of two that might join."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.games.carcassonne.rules.faces import FIELD, ROAD
from tablee.games.carcassonne.rules.scoring import has_majority

# Every seat's followers in a region make one number, a byte each, so that forces simply add up.
_BYTE: Final = 255
_BITS: Final = 62


def force(seat: i64, followers: i64) -> i64:
    return followers << (8 * seat)


def followers_of(forces: i64, seat: i64) -> i64:
    return forces >> (8 * seat) & _BYTE


def most_in(forces: i64) -> i64:
    most: i64 = 0
    while forces > 0:
        most = max(most, forces & _BYTE)
        forces >>= 8
    return most


def holders_of(forces: i64) -> i64:
    """A bit for each seat that would score."""
    most = most_in(forces)
    holders: i64 = 0
    bit: i64 = 1
    while forces > 0:
        holders |= bit if has_majority(forces & _BYTE, most) else 0
        forces >>= 8
        bit <<= 1
    return holders


def edge_of(forces: i64, seat: i64) -> i64:
    """The seat's lead in followers over its strongest rival."""
    own = followers_of(forces, seat)
    return own - most_in(forces - force(seat, own))


def bit_of(number: i64) -> i64:
    """For a set of cities or squares. On a huge board two may share one, which costs little."""
    return 1 << (number % _BITS)


@final
@mypyc_attr(acyclic=True)
class Need:
    """An empty square that a region touches: at one port among others, and on which sides."""

    def __init__(self, slot: i64, port: i64, sides: i64) -> None:
        self.slot: Final = slot
        self.port: Final = port
        self.sides: Final = sides


@final
@mypyc_attr(acyclic=True)
class Region:
    def __init__(self, number: i64, root: i64, feature: i64, openings: i64) -> None:
        self.number: Final = number
        self.root: Final = root
        self.feature: Final = feature
        self.openings: Final = openings
        # Whether a follower is on it or could be put there now. Only then are its needs listed.
        self.at_stake = False
        self.needs = vec[Need]()
        # What it would pay as it stands, and once completed. An inn or a cathedral marks it.
        self.measured = False
        self.points = 0.0
        self.finished = 0.0
        self.marked = False

        # The chance that it is ever completed, and how soon.
        self.chance = 1.0
        self.speed = 1.0
        # The empty squares that it touches: how many, a bit for each, and its ports at the latest.
        self.squares: i64 = 0
        self.slots: i64 = 0
        self.slot: i64 = -1
        self.ports: i64 = 0
        # The chance of getting a tile for the hardest.
        self.hardest = 1.0
        # The shapes that fit one of them, and those that would complete it.
        self.growing: i64 = 0
        self.ending: i64 = 0

        # What a tile beside those squares could do: see `threats`.
        self.threatened = False
        self.blocked = 1.0
        self.dooming: i64 = 0
        self.hindering: i64 = 0
        self.doors = 0.0
        self.widest_door = 0.0
        self.side_doors = 0.0

        # A bit for a city; for a field, those of its cities.
        self.cities: i64 = 0
        # For a field, the points from its open cities times their chances, and times their speeds.
        self.hopes = 0.0
        self.hopes_soon = 0.0
        self.borders_another = False

        # These change with the followers, on the same board.
        self.forces: i64 = 0
        self.holders: i64 = 0
        # How soon a tile may join it to a region that nobody holds, its holders do, or others do.
        self.vacancies = 0.0
        self.allies = 0.0
        self.fights = 0.0
        # What the first kind would add to it, and how much harder to complete they would make it.
        self.annexes = 0.0
        self.tangles = 0.0

    def worth(self) -> float:
        """What it should pay in the end, roughly."""
        if self.feature == FIELD:
            return self.points + self.hopes / 2.0
        if self.marked:
            return self.finished * self.chance / 2.0
        return self.points if self.feature == ROAD else self.points * (1.0 + self.chance)

    def is_held_by(self, seat: i64) -> bool:
        return self.holders >> seat & 1 == 1


@final
@mypyc_attr(acyclic=True)
class Contact:
    """Two regions that one tile could join."""

    def __init__(self, one: Region, other: Region) -> None:
        self.one: Final = one
        self.other: Final = other
        # The shapes that would do it, and on how many squares.
        self.joining: i64 = 0
        self.squares: i64 = 0
        self.last_slot: i64 = -1
        # The best square, the two ports there, and the tiles to come that would join them.
        self.slot: i64 = -1
        self.one_port: i64 = 0
        self.other_port: i64 = 0
        self.tiles: i64 = 0
        self.chance = 0.0
        self.speed = 0.0
        # The shapes that would fill that square and keep them apart, or block it from beside it.
        self.parting: i64 = 0
        self.severing: i64 = -1
        # What the two should pay together, and the speed of what each would still need.
        self.worth = 0.0
        self.one_rest = 1.0
        self.other_rest = 1.0
        # Who would hold them both, if other seats hold each; else nobody.
        self.victors: i64 = 0

    def gain(self, seat: i64) -> float:
        gain = self.worth if self.victors >> seat & 1 else 0.0
        gain -= self.one.worth() if self.one.is_held_by(seat) else 0.0
        return gain - (self.other.worth() if self.other.is_held_by(seat) else 0.0)

    def advantage(self, seat: i64, players: i64) -> float:
        """Its gain, less that of its average rival."""
        rivals = 0.0
        for rival in range(players):
            rivals += self.gain(rival) if rival != seat else 0.0
        return self.gain(seat) - rivals / float(players - 1)
