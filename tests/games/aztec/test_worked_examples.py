"""Sixteen examples, each worked out from the rules."""

import pytest

import tablee
from tablee.core.game import state_of
from tablee.games.aztec.rules.components import OVER
from tests.games.aztec.scenes import (
    before_votes,
    deal,
    draw_artefacts,
    give,
    honest_round,
    notations,
    stones_of,
    table,
    take,
    vote,
)


def weights(game):
    return {str(move): weight for move, weight in game.chances()}


def test_1_duos_and_cards_are_drawn_without_replacement():
    game = tablee.new("aztec", players=3, chance="manual")
    assert weights(game) == {f"duo 0 {duo}": 1 for duo in ("BB", "BR", "BY", "RR", "RY", "YY")}
    game.play(tablee.CHANCE, "duo 0 BY")
    assert len(weights(game)) == 5
    game.play(tablee.CHANCE, "duo 1 RR")
    game.play(tablee.CHANCE, "duo 2 BB")

    assert (weights(game)["deal 0 BBY"], sum(weights(game).values())) == (2, 42)
    game.play(tablee.CHANCE, "deal 0 BBY")
    assert (weights(game)["deal 1 BBY"], sum(weights(game).values())) == (1, 41)
    game.play(tablee.CHANCE, "deal 1 BBY")
    assert (len(weights(game)), sum(weights(game).values())) == (26, 40)
    assert "deal 2 BBY" not in weights(game)
    assert list(weights(game)) == sorted(weights(game))


def test_2_any_face_may_be_claimed_and_any_rival_judged():
    game = table()
    deal(game, ["BY", "RR", "BR"])
    takes = notations(game, 0)
    assert len(takes) == 27
    assert takes == sorted(takes)
    assert [*takes[:3], takes[-1]] == ["take BB", "take BBB", "take BBBB", "take YYYY"]
    for claim in ("B", "BRY", "YB", "BBBBB"):
        with pytest.raises(tablee.IllegalMove, match="not a claim"):
            game.play(0, f"take {claim}")

    take(game, ["BY", "RR", "BR"])
    assert notations(game, 1) == ["accuse 0", "accuse 2", "believe 0", "believe 2"]


# Stones, liars, votes; then settled stones, artefact draws, seats asked, seats that keep their lie.
SETTLEMENTS = {
    "3 all honest": ([2, 2, 2], [], "b1 b2 b0", [2, 2, 2], [], [0, 1, 2], []),
    "4 wrongly accused": ([2, 2, 2], [], "b1 a0 a0", [0, 3, 3], [], [], []),
    "5 bluff succeeds": ([2, 2, 2], [0], "b1 b0 b1", [2, 3, 2], [0], [0, 2], [0]),
    "6 caught by one": ([2, 2, 2], [0], "b1 a0 b0", [4, 1, 3], [], [0], []),
    "7 caught by two": ([2, 2, 2], [0], "b1 a0 a0", [5, 1, 1], [1, 2], [0], []),
    "8 owes 3, holds 1": ([1, 2, 2, 2], [], "b1 a0 a0 a0", [0, 3, 3, 3], [], [], []),
    "9 a new stone pays no debt": ([0, 2, 2], [], "a1 a0 b0", [1, 2, 2], [], [2], []),
    "10 two artefacts": ([2, 2, 2], [0, 1], "a1 b0 a1", [1, 6, 1], [0, 0, 2], [], [0]),
    "11 liars catch each other": ([1, 0, 2], [0, 1], "a1 a0 b0", [2, 2, 3], [], [], []),
}


@pytest.mark.parametrize("example", SETTLEMENTS)
def test_settling(example):
    stones, liars, votes, settled, draws, asked, keep_their_lie = SETTLEMENTS[example]
    game = before_votes(stones, liars)

    vote(game, votes)

    assert draw_artefacts(game) == draws
    view = game.view()
    assert (view["to_act"] if view["step"] == "discard" else []) == asked
    # With nobody to ask, the curses have already struck.
    struck = [strike["victim"] for strike in (view["reveals"][0]["strikes"] or {}).values()]
    assert [held - struck.count(seat) for seat, held in enumerate(stones_of(game))] == settled
    assert [seat["settled"] for seat in view["reveals"][0]["seats"]] == settled
    reserves = [seat["jewels"] for seat in view["seats"]]
    lie = {"B": 0, "R": 2, "Y": 2}
    assert [seat for seat, reserve in enumerate(reserves) if reserve == lie] == keep_their_lie


def test_each_of_three_accusers_of_a_liar_earns_an_artefact():
    game = before_votes([2, 2, 2, 2], [0])

    vote(game, "b1 a0 a0 a0")

    assert draw_artefacts(game) == [1, 2, 3]
    assert stones_of(game) == [2 + 1 + 3, 1, 1, 1]


def test_12_a_curse_strikes_only_a_sole_leader():
    game = table()
    state_of(game).curses = [2, 1, 3]
    deal(game, ["BR", "BR", "BB"])
    give(game, 0, jewels=(3, 2, 0))
    give(game, 1, jewels=(1, 2, 0))
    take(game, ["BR", "BR", "BB"])  # Blues are now 4 2 2, and reds 3 3 0.
    vote(game, "b1 b2 b0")

    for seat in range(3):
        game.play(seat, "keep")

    assert stones_of(game) == [4, 2, 2]
    assert game.view()["curses"] == {"B": 1, "R": 2, "Y": 4}


@pytest.mark.parametrize(("share_jewels", "score"), [(False, 7), (True, 10)])
def test_13_duos_are_made_from_what_the_trios_leave(share_jewels, score):
    game = table(share_jewels=share_jewels)

    give(game, 0, jewels=(6, 3, 5), artefacts=[1, 2], stones=4)  # Its duo is BY.

    assert game.scores[0] == score


def test_14_a_score_may_be_negative():
    game = table()

    give(game, 1, jewels=(2, 7, 2), stones=8)  # Its duo is RR.

    assert game.scores[1] == 4 + 2 - 8


@pytest.mark.parametrize(
    ("stones", "tiebreak", "winners"),
    [([3, 2, 0], "stones", [1]), ([2, 2, 0], "stones", [0, 1]), ([3, 2, 0], "none", [0, 1])],
)
def test_15_the_fewest_stones_break_a_tie(stones, tiebreak, winners):
    game = table(tiebreak=tiebreak)
    for seat, score in enumerate([7, 7, 5]):
        give(game, seat, stones=stones[seat], artefacts=[score, stones[seat]])
    state_of(game).step = OVER

    assert game.scores == [7, 7, 5]
    assert game.winners == winners
    assert game.view()["tie_broken"] == (winners == [1])


def test_16_a_whole_honest_game():
    game = table()
    rounds = {
        "BBY RR RY": [2, 2, 1],
        "RRY BYY BB": [1, 1, 0],
        "BR BBRR YYY": [0, 2, 3],
        "RYY BY BRR": [0, 4, 2],
        "BBBY RRR BR": [3, 5, 1],
    }

    for cards, stones in rounds.items():
        honest_round(game, cards.split())
        assert stones_of(game) == stones

    assert (game.over, game.scores, game.winners) == (True, [6, 3, 7], [2])
