import pytest

from tests.games.carcassonne.support import DOOMED_CITY, played


def test_everyone_sees_where_a_drawn_tile_fits():
    assert played("draw C").view(None)["squares"] == [[0, -1]]


def test_the_squares_of_a_hand_are_as_secret_as_the_hand():
    game = played("draw C; draw B", hand=2)

    assert game.view(0)["squares"] == [[0, -1], [0, 1]]
    assert game.view(1)["squares"] == game.view(None)["squares"] == []


def test_each_square_names_the_side_that_clashes_at_each_rotation():
    view = played("draw E").view(0)

    by_square = zip(view["frontier"], view["clashes"]["E"], strict=True)
    assert {(x, y): sides for (x, y, _), sides in by_square} == {
        (0, -1): "SS-S",  # Only its city may face the start tile's.
        (0, 1): "N---",
        (-1, 0): "EEEE",  # It has no road.
        (1, 0): "WWWW",
    }


def test_the_clashes_of_a_hand_are_as_secret_as_the_hand():
    game = played("draw C; draw B", hand=2)

    assert set(game.view(0)["clashes"]) == {"B", "C"}
    assert game.view(1)["clashes"] == game.view(None)["clashes"] == {}


@pytest.mark.parametrize(
    ("line", "options", "feature", "least"),
    [
        ("draw E; place 0,1 180", {}, "city", (2, 2, 4)),
        ("draw E; place 0,1 180", {"two_tile_city": 2}, "city", (2, 1, 2)),
        ("draw M; place 0,1 180", {}, "city", (3, 2, (3 + 1) * 2)),
        ("draw M; place 0,-1 180", {}, "city", (3, 2, (3 + 1) * 2)),
        ("draw U; place 0,1 0", {}, "road", (3, 1, 3)),
        ("draw B; place 0,1 0", {}, "monastery", (9, 1, 9)),
        ("draw B; place 0,1 0", {}, "field", None),
        ("draw E; place 0,-1 180", {}, "city", None),
    ],
)
def test_an_open_feature_tells_the_least_it_pays_once_complete(line, options, feature, least):
    spots = played(line, **options).view(0)["spots"]

    (region,) = [spot["region"] for spot in spots if spot["feature"] == feature]
    expected = least and dict(zip(("tiles", "each", "points"), least, strict=True))
    assert region["once_complete"] == expected


def test_the_edges_of_the_new_tile_follow_its_rotation():
    view = played("draw J; place 0,-1 180").view(0)

    assert view["edges"] == ["road", "field", "city", "road"]


def test_a_claimed_city_tells_its_worth_and_its_holder():
    view = played("draw M; place 0,-1 180; follower city E").view(1)

    (city,) = view["aids"]["claimed"]
    assert (city["points"], city["leaders"]) == (2 + 1, [0])


def test_features_that_nobody_holds_tell_their_worth_too():
    view = played("draw E; place 0,-1 180; follower none").view(None)

    worths = [(each["feature"], each["points"]) for each in view["aids"]["unclaimed"]]
    assert worths == [("city", 4), ("road", 1)]


def test_a_city_that_opens_on_a_dead_square_is_promised_nothing():
    (hopeful,) = played(*DOOMED_CITY[:-1]).view(0)["aids"]["claimed"]
    (doomed,) = played(*DOOMED_CITY).view(0)["aids"]["claimed"]

    assert (hopeful["completable"], hopeful["once_complete"]["points"]) == (True, 3 * 2)
    assert (doomed["completable"], doomed["once_complete"]) == (False, None)
