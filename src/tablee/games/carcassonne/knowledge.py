"""What a seat knows. Only hands of two or three tiles are secret."""

from librt.vecs import vec
from mypy_extensions import i64

from tablee.games.carcassonne.position import Position


def sees_hand(position: Position, viewer: int, seat: int) -> bool:
    return seat == viewer or position.hand_size == 1


def tiles_to_lay(position: Position) -> vec[i64]:
    """The copies of each tile in the bag or in any hand, which the board tells everyone."""
    copies = position.bag.copies[:]
    for hand in position.hands:
        for tile in hand:
            copies[tile] += 1
    return copies


def unseen_tiles(position: Position, viewer: int) -> vec[i64]:
    """The copies of each tile that are in the bag or in a hidden hand."""
    copies = position.bag.copies[:]
    for seat, hand in enumerate(position.hands):
        if not sees_hand(position, viewer, seat):
            for tile in hand:
                copies[tile] += 1
    return copies
