"""What a seat sees and is advised, on the page, in the terminal and as numbers."""

import itertools

import pytest
from rich.console import Console

import tablee
from tablee.core.game import state_of
from tablee.core.terminal import terminal_of
from tablee.core.words import LANGUAGES, words_for
from tablee.games import rules_of
from tests.games.aztec.scenes import before_votes, deal, give, notations, table, take, vote
from tests.games.support import positions

RULES = rules_of("aztec")


def test_rivals_see_only_who_has_chosen():
    game = table()
    deal(game, ["BY", "RR", "BR"])

    game.play(1, "take YYYY")

    own, rival = game.view(1), game.view(0)
    assert (own["seats"][1]["card"], own["seats"][1]["claim"]) == ("RR", "YYYY")
    assert (rival["seats"][1]["card"], rival["seats"][1]["claim"]) == (None, None)
    assert (rival["chosen"], rival["to_act"]) == ([1], [0, 2])


def test_a_deal_is_told_to_all_and_its_card_to_its_seat_alone():
    game = table()

    game.play(tablee.CHANCE, "deal 0 BY")

    assert game.log(0)[-1] == {"type": "dealt", "seat": 0, "card": "BY"}
    assert game.log(1)[-1] == game.log(None)[-1] == {"type": "dealt_face_down", "seat": 0}


def test_seats_choose_in_any_order_with_the_same_result():
    results = []
    for order in itertools.permutations(range(3)):
        game = table()
        deal(game, ["BY", "RR", "BR"])
        for moves in (["take YY", "take RR", "take BB"], ["accuse 2", "believe 0", "accuse 1"]):
            for seat in order:
                game.play(seat, moves[seat])
        results.append((game.view(0), game.log(0)))

    assert all(result == results[0] for result in results)


def test_an_artefacts_points_count_only_in_its_owners_view():
    game = before_votes([2, 2, 2], [0])
    vote(game, "b1 b0 b1")

    game.play(tablee.CHANCE, "artefact 0 2")

    assert [game.view(viewer)["scores"][0] for viewer in (0, 1, None)] == [0, -2, -2]
    assert game.view(1)["seats"][0]["artefacts"] == 1
    assert game.log(1)[-1] == {"type": "artefact", "seat": 0, "points": None}


def test_a_claim_is_previewed_with_its_sets_and_the_curses_it_leads():
    game = table()
    give(game, 0, jewels=(1, 1, 0))
    give(game, 1, jewels=(3, 0, 1))
    deal(game, ["BY", "RR", "BR"])

    takes = game.view(0)["takes"]

    assert takes["BY"] == {"lie": False, "trios": 1, "duos": 0, "gain": 2, "leads": ["R"]}
    assert takes["BBYY"] == {"lie": True, "trios": 1, "duos": 1, "gain": 3, "leads": ["R", "Y"]}


def test_a_votes_stakes_depend_on_who_has_a_stone_to_give():
    game = before_votes([0, 2, 0], [], empty_giver="nothing")

    assert game.view(0)["stakes"]["believe 1"] == {"honest": 0, "liar": 1}
    assert game.view(1)["stakes"]["believe 0"] == {"honest": -1, "liar": 1}
    assert game.view(1)["stakes"]["accuse 2"] == {"honest": 0, "liar": -1}
    assert game.view(0)["stakes"]["accuse 1"] == {"honest": 1, "liar": 0}


@pytest.mark.parametrize("empty_giver", ["supply", "nothing"])
def test_the_effects_shown_add_up_to_the_settlement(empty_giver):
    for seed in range(30):
        game = tablee.new(
            "aztec", 5, {"empty_giver": empty_giver, "deck": {"BB": 9, "RR": 9, "YY": 9}}, seed
        )
        game.playout(seed=seed)
        view = game.view()
        artefacts = [0] * 5
        for reveal in view["reveals"]:
            effects = [effect for card in reveal["seats"] for effect in card["effects"]]
            stones = [effect for effect in effects if effect["piece"] == "stone"]
            for index, seat in enumerate(reveal["seats"]):
                owed = sum(effect["giver"] == index for effect in stones)
                due = sum(effect["receiver"] == index for effect in stones)
                assert seat["settled"] == max(0, seat["held"] - owed) + due
                artefacts[index] += sum(effect["receiver"] == index for effect in effects) - due
        assert artefacts == [seat["artefacts"] for seat in view["seats"]]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("accuse 0", "own card"),
        ("believe 3", "No rival"),
        ("take BB", "believe or accuse"),
        ("discard", "believe or accuse"),
    ],
)
def test_a_refused_vote_names_the_rule(move, reason):
    with pytest.raises(tablee.IllegalMove, match=reason):
        before_votes([2, 2, 2], []).play(0, move)


def test_actions_and_observations_count_seats_from_the_viewer():
    game = table()
    deal(game, ["BY", "RR", "BR"])
    take(game, ["RR", "RR", "BBY"])
    encoding = RULES.encoding(state_of(game).setup)
    view = state_of(game).lean_view(1)

    cells = list(encoding.observe(view))

    assert (encoding.actions, len(cells)) == (2 * 3 + 27, 62 + 57 * 3)
    # Accuse 0, accuse 2, believe 0, believe 2.
    assert encoding.indices(view, notations(game, 1)) == [28, 27, 30, 29]
    assert cells[:8] == [1, 0, 1, 0, 1, 1, 1, 0]
    assert sum(cells[35:62]) == 41
    # Seat 0 comes last: duo BY, 2 stones, a hidden card, and RR, of which the viewer holds one.
    assert cells[62 + 2 * 57 :][:15] == [1, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 1]


def test_an_observation_counts_the_same_unseen_cards_as_the_view():
    for game in positions("aztec", 4, None, seed=1):
        view = game.view(2)
        cells = RULES.encoding(state_of(game).setup).observe(view)
        assert list(cells[35:62]) == list(view["unseen"].values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_terminal_shows_each_position_in_80_columns(language):
    terminal, words = terminal_of("aztec"), words_for(language, "aztec")
    names = ["[bold]Zoé", "x" * 40, "C", "D", "E", "F"]
    console = Console(width=80, color_system=None)
    for game in positions("aztec", 6, None, seed=2):
        if 0 not in game.to_act and not game.over:
            continue
        view = game.view(0)
        with console.capture() as capture:
            console.print(terminal.draw(view, names, words))

        assert "[bold]Zoé" in capture.get()
        assert (view["seats"][0]["card"] or "") in capture.get()
        assert all(terminal.describe(view, move, names, words) for move in notations(game, 0))


@pytest.mark.parametrize("viewer", [0, 2, None])
def test_a_reveal_keeps_the_scores_that_the_viewer_saw_before_it(viewer):
    seen = {}
    for game in positions("aztec", 4, None, 5):
        view = game.view(viewer)
        if view["step"] == "vote":
            seen[view["round"]] = view["scores"]

    assert [reveal["scores_before"] for reveal in view["reveals"]] == list(seen.values())
