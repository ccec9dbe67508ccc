import tablee
from tablee.games.carcassonne.rules.components import TILES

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


def played(*lines, players=2, **options):
    """A game with manual chance, after these moves of whoever is to act."""
    game = tablee.new("carcassonne", players=players, options=options, chance="manual")
    for line in lines:
        for move in line.split("; "):
            game.play(game.to_act[0], move)
    return game


def notations(game):
    return [str(move) for move in game.moves(game.to_act[0])]


def box():
    return {tile.letter: tile.copies for tile in TILES}
