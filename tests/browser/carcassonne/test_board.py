"""Looking at the board: the log, the aids, spectators, replays and the rules page."""

import random
from itertools import combinations, product

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.carcassonne.support import boxes, button, centre_of, overlap, seat_at, square
from tests.browser.support import SHORT_PHONE, assert_accessible, open_seat, visit
from tests.games.carcassonne.support import played
from tests.server.support import NAMES, until

SMALL_CITY = "draw E; place 0,-1 180; follower city S"


def test_the_log_keeps_discards_and_shows_a_score_on_the_board(server, phone):
    seat_at(phone, server, SMALL_CITY, "draw C; draw U")

    button(phone, "Journal et discussion").first.tap()
    expect(phone.locator(".log")).to_contain_text("Vous l’avez piochée, et elle ne va nulle part.")
    button(phone, "Ville achevée").tap()

    expect(phone.locator("dialog")).to_have_count(0)
    expect(phone.locator(".cc-notes")).to_contain_text("2 tuiles × 2 = 4")
    expect(phone.locator(".cc-spotlight mask g path")).to_have_count(2)
    expect(phone.locator('.cc-last[data-colour="0"]')).to_have_count(1)


def test_the_aids_show_fields_tiles_and_projected_scores(server, laptop):
    seat_at(laptop, server, "draw E; place 0,-1 180; follower field NNW", "draw U")

    expect(laptop.locator(".cc-projected")).to_contain_text(["3 projected", "0 projected"])
    laptop.locator(".player-open").first.click()
    expect(laptop.get_by_role("heading", name="Projected score: 3")).to_be_visible()
    button(laptop.get_by_role("dialog"), "Field 1 completed city × 3 = 3").click()
    expect(laptop.locator(".cc-notes")).to_contain_text("3 points if the game ended now")
    laptop.keyboard.press("Escape")
    button(laptop, "Show fields").click()
    assert_accessible(laptop)
    button(laptop, "Field held by").click()
    expect(laptop.locator(".cc-notes")).to_contain_text("1 completed city × 3 = 3")

    button(laptop, "Tiles left").click()
    expect(laptop.get_by_role("heading", name="69 tiles left")).to_be_visible()
    straight_roads = laptop.get_by_role("img", name="Straight road", exact=True)
    expect(laptop.locator(".cc-kinds li", has=straight_roads)).to_have_text("×7")


def test_a_square_that_no_tile_fits_is_marked_dead(server, laptop):
    # Only the lone crossroads, once placed, could have joined four roads at 1,0.
    seat_at(
        laptop,
        server,
        "draw U; place 0,1 0; follower none",
        "draw X; place 1,1 0; follower none",
        "draw V; place 2,1 0; follower none",
        "draw U; place 2,0 0; follower none",
        "draw E; place 0,-1 180; follower none",
        "draw U; place 1,-1 90; follower none",
        "draw B",
    )

    expect(laptop.locator(".cc-dead")).to_have_count(1)
    button(laptop, "Square 1,0").click()
    expect(laptop.locator(".action-say")).to_contain_text("No tile left fits here.")


def test_a_wide_board_keeps_squares_as_large_as_a_finger(server, phone):
    # Thirteen squares from end to end, which would be 28 pixels each.
    road = [f"draw {tile}; place {x},0 0; follower none" for x, tile in enumerate("UUUUUUUUDD", 1)]
    seat_at(phone, server, *road, "draw W")
    west_end, east_end = square(phone, "-1,0"), square(phone, "11,0")

    expect(east_end).to_be_in_viewport(ratio=1)
    assert east_end.bounding_box()["width"] == pytest.approx(44)
    expect(west_end).not_to_be_in_viewport()
    button(phone, "cases dorées à l’ouest").tap()
    expect(west_end).to_be_in_viewport(ratio=1)
    expect(button(phone, "cases dorées à l’est")).to_be_visible()

    button(phone, "Voir tout le plateau").tap()
    expect(east_end).to_be_in_viewport(ratio=1)
    expect(phone.locator(".cc-signposts button")).to_have_count(0)
    phone.touchscreen.tap(**centre_of(phone.locator('[data-tile="5,0"]')))
    until(lambda: east_end.bounding_box()["width"] > 44, "a touch from afar to zoom in")


def test_on_a_crowded_board_no_badge_or_signpost_hides_another_target(server, new_page):
    game, dice = tablee.new("carcassonne", players=5, seed=3), random.Random(3)
    for _ in range(2 * 54):
        game.play(game.to_act[0], dice.choice(game.moves(game.to_act[0])))
    phone = new_page(SHORT_PHONE)
    open_seat(phone, server.seed(game.record()), game.to_act[0])

    button(phone, "Voir les prés").tap()

    badges, signposts = boxes(phone, ".cc-badge"), boxes(phone, ".cc-signposts button > span")
    assert len(badges) > 5
    assert not any(overlap(*pair) for pair in combinations(badges, 2))
    assert not any(overlap(*pair) for pair in product(signposts, boxes(phone, ".cc-target")))


def test_a_spectator_moves_the_board_but_sees_no_hand(server, laptop):
    open_seat(laptop, server.seed(played("draw B; draw C", hand=2).record()))
    start_tile = laptop.locator('[data-tile="0,0"]')
    expect(laptop.get_by_role("img", name="Hidden tile")).to_have_count(2)
    expect(laptop.locator(".cc-target, .cc-open, .dock .button-gold")).to_have_count(0)
    before = start_tile.bounding_box()

    laptop.mouse.move(300, 400)
    laptop.mouse.down()
    laptop.mouse.move(360, 400, steps=3)
    laptop.mouse.up()
    assert start_tile.bounding_box()["x"] == pytest.approx(before["x"] + 60)
    button(laptop, "Zoom in").click()
    assert start_tile.bounding_box()["width"] > before["width"]
    button(laptop, "Show the whole board").click()
    assert start_tile.bounding_box() == before


def test_a_replay_goes_both_ways(server, laptop):
    game = tablee.load(played(SMALL_CITY, players=5).record())
    game.playout(seed=1)
    open_seat(laptop, server.seed(game.record()), 0, path="/replay")
    track, tiles = laptop.get_by_role("slider"), laptop.locator("[data-tile]")

    track.press("End")
    expect(tiles).to_have_count(len(game.view(None)["tiles"]))
    track.press("Home")
    expect(tiles).to_have_count(1)
    expect(laptop.locator(".cc-open").first).to_be_visible()
    expect(laptop.locator(".cc-target")).to_have_count(0)


def test_the_rules_page_in_both_languages(server, phone, laptop):
    for page, ruling in ((phone, "et non chaque paysan"), (laptop, "not each farmer")):
        visit(page, server.url, "rules/carcassonne")
        expect(page.get_by_text(ruling)).to_be_visible()
        expect(page.locator(".rules-figure")).to_have_count(25)
    assert_accessible(phone)


def test_a_rivals_last_tile_out_of_sight_has_a_pointer(server, phone):
    road = [f"draw {tile}; place {x},0 0; follower none" for x, tile in enumerate("UUUUUUUUDD", 1)]
    seat_at(phone, server, *road, "draw W; place -1,0 0; follower none", "draw V", players=3)
    east_end, pointer = phone.locator('[data-tile="10,0"]'), phone.locator(".cc-to-tiles")

    expect(east_end).not_to_be_in_viewport()
    expect(pointer).to_have_accessible_name(f"Dernière tuile posée par {NAMES[0]}, à l’est")
    pointer.tap()

    expect(east_end).to_be_in_viewport(ratio=1)
    expect(pointer).to_have_accessible_name(f"Dernière tuile posée par {NAMES[1]}, à l’ouest")
