"""Playing a turn: by touch, by mouse, by keyboard, and with a hint."""

import pytest
from playwright.sync_api import expect

from tests.browser.carcassonne.support import button, laid, seat_at, square
from tests.browser.support import SHORT_PHONE, assert_accessible, gold_button, moving, open_seat
from tests.games.carcassonne.support import EMPTY_SUPPLY, played

CLAIMED_ROAD = "draw U; place 1,0 0; follower road E"


def test_a_tile_is_tried_turned_and_manned_before_anything_is_played(server, new_page):
    phone = new_page(SHORT_PHONE)
    table = seat_at(phone, server, "draw E")

    square(phone, "0,1").tap()
    phone.locator(".cc-handle").tap()
    button(phone, "Chevalier dans la ville au sud").tap()

    expect(phone.locator(".cc-notes")).to_contain_text("2 tuiles × 2 = 4")
    assert laid(table) == []
    assert phone.locator(".cc-spot").first.bounding_box()["width"] >= 43.9
    assert_accessible(phone)
    with moving(phone):
        gold_button(phone).tap()
    assert laid(table) == [("E", 0, 1, 180)]
    expect(phone.get_by_role("img", name="un partisan occupe une ville en 0,1")).to_be_visible()


def test_a_refused_square_or_spot_names_the_rule(server, laptop):
    seat_at(laptop, server, CLAIMED_ROAD, "draw V")
    tip = laptop.locator(".tip")

    button(laptop, "Square 0,-1").click()
    expect(laptop.locator(".action-say")).to_contain_text("It needs a city to the south.")
    expect(laptop.locator(".cc-clash")).to_have_attribute("data-side", "S")
    laptop.locator(".cc-frame").click(position={"x": 20, "y": 200})
    expect(laptop.locator(".cc-clash")).to_have_count(0)
    laptop.locator(".cc-frame").click(position={"x": 20, "y": 200})
    expect(tip).to_contain_text("must share a side")
    square(laptop, "2,0").click()
    button(laptop, "Thief on the road").click(force=True)
    expect(tip).to_contain_text("This road is already held by Zoé.")


def test_a_turn_by_keyboard_alone(server, laptop):
    table = seat_at(laptop, server, "draw E")

    for key in ("ArrowUp", "ArrowDown", "Enter", "r", "r"):
        laptop.keyboard.press(key)
    expect(laptop.locator(":focus")).to_have_accessible_name(
        "Your tile at 0,1: a field to the north, a field to the east, a field to the south, "
        "and a city to the west. Press to rotate it."
    )
    with moving(laptop):
        for key in ("Tab", "Enter", "c"):
            laptop.keyboard.press(key)

    assert laid(table) == [("E", 0, 1, 270)]
    expect(laptop.locator(".announcer")).to_contain_text("You put a knight in a city.")


def test_a_hand_without_farmers_or_aids(server, phone):
    table = seat_at(phone, server, "draw B; draw C; draw U", hand=3, farmers=False, aids=False)

    button(phone, "Cœur de ville").tap()
    expect(phone.locator(".cc-target")).to_have_count(1)
    button(phone, "Route droite").tap()
    square(phone, "1,0").tap()

    expect(phone.locator(".cc-spot")).to_have_accessible_name("Voleur sur la route à l’est")
    expect(phone.locator(".cc-aids button")).to_have_count(0)
    expect(phone.locator(".players")).not_to_contain_text("prévu")
    with moving(phone):
        gold_button(phone).tap()
    assert laid(table) == [("U", 1, 0, 0)]


def test_a_hint_lays_the_tile_and_its_follower_and_the_gold_button_plays_both(server, laptop):
    table = seat_at(laptop, server, "draw C", bots={1: "easy"})

    button(laptop, "Hint").click()

    expect(laptop.locator('.cc-draft.suggested [data-square="0,-1"]')).to_be_visible()
    expect(laptop.locator(".cc-spot.suggested")).to_have_attribute("aria-pressed", "true")
    expect(laptop.locator(".notice-hint")).to_contain_text("Knight in the city")
    expect(gold_button(laptop)).to_have_text("Confirm")
    assert laid(table) == []
    with moving(laptop):
        gold_button(laptop).click()
    assert table.get()["view"]["supply"][0] == 6


def test_a_refused_square_names_all_its_needs(server, laptop):
    seat_at(laptop, server, CLAIMED_ROAD, "draw E; place 1,-1 270; follower none", "draw B")

    button(laptop, "Square 0,-1").click()

    expect(laptop.locator(".action-say")).to_contain_text("It needs a city to the east and south.")


@pytest.mark.parametrize("tolerated", [["net::ERR_"]])
def test_during_a_cut_no_turn_is_confirmed_without_its_followers_spots(server, phone):
    table = seat_at(phone, server, "draw E")
    phone.route("**/preview", lambda route: route.abort())

    square(phone, "0,1").tap()
    expect(phone.locator(".action-say")).to_contain_text("En attente du serveur")
    expect(gold_button(phone)).to_have_text("Valider")
    expect(gold_button(phone)).to_be_disabled()
    gold_button(phone).tap(force=True)
    phone.keyboard.press("c")
    phone.unroute("**/preview")

    button(phone, "Chevalier dans la ville").tap()
    assert laid(table) == []


def test_a_turn_half_made_outlives_a_reload(server, phone):
    table = seat_at(phone, server, "draw E")
    square(phone, "0,1").tap()
    button(phone, "Tourner").last.tap()
    button(phone, "Chevalier dans la ville au sud").tap()

    phone.reload()

    expect(button(phone, "Chevalier dans la ville")).to_have_attribute("aria-pressed", "true")
    with moving(phone):
        gold_button(phone).tap()
    assert laid(table) == [("E", 0, 1, 180)]
    assert table.get()["view"]["supply"] == [6, 7]


def test_leaving_a_completed_city_empty_is_confirmed_first(server, laptop):
    table = seat_at(laptop, server, "draw E")
    square(laptop, "0,-1").click()

    gold_button(laptop).click()

    question = laptop.locator("dialog")
    expect(question).to_contain_text("would score 4 points and come straight back")
    assert laid(table) == []
    with moving(laptop):
        button(question, "Confirm, no follower").click()
    assert laid(table) == [("E", 0, -1, 180)]


def test_a_follower_that_comes_home_too_late_is_explained_beside_its_score(server, laptop):
    seat_at(laptop, server, *EMPTY_SUPPLY, "draw E")
    square(laptop, "0,-2").click()

    gold_button(laptop).click()

    expect(laptop.locator(".notice-forced")).to_contain_text("only be placed from your next turn")
    expect(laptop.locator(".log")).to_contain_text("Completed city")


def test_on_a_shared_phone_the_turn_names_its_player(server, phone):
    open_seat(phone, server.seed(played("draw E").record()), 0, 1)

    expect(phone.locator(".action-say")).to_contain_text("À vous, Zoé")
