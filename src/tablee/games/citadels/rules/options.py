"""The options, and the cast and deck that they give."""

from typing import Final

from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote
from tablee.core.options import one_of
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.components import DISTRICTS, HIGHEST_RANK, Character, District

PLAYERS: Final = range(2, 9)
NO_CHARACTER: Final = "none"
CITY_SIZES: Final = (8, 7, 6)
RANK_OPTIONS: Final = [f"rank{rank}" for rank in range(1, HIGHEST_RANK + 1)]
FEWEST_PLAYERS: Final = {cards.EMPEROR.key: 3, cards.QUEEN.key: 5}


def choices_for(rank: int) -> list[str]:
    keys = [character.key for character in cards.CHARACTERS if character.rank == rank]
    return [NO_CHARACTER, *keys] if rank == HIGHEST_RANK else keys


def fits(key: str, players: int) -> bool:
    """A cast must outnumber the players, and some characters need enough of them."""
    if key == NO_CHARACTER:
        return players < HIGHEST_RANK - 1
    return players >= FEWEST_PLAYERS.get(key, 0)


def default_options(players: int) -> Data:
    options: Data = {name: choices_for(rank)[0] for rank, name in enumerate(RANK_OPTIONS, 1)}
    if not fits(NO_CHARACTER, players):
        options["rank9"] = "artist"
    return {**options, "city_size": CITY_SIZES[0], "add_districts": [], "remove_districts": None}


def check_options(players: int, options: Data) -> Data:
    checked: Data = {}
    for rank, name in enumerate(RANK_OPTIONS, 1):
        key = checked[name] = one_of(name, options[name], choices_for(rank))
        if fits(key, players):
            continue
        if key == NO_CHARACTER:
            raise BadSetup("needs_rank_9", players=players)
        raise BadSetup("too_few_players", character=key, least=FEWEST_PLAYERS[key], players=players)
    checked["city_size"] = one_of("city_size", options["city_size"], CITY_SIZES)
    added = _districts("add_districts", options["add_districts"], cards.STARRED)
    checked["add_districts"] = added
    checked["remove_districts"] = None
    if options["remove_districts"] is not None:
        removed = _districts("remove_districts", options["remove_districts"], cards.BASE_PURPLES)
        if len(removed) != len(added):
            raise BadSetup("unequal_lists", added=len(added), removed=len(removed))
        if (
            removed
            and checked["rank8"] == cards.DIPLOMAT.key
            and cards.GRAVEYARD.key not in removed
        ):
            raise BadSetup("graveyard_must_leave")
        checked["remove_districts"] = removed
    return checked


def _districts(option: str, value: object, allowed: list[District]) -> list[str]:
    if not isinstance(value, list | tuple):
        raise BadSetup("not_a_list", option=option, value=quote(value))
    keys: list[str] = []
    for item in value:
        key = one_of(option, item, [card.key for card in allowed])
        keys.append(key)
        if keys.count(key) > cards.district_named(key).copies:
            raise BadSetup("too_many_copies", district=key, copies=cards.district_named(key).copies)
    return keys


def cast_of(options: Data) -> list[Character]:
    keys = [options[name] for name in RANK_OPTIONS]
    return [cards.character_named(key) for key in keys if key != NO_CHARACTER]


def omitted_by(options: Data) -> list[District]:
    """The purple cards that leave the deck before chance has its say."""
    if options["remove_districts"]:
        return [cards.district_named(key) for key in options["remove_districts"]]
    return [cards.GRAVEYARD] if options["rank8"] == cards.DIPLOMAT.key else []


def pool_of(options: Data) -> list[int]:
    """The copies of each district, before chance omits any."""
    pool = [0 if card.starred else card.copies for card in DISTRICTS]
    for key in options["add_districts"]:
        pool[cards.district_named(key).index] += 1
    for card in omitted_by(options):
        pool[card.index] -= 1
    return pool
