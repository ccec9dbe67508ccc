"""What the bots know of one city, road, field or monastery, or of two that might join."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.carcassonne.rules.faces import FIELD, ROAD

# Every seat's followers in a region make one number, a byte each, so that forces simply add up.
_BYTE: Final = 255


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


@final
class Region:
    def __init__(self, root: i64, feature: i64, openings: i64) -> None:
        self.root: Final = root
        self.feature: Final = feature
        self.openings: Final = openings
        # Whether a follower is on it or could be put there now.
        self.at_stake = False
        # What it would pay as it stands, and once completed. An inn or a cathedral marks it.
        self.measured = False
        self.points = 0.0
        self.finished = 0.0
        self.marked = False

        # The chance that it is ever completed, and how soon.
        self.chance = 1.0
        self.speed = 1.0
        # The empty squares that it needs filled.
        self.squares: i64 = 0
        # The chance of getting a tile for the hardest: as it is, and after a rival's best block.
        self.hardest = 1.0
        self.blocked = 1.0
        # The squares beside those, from which a rival could block it or get in.
        self.approaches: i64 = 0
        # The chance that the next tile fits one of them, and that it ends the region there.
        self.next_fits = 0.0
        self.next_ends = 0.0

        # A bit for a city; for a field, those of its cities.
        self.cities: i64 = 0
        # For a field, the points from its open cities times their chances, and times their speeds.
        self.hopes = 0.0
        self.hopes_soon = 0.0
        self.borders_another = False

        # These change with the followers, on the same board.
        self.forces: i64 = 0
        # How soon a tile may join it to a region that nobody holds, and what that would add.
        self.contacts = 0.0
        self.annexes = 0.0

    def worth(self) -> float:
        """What it should pay in the end, roughly."""
        if self.feature == FIELD:
            return self.points + self.hopes / 2.0
        if self.marked:
            return self.finished * self.chance / 2.0
        return self.points if self.feature == ROAD else self.points * (1.0 + self.chance)


@final
class Contact:
    """Two regions that one tile could join."""

    def __init__(self, one: Region, other: Region) -> None:
        self.one: Final = one
        self.other: Final = other
        # The tiles to come that would do it at the best square, and how many squares there are.
        self.tiles: i64 = 0
        self.squares: i64 = 0
        self.last_slot: i64 = -1
        self.chance = 0.0
        self.speed = 0.0
        self.next_joins = 0.0
        # What the two should pay together.
        self.worth = 0.0
