from collections import Counter

from tablee.core.game import state_of
from tablee.games.carcassonne.rules.components import LETTERS
from tests.games.carcassonne.support import box, played
from tests.games.support import Twins

SETUPS = [
    (2, {}),
    (3, {"hand": 3, "two_tile_city": 2}),
    (5, {"farmers": False, "aids": False, "hand": 2}),
]


def with_first_hand(kept):
    turn = f"draw U; draw {kept}; place 1,0 0 U; follower road E"
    return played(turn, "draw V; draw E", players=3, hand=2).record()


TWINS = [Twins("carcassonne-hand", with_first_hand("A"), with_first_hand("C"), (1, 2))]


def check_pieces(game):
    state = state_of(game)
    view = state.lean_view(0)
    tiles = Counter(laid["tile"] for laid in view["tiles"]) + Counter(view["discarded"])
    tiles += Counter(LETTERS[tile] for hand in state.hands for tile in hand)
    tiles += Counter(dict(zip(LETTERS, state.bag.copies, strict=True)))
    assert tiles == box()
    assert tiles.total() == 72

    standing = Counter(follower["seat"] for follower in view["followers"])
    for seat, supply in enumerate(view["supply"]):
        assert supply >= 0
        assert standing[seat] + supply == 7
