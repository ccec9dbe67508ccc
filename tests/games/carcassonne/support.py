import tablee
from tablee.games.carcassonne.tiles import TILES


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
