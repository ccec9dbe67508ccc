"""The figures of every card and set-up, for a screen to print."""

from tablee.core.data import Data
from tablee.core.setup import Setup
from tablee.games.citadels.cards import (
    CHARACTERS,
    COLOURLESS,
    COLOURS,
    DISTRICTS,
    HIGHEST_RANK,
    Character,
    District,
)
from tablee.games.citadels.draft import face_up_count
from tablee.games.citadels.options import (
    CITY_SIZES,
    FEWEST_PLAYERS,
    NO_CHARACTER,
    choices_for,
    default_options,
)
from tablee.games.citadels.table import Table


def box_of(setup: Setup) -> Data:
    return {
        "districts": {district.key: _district(district) for district in DISTRICTS},
        "characters": {character.key: _character(character) for character in CHARACTERS},
        "city_sizes": list(CITY_SIZES),
        "drafts": [*_drafts(setup, NO_CHARACTER), *_drafts(setup, choices_for(HIGHEST_RANK)[1])],
    }


def _district(district: District) -> Data:
    return {
        "colour": COLOURS[district.colour],
        "cost": district.cost,
        "copies": district.copies,
        "starred": district.starred,
    }


def _character(character: Character) -> Data:
    return {
        "rank": character.rank,
        "colour": None if character.colour == COLOURLESS else COLOURS[character.colour],
        "starred": character.key != choices_for(character.rank)[0],
        "least_players": FEWEST_PLAYERS.get(character.key, 2),
    }


def _drafts(setup: Setup, ninth: str) -> list[Data]:
    """Each size of table that a cast with this rank 9 can seat."""
    drafts: list[Data] = []
    for players in range(2, HIGHEST_RANK):
        options = {**default_options(players), "rank9": ninth}
        table = Table(Setup(setup.game, setup.version, players, options))
        if players < len(table.cast):
            drafts.append(
                {"characters": len(table.cast), "players": players, "face_up": face_up_count(table)}
            )
    return drafts
