"""A touch on the board means what it points at, and the card of worth that it opens is true."""

import json
import math
import re
from collections import Counter
from itertools import chain, combinations

import pytest
from playwright.sync_api import expect

import tablee
from tablee.games.carcassonne.rules.components import TILES
from tests.browser.carcassonne.support import (
    boxes,
    button,
    centre_of,
    overlap,
    point_on,
    seat_at,
    square,
    touch,
)
from tests.browser.support import SHORT_PHONE, WEB, open_seat
from tests.games.carcassonne.support import DOOMED_CITY, played
from tests.server.support import until

FARMED_CITY = "draw E; place 0,-1 180; follower field NNW"
KNIGHT_AT_THE_EDGE = "draw E; place 0,1 180; follower city S"
CARD = ".cc-notes [role=status]"


def test_a_farmer_or_a_free_feature_shows_its_worth(server, phone):
    seat_at(phone, server, FARMED_CITY, "draw M; place 0,1 180; follower none", "draw U")
    card = phone.locator(CARD)

    touch(phone, centre_of(phone.locator("[data-follower]")))
    expect(card).to_contain_text("3 points si la partie s’arrêtait là1 ville achevée × 3 = 3")
    touch(phone, point_on(phone, "0,1", 75, 75))
    expect(card).to_contain_text("Ville libre : 2 points pour l’instant")
    touch(phone, point_on(phone, "0,0", 50, 10))
    expect(card).to_contain_text("Ville achevée2 tuiles × 2 = 4")
    touch(phone, point_on(phone, "0,0", 4, 50))
    expect(card).to_contain_text("Route libre : 1 point pour l’instant")
    expect(phone.locator(".tip, .cc-draft, .cc-target .cc-picture")).to_have_count(0)


def test_without_aids_a_touch_names_the_follower(server, phone):
    seat_at(phone, server, FARMED_CITY, "draw U", aids=False)

    touch(phone, centre_of(phone.locator("[data-follower]")))

    expect(phone.locator(".tip")).to_have_text("Zoé : Paysan dans le pré")


def test_a_knight_at_a_tiles_edge_is_not_the_gold_square_beside_it(server, phone):
    seat_at(phone, server, KNIGHT_AT_THE_EDGE, "draw E")

    # Its head, its feet, and its feet where they lean over the square.
    for down in (75, 97, 101):
        touch(phone, point_on(phone, "0,1", 50, down))
        expect(phone.locator(CARD)).to_contain_text("1 tuile × 1 = 1")
        expect(phone.locator(".cc-draft")).to_have_count(0)
        button(phone.locator(CARD), "Fermer").tap()
    touch(phone, point_on(phone, "0,2", 50, 20))
    expect(phone.locator('.cc-draft [data-square="0,2"]')).to_be_visible()


def test_the_middle_of_a_bend_turns_it(server, phone):
    seat_at(phone, server, "draw V")
    square(phone, "1,0").tap()
    expect(button(phone, "Voleur sur la route")).to_be_visible()

    touch(phone, point_on(phone, "1,0", 50, 50))

    expect(square(phone, "1,0")).to_have_accessible_name(re.compile("une route au nord"))
    expect(phone.locator(".cc-spot[aria-pressed=true]")).to_have_count(0)


def test_each_segment_has_a_spot_clear_of_the_others_and_of_the_middle():
    spots = json.loads((WEB / "src/games/carcassonne/art/follower-spots.json").read_text())

    for tile in TILES:
        drawn = spots[tile.letter]
        assert Counter({feature: len(points) for feature, points in drawn.items()}) == Counter(
            city=len(tile.cities),
            road=len(tile.roads),
            field=len(tile.fields),
            monastery=tile.monastery,
            garden=bool(tile.garden_of),
        ), tile.letter
        # A spot's radius is 12.5, and a finger is true to within 7.
        points = list(chain(*drawn.values()))
        assert all(math.dist(at, (50, 50)) >= 19.5 for at in points), tile.letter
        assert all(math.dist(*pair) >= 25 for pair in combinations(points, 2)), tile.letter


def test_a_second_tap_on_a_gold_square_turns_the_tile_wherever_the_zoom_took_it(server, new_page):
    phone = new_page(SHORT_PHONE, settling=True, reduced_motion="no-preference")
    road = [f"draw U; place {x},0 0; follower none" for x in range(1, 6)]
    seat_at(phone, server, *road, "draw V")
    layer = phone.locator(".cc-layer")

    def at_rest():
        until(lambda: layer.evaluate("layer => !layer.getAnimations().length"), "the zoom's end")

    # Each square takes the bend two ways. It is laid the first, clockwise from how it was held.
    for name, across, roads in (
        ("6,0", 90, "une route au nord.*une route à l’ouest"),
        ("-1,0", 10, "une route à l’est, une route au sud"),
        ("1,1", 50, "une route au sud et une route à l’ouest"),
    ):
        at_rest()
        point = point_on(phone, name, across, 50)
        touch(phone, point, point)
        expect(square(phone, name)).to_have_accessible_name(re.compile(f"Votre tuile.*{roads}"))
        expect(phone.locator(".cc-spot[aria-pressed=true]")).to_have_count(0)
        at_rest()
        (tile,) = boxes(phone, ".cc-draft")
        assert tile["left"] < point["x"] < tile["right"]
        assert tile["top"] < point["y"] < tile["bottom"]
        phone.keyboard.press("Escape")


@pytest.mark.parametrize("end", ["0,-4", "0,0"])
def test_the_card_stands_clear_of_its_feature(server, new_page, end):
    phone = new_page(SHORT_PHONE)
    city = [f"draw {tile}; place 0,{-y} 90; follower none" for y, tile in enumerate("FFG", 1)]
    seat_at(phone, server, *city, "draw R; place 0,-4 90; follower city N", "draw U")

    touch(phone, point_on(phone, end, 50, 12))

    expect(phone.locator(CARD)).to_contain_text("5 tuiles + 2 blasons")
    (card,) = boxes(phone, CARD)
    assert not any(overlap(card, tile) for tile in boxes(phone, "[data-tile]"))


def test_the_card_stays_while_others_play_and_follows_its_feature(server, phone):
    table = server.seed(played(KNIGHT_AT_THE_EDGE, "draw C").record())
    open_seat(phone, table, 0)
    touch(phone, centre_of(phone.locator("[data-follower]")))
    expect(phone.locator(CARD)).to_contain_text("1 tuile × 1 = 1")

    table.play(1, "place 0,2 0")

    expect(phone.locator(CARD)).to_contain_text("(2 tuiles + 1 blason) × 1 = 3")


def test_the_card_promises_nothing_for_a_city_that_cannot_be_completed(server, phone):
    seat_at(phone, server, *DOOMED_CITY, "draw U")

    touch(phone, centre_of(phone.locator("[data-follower]")))

    expect(phone.locator(CARD)).to_contain_text("Ne peut plus être achevée")
    expect(phone.locator(CARD)).not_to_contain_text("au moins")


def test_after_the_end_the_card_tells_what_was_scored(server, laptop):
    game = tablee.load(played(*DOOMED_CITY).record())
    game.playout(seed=1)
    open_seat(laptop, server.seed(game.record()), 0, path="/replay")
    laptop.get_by_role("slider").press("End")
    expect(laptop.locator("[data-tile]")).to_have_count(len(game.view(None)["tiles"]))

    laptop.mouse.click(**centre_of(laptop.locator('[data-follower="0,-1"]')))

    expect(laptop.locator(CARD)).to_contain_text("Unfinished city")
    expect(laptop.locator(CARD)).not_to_contain_text(re.compile("ended now|complete"))
