"""How a newcomer plays: by tastes and quick gains, with no thought of who holds what."""

from typing import Final

from tablee.games.citadels.bot.outlook import Outlook
from tablee.games.citadels.bot.ratings import AT_ONCE, rate
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import moves
from tablee.games.citadels.rules.moves import Action
from tablee.games.citadels.rules.prices import income

# The crown and the gold catch the eye. The rest look alike.
_TASTES: Final = {cards.KING: 1.0, cards.EMPEROR: 1.0, cards.MERCHANT: 0.8, cards.WARLORD: 0.5}


def first_impression(outlook: Outlook, action: Action) -> float:
    verb = action.verb
    if verb is moves.PICK:
        return _TASTES.get(action.character, 0.0) + float(income(outlook.player, action.character))
    if verb is moves.KILL or verb is moves.ROB or verb is moves.BEWITCH:
        seen = outlook.position.round.is_face_up(action.character.rank)
        return 0.0 if seen else AT_ONCE + _TASTES.get(action.character, 0.0)
    if verb is moves.BUILD:
        # It builds whatever it can, even the district that ends a lost game.
        return outlook.built_worth(action.district)
    if verb is moves.KEEP_CARD and outlook.gain_worth(action.district) > 0.1:
        # The cheaper card will be built sooner.
        return 7.0 - float(action.district.cost)
    return rate(outlook, action)
