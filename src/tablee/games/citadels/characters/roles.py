"""Every character's role."""

from typing import Final

from tablee.games.citadels import cards
from tablee.games.citadels.cards import Character
from tablee.games.citadels.characters.architect_navigator import (
    ARCHITECT_BUILDS,
    Architect,
    Navigator,
)
from tablee.games.citadels.characters.artist_queen import Artist, Queen
from tablee.games.citadels.characters.assassin_witch import Assassin
from tablee.games.citadels.characters.bishop_abbot import Abbot, Bishop
from tablee.games.citadels.characters.king_emperor import Emperor, King
from tablee.games.citadels.characters.magician_wizard import Magician, Wizard
from tablee.games.citadels.characters.merchant_alchemist import Alchemist, Merchant
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.characters.thief_tax_collector import TaxCollector, Thief
from tablee.games.citadels.characters.warlord_diplomat import Diplomat, Warlord
from tablee.games.citadels.moves import DECORATE, DISCARD, KILL, LOOK, ROB, SAIL, SWAP, TITHE

# In the order of `CHARACTERS`.
ROLES: Final[list[Role]] = [
    Assassin(cards.ASSASSIN, [KILL]),
    Role(cards.WITCH),  # She never plays a whole turn as herself.
    Thief(cards.THIEF, [ROB]),
    TaxCollector(cards.TAX_COLLECTOR),
    Magician(cards.MAGICIAN, [SWAP, DISCARD]),
    Wizard(cards.WIZARD, [LOOK]),
    King(cards.KING),
    Emperor(cards.EMPEROR),
    Bishop(cards.BISHOP),
    Abbot(cards.ABBOT, [TITHE.verb]),
    Merchant(cards.MERCHANT),
    Alchemist(cards.ALCHEMIST),
    Architect(cards.ARCHITECT, builds=ARCHITECT_BUILDS),
    Navigator(cards.NAVIGATOR, [SAIL], builds=0),
    Warlord(cards.WARLORD),
    Diplomat(cards.DIPLOMAT),
    Artist(cards.ARTIST, [DECORATE]),
    Queen(cards.QUEEN),
]


def role_of(character: Character) -> Role:
    return ROLES[character.index]
