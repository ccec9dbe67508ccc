import pytest

from tests.games.pillars.scenes import A, B, Scene
from tests.games.support import described, drawn, positions


def lines_of(game):
    return [" ".join(line.split()) for line in drawn(game)]


def test_the_offer_shows_what_each_card_brings_and_costs():
    lines = lines_of(Scene().game)

    assert "Quarry: 4 stone 10 workers" in lines
    assert "Mason: 1 stone → 1 VP, ×2 5 gold" in lines
    assert "[bold]Bob 2 21 12 0 0 0 0" in lines


def test_the_board_shows_builders_free_spaces_and_the_dial():
    scene = Scene().to_builders().draw(A, "park").draw(B, "place market").chance("draw 0")
    lines = lines_of(scene.game)

    assert "Market [bold]Bob, ○○○ Buy and sell resources." in lines
    assert {"Placing costs 5 gold.", "Waiting: Ann (7)"} <= set(lines)


def test_moves_are_described_with_their_totals():
    assert "Sell 2 metal for 10 gold" in described(Scene().give(A, metal=2).to_market(A).game)
    assert described(Scene().give(A, stone=4).to_building().game) == [
        "Stonecutter: 2 stone → 1 VP",
        "Stonecutter: 4 stone → 2 VP",
        "Finish building",
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_step_can_be_drawn_and_its_moves_told_apart(language):
    seen = set()
    for seed in range(4):
        for game in positions("pillars", 4, {}, seed):
            if (step := game.view()["step"]) not in seen:
                seen.add(step)
                assert drawn(game, None, language)
                for seat in game.to_act:
                    captions = described(game, seat, language)
                    assert len(set(captions)) == len(captions)

    assert len(seen) == 11
