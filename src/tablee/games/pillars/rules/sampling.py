"""A world that a viewer cannot tell from the real one. Only Ellen makes a secret."""

from tablee.core.rng import Rng
from tablee.games.pillars.rules.deal import unseen_events
from tablee.games.pillars.rules.position import Position


def redraw_event(position: Position, viewer: int, rng: Rng) -> None:
    if position.event != position.known_event(viewer):
        position.event = rng.pick(unseen_events(position))
