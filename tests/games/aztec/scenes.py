"""Aztec positions, set up in a few words."""

import tablee
from tablee.core.game import state_of
from tablee.games.aztec.rules.components import Jewels

DUOS = ("BY", "RR", "BB", "YY", "BR", "RY")
CARDS = ("BY", "RR", "BR", "YY")
LIE = "RRYY"


def table(players=3, **options):
    """A game with manual chance, whose duos are dealt."""
    game = tablee.new("aztec", players=players, options=options, chance="manual")
    for seat in range(players):
        game.play(tablee.CHANCE, f"duo {seat} {DUOS[seat]}")
    return game


def deal(game, cards):
    for seat, card in enumerate(cards):
        game.play(tablee.CHANCE, f"deal {seat} {card}")


def take(game, claims):
    for seat, claim in enumerate(claims):
        game.play(seat, f"take {claim}")


def vote(game, votes):
    """`a1 b0` is `accuse 1` by seat 0, then `believe 0` by seat 1."""
    for seat, short in enumerate(votes.split()):
        game.play(seat, f"{'accuse' if short[0] == 'a' else 'believe'} {short[1]}")


def give(game, seat, *, jewels=None, stones=None, artefacts=None):
    player = state_of(game).seats[seat]
    if jewels is not None:
        player.jewels = Jewels(*jewels)
    if stones is not None:
        player.stones = stones
    if artefacts is not None:
        player.artefacts = artefacts


def before_votes(stones, liars, **options):
    game = table(len(stones), **options)
    cards = CARDS[: len(stones)]
    for seat, held in enumerate(stones):
        give(game, seat, stones=held)
    deal(game, cards)
    take(game, [LIE if seat in liars else card for seat, card in enumerate(cards)])
    return game


def draw_artefacts(game):
    """Draws the least of every artefact due, and returns the seats served."""
    served = []
    while game.view()["step"] == "artefact":
        move = game.chances()[0][0]
        served.append(int(str(move).split()[1]))
        game.play(tablee.CHANCE, move)
    return served


def honest_round(game, cards):
    """Each seat takes its own card, believes the next seat, and discards when asked."""
    deal(game, cards)
    take(game, cards)
    vote(game, " ".join(f"b{(seat + 1) % game.players}" for seat in range(game.players)))
    while game.view()["step"] == "discard":
        game.play(game.to_act[0], "discard")


def stones_of(game):
    return [seat["stones"] for seat in game.view()["seats"]]


def notations(game, seat):
    return [str(move) for move in game.moves(seat)]
