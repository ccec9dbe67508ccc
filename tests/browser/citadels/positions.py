"""Positions with a whole record, reached by real moves, from which a table can be seeded."""

import tablee
from tablee.games.citadels.rules.components import CHARACTER_BY_KEY
from tests.games.citadels.scenes import STARRED, dealt, moves, play

# Each seat's deal is made up to four cards with these.
SPARE_CARDS = ["tavern manor market docks", "church harbor barracks monastery"] * 2
# These ranks draw no card, and leave the crown at seat 0.
QUIET_RANKS = (2, 3, 5, 6)
# Purple districts that no position needs, which make room for those that it adds.
UNUSED = ["haunted_city", "map_room", "wishing_well", "dragon_gate"]


def position(characters, cities=(), hands=(), gold=0, then=""):
    """Four seats hold these characters, and seat 0 is called with at least that much gold.

    `cities` and `hands` list cards by seat, four at most for the two together. `then` plays on.
    """
    characters = characters.split()
    cities, hands = ([*map(str.split, cards), [], [], [], []][:4] for cards in (cities, hands))
    deal = [
        [*city, *hand, *spare.split()][:4]
        for city, hand, spare in zip(cities, hands, SPARE_CARDS, strict=True)
    ]
    added = [card for card in STARRED if any(card in cards for cards in deal)]
    game = dealt(
        [" ".join(cards) for cards in deal],
        add_districts=added,
        remove_districts=UNUSED[: len(added)],
        **{f"rank{CHARACTER_BY_KEY[key].rank}": key for key in characters},
    )
    while _is_short(game, cities, gold):
        cast = game.view(None)["cast"]
        _draft(game, [cast[rank - 1]["id"] for rank in QUIET_RANKS])
        while game.to_act != (tablee.CHANCE,):
            _play_quietly(game, cities)
    _draft(game, characters)
    while game.to_act != (0,):
        _play_quietly(game, cities)
    return play(game, then)


def _is_short(game, cities, gold):
    seats = game.view(None)["seats"]
    unbuilt = any(len(seat["city"]) < len(city) for seat, city in zip(seats, cities, strict=True))
    return unbuilt or seats[0]["gold"] < gold


def _draft(game, characters):
    while game.to_act == (tablee.CHANCE,):
        play(game, next(move for move in moves(game) if move.split()[1] not in characters))
    play(game, ",".join(f"pick {character}" for character in characters))


def _play_quietly(game, cities):
    legal = moves(game)
    builds = [f"build {card}" for card in cities[game.to_act[0]]]
    play(
        game, next(move for move in ["take gold", *builds, "end", "pass", *legal] if move in legal)
    )
