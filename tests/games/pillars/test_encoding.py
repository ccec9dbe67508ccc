"""The layout that `docs/engines/pillars.md` promises."""

from tablee.games.pillars import RULES
from tests.games.pillars.scenes import A, B, Scene

ENCODING = RULES.encoding(RULES.setup(2))
SEATS, SEAT_SIZE = 181, 123


def test_action_indices():
    documented = {
        "take sand2": 0,
        "take mixer0": 9,
        "pass": 36,
        "accept": 64,
        "place bishop": 66,
        "park": 88,
        "buy sand 1": 96,
        "sell wood 2": 108 + 24 + 1,
        "use mason1 2": 205 + 3 * 9 + 1,
        "done": 448,
        "drop metal": 452,
    }

    assert ENCODING.indices(Scene().view, list(documented)) == list(documented.values())
    assert ENCODING.actions == 453


def test_an_observation_starts_from_the_viewers_own_seat():
    scene = Scene().give(B, stone=3).to_builders().draw(B, "park").draw(A, "place king")

    cells = ENCODING.observe(scene.game.view(B))
    own, rival = cells[SEATS : SEATS + SEAT_SIZE], cells[SEATS + SEAT_SIZE :]

    assert len(rival) == SEAT_SIZE
    assert list(cells[:8]) == [1, 5, 0, 0, 0, 4, 4, 4]
    assert (list(own[:5]), list(rival[:5])) == ([2, 21, 12, 12, 2], [2, 14, 12, 12, 2])
    assert (own[14 + 2], own[22 + 7 - 1], rival[9], rival[33 + 4]) == (3, 1, 1, 1)
    assert list(own[53:57]) == [1, 1, 1, 0]
