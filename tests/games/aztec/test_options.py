"""What each option changes, and how a bad one is refused."""

import json
from collections import Counter

import pytest

import tablee
from tablee.core.game import state_of
from tests.games.aztec.scenes import before_votes, deal, give, notations, table, take, vote


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("deck", {"BRY": 9, "BB": 9}),
        ("deck", {"YB": 9, "BB": 9}),
        ("deck", {7: 9}),
        ("deck", {"BB": 9, "RR": 5}),
        ("deck", {"BB": 10, "RR": 9}),
        ("deck", {"BB": True, "RR": 9, "YY": 9}),
        ("deck", ["BB"] * 20),
        ("duos", ["BB", "RR"]),
        ("duos", ["BB", "RR", "BBB"]),
        ("duos", ["BB", "RR", ["YY"]]),
        ("duos", "BBRRYY"),
        ("artefacts", {}),
        ("artefacts", {10: 1}),
        ("artefacts", {1: 0}),
        ("artefacts", {1: 1, "1": 2}),
        ("artefacts", {1.5: 1}),
        ("stone_cost", 0),
        ("stone_cost", "1"),
        ("bluff", "none"),
        ("empty_giver", None),
        ("share_jewels", 1),
        ("tiebreak", "jewels"),
    ],
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(tablee.BadSetup) as refusal:
        tablee.new("aztec", players=3, options={option: value})

    assert option in refusal.value.message("en")
    assert option in refusal.value.message("fr")


def test_a_thousand_duos_weigh_the_deal_and_one_more_is_refused():
    duos = ["BB"] * 999 + ["RY"]
    game = tablee.new("aztec", players=3, options={"duos": duos}, chance="manual")

    assert [weight for _, weight in game.chances()] == [999, 1]
    assert tablee.load(game.record()).options["duos"] == duos
    with pytest.raises(tablee.BadSetup, match="at most 1,000 duos, and has 1,001"):
        tablee.new("aztec", players=3, options={"duos": [*duos, "RY"]})


def test_too_many_duos_are_refused_before_any_is_read():
    with pytest.raises(tablee.BadSetup) as refusal:
        tablee.new("aztec", players=3, options={"duos": ["no duo"] * 380_000})

    assert refusal.value.reason == "too_many_duos"


def test_a_record_with_any_number_of_duos_opens_as_the_same_game():
    played = tablee.new("aztec", players=6, options={"duos": ["RY"] * 6}, seed=1)
    played.playout(seed=2)
    pile = ["BB"] * 90_000 + ["RY"] * 6 + ["YY"] * 30_000
    record = played.record().replace(json.dumps(["RY"] * 6), json.dumps(pile))

    opened = tablee.load(record)

    assert (opened.over, opened.scores, opened.log()) == (True, played.scores, played.log())
    copies = Counter(opened.options["duos"])
    assert copies.total() <= 1000
    assert copies["BB"] / copies["YY"] == pytest.approx(3, rel=0.01)
    assert tablee.load(opened.record()).record() == opened.record()


def test_only_a_face_with_a_copy_in_the_deck_may_be_claimed():
    game = table(deck={"BB": 9, "RY": 5, "YYY": 1, "RR": 0})
    deal(game, ["BB", "RY", "YYY"])

    assert notations(game, 0) == ["take BB", "take RY", "take YYY"]
    with pytest.raises(tablee.IllegalMove, match="No card in this game"):
        game.play(0, "take RR")


def test_with_same_count_a_claim_has_the_size_of_the_card():
    game = table(bluff="same_count")
    deal(game, ["BY", "RRY", "BBRR"])

    assert [len(game.moves(seat)) for seat in range(3)] == [6, 9, 12]
    with pytest.raises(tablee.IllegalMove, match="as many jewels as your card shows: 2"):
        game.play(0, "take BBB")

    take(game, ["RR", "BBB", "YYYY"])
    for seed in range(10):
        imagined = state_of(game.sample(None, seed=seed))
        assert [player.card.size for player in imagined.seats] == [2, 3, 4]


def test_a_lone_legal_claim_is_not_played_for_its_seat_since_that_would_show_its_size():
    game = table(bluff="same_count", deck={"BB": 9, "RRR": 9})
    deal(game, ["BB", "RRR", "BB"])

    assert notations(game, 0) == ["take BB"]
    assert state_of(game).forced(0) is None


@pytest.mark.parametrize(
    ("stones", "liars", "votes", "settled"),
    [
        ([0, 2, 2], [], "b1 a0 a0", [0, 2, 2]),  # The accused has nothing to give.
        ([1, 2, 2], [], "b1 a0 a0", [0, 3, 3]),  # With any stone, it gives in full.
        ([2, 0, 2], [0], "b1 a0 a0", [4, 0, 1]),  # One accuser has nothing to give.
    ],
)
def test_an_empty_giver_may_give_nothing(stones, liars, votes, settled):
    game = before_votes(stones, liars, empty_giver="nothing")

    vote(game, votes)

    assert [seat["settled"] for seat in game.view()["reveals"][0]["seats"]] == settled


def test_each_stone_costs_its_price():
    game = table(stone_cost=3)

    give(game, 0, jewels=(1, 1, 1), stones=4)

    assert game.scores[0] == 2 - 12


def test_artefacts_are_drawn_by_the_same_weights_every_time():
    game = before_votes([2, 2, 2], [0], artefacts={3: 1, "0": 5})
    vote(game, "b1 a0 a0")

    for seat in (1, 2):
        assert [(str(move), weight) for move, weight in game.chances()] == [
            (f"artefact {seat} 0", 5),
            (f"artefact {seat} 3", 1),
        ]
        game.play(tablee.CHANCE, f"artefact {seat} 3")
