"""What the shared suites need to know of Aztec."""

from collections import Counter

import tablee
from tablee.core.game import state_of
from tests.games.aztec.scenes import deal, table, take, vote
from tests.games.support import Twins

# Luck weighs much, and an even match would give one game in three.
MEDIUM_WINS = (11, 20)
SETUPS = [
    (3, None),
    (4, {"bluff": "same_count", "empty_giver": "nothing", "share_jewels": True}),
    (5, {"deck": {"BB": 9, "BRR": 9, "RRYY": 7}, "duos": ["BY"] * 5, "tiebreak": "none"}),
    (6, {"artefacts": {0: 1, 9: 2}, "stone_cost": 3}),
]


def check_pieces(game):
    state = state_of(game)
    options = game.options
    secret = game.view()["step"] in ("deal", "take", "vote")
    dealt = Counter(play.card.text for plays in state.reveals for play in plays)
    dealt.update(player.card.text for player in state.seats if secret and player.card.text)
    left = {face.text: state.deck[face.index] for face in state.variant.faces}

    assert min(left.values()) >= 0
    assert dealt + Counter(left) == +Counter(options["deck"])
    assert Counter(player.duo.text for player in state.seats) <= Counter(options["duos"])
    assert all(1 <= stones <= 6 for stones in state.curses)
    for seat, player in enumerate(state.seats):
        kept = "".join(plays[seat].kept().text for plays in state.reveals)
        assert [player.jewels.count(colour) for colour in range(3)] == [*map(kept.count, "BRY")]
        assert player.stones >= 0
        assert all(str(points) in options["artefacts"] for points in player.artefacts)
        if options["bluff"] == "same_count" and player.claim.text:
            assert player.claim.size == player.card.size


def _record(card="BY", claims=(), votes="", points=None, answer=None):
    """Seat 0 holds the secrets. It bluffs unchallenged when all goes to the end."""
    game = table()
    deal(game, [card, "RR", "BR"])
    take(game, claims)
    vote(game, votes)
    if points:
        game.play(tablee.CHANCE, f"artefact 0 {points}")
    if answer:
        game.play(0, answer)
    return game.record()


_CLAIMS = ("RRYY", "RR", "BR")
_BLUFF = {"claims": _CLAIMS, "votes": "b1 b0 b1"}
_RIVALS = (1, 2)

TWINS = [
    Twins("aztec-card", _record("BY"), _record("YYYY"), _RIVALS),
    Twins("aztec-pending-claim", _record(claims=["BY"]), _record(claims=["RRYY"]), _RIVALS),
    Twins("aztec-lie", _record("BY", _CLAIMS), _record("RRYY", _CLAIMS), _RIVALS),
    Twins(
        "aztec-pending-vote", _record("BY", _CLAIMS, "a1"), _record("BY", _CLAIMS, "b2"), _RIVALS
    ),
    Twins("aztec-artefact", _record(**_BLUFF, points=1), _record(**_BLUFF, points=2), _RIVALS),
    Twins(
        "aztec-pending-discard",
        _record(**_BLUFF, points=1, answer="discard"),
        _record(**_BLUFF, points=1, answer="keep"),
        _RIVALS,
    ),
]
