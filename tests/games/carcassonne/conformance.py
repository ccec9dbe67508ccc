from collections import Counter

from tablee.core.game import state_of
from tablee.games.carcassonne.rules.components import LETTERS
from tests.games.carcassonne.support import EVERYTHING, box, flowed, played
from tests.games.support import Twins

SETUPS = [
    (2, {}),
    (3, {"hand": 3, "two_tile_city": 2}),
    (5, {"farmers": False, "aids": False, "hand": 2}),
    (6, EVERYTHING),
    (2, {"traders": True, "river": True, "hand": 2}),
    (3, {**EVERYTHING, "river": False, "farmers": False}),
]


def with_first_hand(kept):
    turn = f"draw U; draw {kept}; place 1,0 0 U; follower road E"
    return played(turn, "draw V; draw E", players=3, hand=2).record()


def after_the_lake(kept):
    """Seat 2 has drawn the first two tiles after the river, and kept one."""
    game = flowed(players=3, hand=2, **EVERYTHING)
    for move in (f"draw {kept}", "draw B"):
        game.play(game.to_act[0], move)
    seat = game.to_act[0]
    game.play(seat, next(move for move in game.moves(seat) if str(move).endswith(" B")))
    return game.record()


TWINS = [
    Twins("carcassonne-hand", with_first_hand("A"), with_first_hand("C"), (1, 2)),
    Twins("carcassonne-lake", after_the_lake("IC1"), after_the_lake("TB1"), (0, 1)),
]


def check_pieces(game):
    state = state_of(game)
    view = state.lean_view(0)
    tiles = Counter(laid["tile"] for laid in view["tiles"]) + Counter(view["discarded"])
    tiles += Counter(LETTERS[tile] for hand in state.hands for tile in hand)
    tiles += Counter(dict(zip(LETTERS, state.bag.copies, strict=False)))
    options = game.options
    assert tiles == box(options)
    assert (
        tiles.total() == 72 + 18 * options["inns"] + 24 * options["traders"] + 11 * options["river"]
    )

    owned = Counter(follower=7, big=options["inns"], abbot=options["abbot"])
    owned += Counter(builder=options["traders"], pig=options["traders"] * options["farmers"])
    for seat, supply in enumerate(view["supply"]):
        figures = Counter(each["figure"] for each in view["followers"] if each["seat"] == seat)
        figures.update(view["figures"][seat] if view["figures"] else [])
        assert supply >= 0
        assert figures + Counter(follower=supply) == owned
