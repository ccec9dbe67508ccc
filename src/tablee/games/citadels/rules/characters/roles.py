"""Every character's role."""

from typing import Final

from librt.vecs import vec

from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import moves
from tablee.games.citadels.rules.characters.architect_navigator import Architect, Navigator
from tablee.games.citadels.rules.characters.artist_queen import Artist, Queen
from tablee.games.citadels.rules.characters.assassin_witch import Assassin
from tablee.games.citadels.rules.characters.bishop_abbot import Abbot, Bishop
from tablee.games.citadels.rules.characters.king_emperor import Emperor, King
from tablee.games.citadels.rules.characters.magician_wizard import Magician, Wizard
from tablee.games.citadels.rules.characters.merchant_alchemist import Alchemist, Merchant
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.characters.thief_tax_collector import TaxCollector, Thief
from tablee.games.citadels.rules.characters.warlord_diplomat import Diplomat, Warlord
from tablee.games.citadels.rules.components import Character

# In the order of `CHARACTERS`.
ROLES: Final = vec[Role](
    [
        Assassin(cards.ASSASSIN, [moves.KILL]),
        Role(cards.WITCH),  # She never plays a whole turn as herself.
        Thief(cards.THIEF, [moves.ROB]),
        TaxCollector(cards.TAX_COLLECTOR),
        Magician(cards.MAGICIAN, [moves.SWAP, moves.DISCARD]),
        Wizard(cards.WIZARD, [moves.LOOK]),
        King(cards.KING),
        Emperor(cards.EMPEROR),
        Bishop(cards.BISHOP),
        Abbot(cards.ABBOT, [moves.TITHE.verb]),
        Merchant(cards.MERCHANT),
        Alchemist(cards.ALCHEMIST),
        Architect(cards.ARCHITECT, builds=3),
        Navigator(cards.NAVIGATOR, [moves.SAIL], builds=0),
        Warlord(cards.WARLORD),
        Diplomat(cards.DIPLOMAT),
        Artist(cards.ARTIST, [moves.DECORATE]),
        Queen(cards.QUEEN),
    ]
)


def role_of(character: Character) -> Role:
    return ROLES[character.index]
