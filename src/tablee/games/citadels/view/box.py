"""The figures of every card and set-up, for a screen to print."""

from tablee.core.setup import Setup
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules import options
from tablee.games.citadels.rules.components import COLOURS, HIGHEST_RANK, Character, District
from tablee.games.citadels.rules.draft import face_up_count
from tablee.games.citadels.rules.options import PLAYERS, choices_for, fits
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.view.types import Box, CharacterFigures, DistrictFigures, Draft


def box_of(setup: Setup) -> Box:
    return {
        "districts": {district.key: _district(district) for district in cards.DISTRICTS},
        "characters": {character.key: _character(character) for character in cards.CHARACTERS},
        "castings": [
            {"rank": rank, "id": key, "players": _seated_by(key)}
            for rank in range(1, HIGHEST_RANK + 1)
            for key in choices_for(rank)
        ],
        "city_sizes": list(options.CITY_SIZES),
        "drafts": [
            _draft(setup, players, ninth)
            for ninth in (options.NO_CHARACTER, cards.ARTIST.key)
            for players in _seated_by(ninth)
        ],
    }


def _seated_by(key: str) -> list[int]:
    return [players for players in PLAYERS if fits(key, players)]


def _district(district: District) -> DistrictFigures:
    return {
        "colour": COLOURS[district.colour],
        "cost": district.cost,
        "copies": district.copies,
        "starred": district.starred,
    }


def _character(character: Character) -> CharacterFigures:
    return {
        "rank": character.rank,
        "colour": None if character.colour == cards.COLOURLESS else COLOURS[character.colour],
        "starred": character.key != choices_for(character.rank)[0],
        "least_players": _seated_by(character.key)[0],
    }


def _draft(setup: Setup, players: int, ninth: str) -> Draft:
    chosen = {**options.default_options(players), "rank9": ninth}
    position = Position(Setup(setup.game, setup.version, players, chosen, setup.additions))
    return {
        "characters": len(position.cast),
        "players": players,
        "face_up": face_up_count(position),
    }
