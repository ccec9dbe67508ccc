"""The lone moves that a table plays for a seat, and why."""

from tablee.core.data import Data
from tablee.games.citadels.rules.characters.king_emperor import CROWNING
from tablee.games.citadels.rules.moves import GIVE_GOLD, TAKE_GOLD, Action
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.prices import ACTION_GOLD
from tablee.games.citadels.view.forecast import legal_actions


def forced_move(position: Position) -> Action | None:
    legal = legal_actions(position, position.step)
    if len(legal) > 1:
        return None
    # Whether gold is the only choice follows from counts that everyone sees.
    public = not position.step.discreet or legal[0] is TAKE_GOLD or legal[0] is GIVE_GOLD
    return legal[0] if public else None


def forced_reason(position: Position) -> Data | None:
    move = forced_move(position)
    if move is TAKE_GOLD:
        return {"type": "deck_empty", "gold": ACTION_GOLD}
    if move is GIVE_GOLD:
        return {"type": "no_card_to_give", "target": position.seat}
    return {"type": "one_heir", "target": move.seat} if move and position.step is CROWNING else None
