"""The indices and the observation are laid out as documented."""

from tablee.games.citadels import RULES
from tests.games.citadels.scenes import play, scene, seat

MANOR, CASTLE, TAVERN = 0, 1, 7


def encoding_of(game):
    return RULES.encoding(RULES.setup(game.players, game.options))


def test_action_indices_count_seats_from_the_viewer():
    game = play(scene(seat("", city="castle+"), seat("warlord")), "take gold, end")
    encoding = encoding_of(game)

    assert encoding.actions == 240 + 85 * 4
    assert encoding.indices(game.view(1), ["pass", "kill king", "build tavern", "swap 2"]) == [
        *(3, 20 + 4, 30 + TAVERN, 240 + 1)
    ]
    assert encoding.indices(game.view(1), ["destroy 0 castle+"]) == [244 + 84 * 3 + 2 * CASTLE + 1]


def test_an_observation_holds_the_viewers_hand_and_each_city():
    game = scene(seat("", gold=300, city="castle+"), seat("king", gold=5, hand="manor manor"))
    cells = encoding_of(game).observe(game.view(1))
    own, right = cells[446 : 446 + 149], cells[446 + 3 * 149 :]

    assert len(cells) == 446 + 149 * 4
    assert (cells[2], cells[21], cells[44 + MANOR]) == (1, 8, 2)
    assert (own[0], own[1], own[7], own[14 + 3]) == (5, 2, 1, 1)
    assert (right[0], right[6], right[23 + CASTLE], right[65 + CASTLE]) == (255, 5, 1, 1)
