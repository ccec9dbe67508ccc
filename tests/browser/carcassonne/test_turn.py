"""Playing a turn: by touch, by mouse, by keyboard, and with a hint."""

from playwright.sync_api import expect

from tests.browser.carcassonne.support import button, laid, seat_at, square
from tests.browser.support import SHORT_PHONE, assert_accessible, gold_button, moving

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
    expect(laptop.locator(".action-say")).to_contain_text("To the south, it needs a city")
    expect(laptop.locator(".cc-clash")).to_have_attribute("data-side", "S")
    laptop.locator(".cc-frame").click(position={"x": 20, "y": 200})
    expect(laptop.locator(".cc-clash")).to_have_count(0)
    laptop.locator(".cc-frame").click(position={"x": 20, "y": 200})
    expect(tip).to_contain_text("must share a side")
    square(laptop, "2,0").click()
    button(laptop, "Thief on the road").click(force=True)
    expect(tip).to_contain_text("This road already holds a follower")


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


def test_a_hint_is_laid_on_the_board_and_its_follower_can_still_be_chosen(server, laptop):
    table = seat_at(laptop, server, "draw C", bots={1: "easy"})

    button(laptop, "Hint").click()
    expect(laptop.locator('.cc-draft.suggested [data-square="0,-1"]')).to_be_visible()
    assert laid(table) == []
    with moving(laptop):
        laptop.locator(".notice-hint button").first.click()
    button(laptop, "Knight in the city").click()
    with moving(laptop):
        gold_button(laptop).click()

    assert table.get()["view"]["supply"][0] == 6
