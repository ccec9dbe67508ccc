"""Redrawing the hands that a viewer does not see."""

from tablee.core.rng import Rng
from tablee.games.carcassonne.rules.placing import can_place
from tablee.games.carcassonne.rules.position import PLACE, Position


def redraw_hands(position: Position, viewer: int, rng: Rng) -> None:
    hidden = [
        hand for seat, hand in enumerate(position.hands) if not position.sees_hand(viewer, seat)
    ]
    while hidden:
        for hand in hidden:
            for tile in hand:
                position.bag.put_back(tile)
        for hand in hidden:
            for place in range(len(hand)):
                hand[place] = position.bag.pick(rng)
                position.bag.take(hand[place])
            hand.sort()
        # Everyone knows that a seat which is asked to place a tile holds one that fits.
        if position.step != PLACE or can_place(position):
            return
