"""What some steps would do, worked out on a sample so that nothing hidden can show."""

from tablee.core.data import Data
from tablee.core.events import log_of
from tablee.core.rng import seeded
from tablee.core.seats import CHANCE
from tablee.core.state import State
from tablee.server.wire.replies import PreviewOut


def preview(position: State, seat: int, texts: list[str]) -> PreviewOut:
    # A fixed seed: a seat that asks twice sees the same.
    state = position.sample(seat, seeded(0))
    events: list[Data] = []
    played = 0
    for text in texts:
        move = state.check(seat, text)
        after = state.copy()
        narrated = after.narrate()
        after.apply(seat, move)
        if after.disclosures != state.disclosures:
            break
        state = after
        events += log_of(narrated, seat)
        played += 1
        if state.actor() == CHANCE:
            break
    moves = [move.text for move in state.moves_open_to(seat)]
    return {
        "view": state.view(seat),
        "moves": moves,
        "cautions": state.cautions(seat) if moves else {},
        "events": events,
        "played": played,
    }
