from collections import Counter

import tablee
from tablee.games.carcassonne.rules.additions.tiles import INNS, RIVER, TRADERS, WITH_A_GARDEN
from tablee.games.carcassonne.rules.components import BASE

EVERYTHING = {"inns": True, "traders": True, "river": True, "abbot": True}

# A knight's city opens on 0,-2, between two fields and facing a road, as no tile in the box is.
DOOMED_CITY = [
    "draw G; place 0,-1 90; follower city N",
    *(f"draw B; place {at} 0; follower none" for at in ("-1,-1", "-1,-2", "1,-1", "1,-2")),
    "draw E; place -1,-3 0; follower none",
    "draw A; place 0,-3 0; follower none",
]
# Seat 0, to play, has six monks out, and a knight whose city opens on 0,-2.
EMPTY_SUPPLY = [
    "draw G; place 0,-1 90; follower city N",
    *(
        f"draw U; place {x},0 0; follower none; draw {tile}; place {x},1 0; follower monastery"
        for x, tile in enumerate("BBBBAA", 1)
    ),
    "draw U; place 7,0 0; follower none",
]
# Nobody claims a city of five tiles and two pennants. Seat 1, which closes it, forgoes 14 points.
UNCLAIMED_CITY = [
    "draw F; place 0,-1 90; follower none",
    "draw F; place 0,-2 90; follower none",
    "draw G; place 0,-3 90; follower none",
    "draw E; place 0,-4 180; follower none",
]


def played(*lines, players=2, **options):
    """A game with manual chance, after these moves of whoever is to act."""
    game = tablee.new("carcassonne", players=players, options=options, chance="manual")
    for line in lines:
        for move in line.split("; "):
            game.play(game.to_act[0], move)
    return game


def notations(game):
    return [str(move) for move in game.moves(game.to_act[0])]


def flowed(**options):
    """A game whose whole river has been laid, with no figure on it."""
    game = played(**options)
    while game.view(None)["river_left"] or game.to_act != (tablee.CHANCE,):
        game.play(game.to_act[0], game.moves(game.to_act[0])[0])
    return game


def box(options):
    sets = {"inns": INNS, "traders": TRADERS, "river": RIVER}
    added = [tile for name, tiles in sets.items() if options[name] for tile in tiles]
    copies = Counter({tile.letter: tile.copies for tile in BASE + added})
    copies["D"] -= options["river"]
    for letter in WITH_A_GARDEN.split():
        if options["abbot"] and letter in copies:
            copies.update({letter: -1, f"{letter}G": 1})
    return +copies
