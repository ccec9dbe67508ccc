from tests.games.carcassonne.support import played


def test_everyone_sees_where_a_drawn_tile_fits():
    assert played("draw C").view(None)["squares"] == [[0, -1]]


def test_the_squares_of_a_hand_are_as_secret_as_the_hand():
    game = played("draw C; draw B", hand=2)

    assert game.view(0)["squares"] == [[0, -1], [0, 1]]
    assert game.view(1)["squares"] == game.view(None)["squares"] == []


def test_the_edges_of_the_new_tile_follow_its_rotation():
    view = played("draw J; place 0,-1 180").view(0)

    assert view["edges"] == ["road", "field", "city", "road"]


def test_a_claimed_city_tells_its_worth_and_its_holder():
    view = played("draw M; place 0,-1 180; follower city E").view(1)

    (city,) = view["aids"]["claimed"]
    assert (city["points"], city["leaders"]) == (2 + 1, [0])
