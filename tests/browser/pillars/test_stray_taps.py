"""A second tap plays nothing on the button that has taken the place of the first.

The page's clock is stopped, so that the taps are 220 ms apart however slow the machine is.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.pillars.clicking import (
    button,
    confirm,
    expect_uses,
    question,
    sit,
    stop_the_clock,
    thing,
)
from tests.browser.pillars.staging import staged, view_of
from tests.browser.support import PHONE, moving

BETWEEN_TAPS_MS = 220
PAUSE_MS = 700


@pytest.fixture
def page(new_page):
    return new_page(PHONE, settling=True)


def settle(page):
    page.clock.run_for(PAUSE_MS)
    expect(page.locator("[data-settling]")).to_have_count(0)


def sit_still(page, server, record):
    table = sit(page, server, record)
    stop_the_clock(page)
    settle(page)
    return table


def spot_on(page, name, across=0.5):
    box = button(page, name).bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def assert_no_second_tap(page, spot, name):
    """The button `name` comes to this spot, and is tapped there in vain."""
    expect(button(page, name)).to_be_enabled()
    page.clock.run_for(BETWEEN_TAPS_MS)
    box, (x, y) = button(page, name).bounding_box(), spot
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]
    prompt = page.locator(".frame").get_attribute("data-prompt")

    page.touchscreen.tap(*spot)
    settle(page)

    expect(question(page)).to_have_count(0)
    expect(page.locator(f'.frame[data-prompt="{prompt}"]:not([data-pending])')).to_be_visible()


def walk_to_the_workshop(page, server):
    sit_still(page, server, staged("bishop", "take stone2", "place bishop", "event gift"))
    thing(page, "cube sand").tap()
    confirm(page)
    expect(page.locator(".pil-receipt")).to_be_visible()
    settle(page)


def test_leaving_the_market_does_not_give_up_the_building(server, page):
    sit_still(page, server, staged("market", "take stone2", *["park"] * 3, "place market"))
    spot = spot_on(page, "Partir")

    page.touchscreen.tap(*spot)

    assert_no_second_tap(page, spot, "Tout garder")
    page.touchscreen.tap(*spot)
    expect(question(page)).to_contain_text("encore construire 1 PV")


def test_cutting_the_walk_short_does_not_give_up_the_building(server, page):
    walk_to_the_workshop(page, server)
    spot = spot_on(page, "Abréger et jouer", across=0.1)

    page.touchscreen.tap(*spot)

    assert_no_second_tap(page, spot, "Tout garder")


def test_each_quick_tap_walks_one_place_on_and_none_goes_past_the_last(server, page):
    walk_to_the_workshop(page, server)
    spot = spot_on(page, "Lieu suivant")

    for place in ("Siège", "Événement", "Manufacture", "Prieuré", "Production", "Cour", "Château"):
        expect(page.locator(".pil-receipt h3")).to_contain_text(place)
        page.clock.run_for(BETWEEN_TAPS_MS)
        page.touchscreen.tap(*spot)

    assert_no_second_tap(page, spot, "Tout garder")


def test_rejecting_a_draw_does_not_leave_the_next_builder_waiting(seeded_server, page):
    table = sit_still(page, seeded_server, staged("review"))
    spot = spot_on(page, "Rejeter")

    page.touchscreen.tap(*spot)

    assert_no_second_tap(page, spot, "Attendre")
    assert view_of(table)["parked"] == []
    with moving(page):
        page.touchscreen.tap(*spot)
    assert view_of(table)["parked"][0] == {"seat": 0, "price": 7}


def test_a_tap_meant_for_the_walk_as_it_ends_does_not_pass(server, page):
    table = sit_still(page, server, staged("build", "take stone2"))
    button(page, "Suggérer").tap()
    expect_uses(page, "stonecutter0", "1/4")
    settle(page)
    confirm(page)
    expect(page.locator(".pil-receipt")).to_contain_text("Cathédrale")
    spot = spot_on(page, "Abréger et jouer", across=0.1)

    while page.locator(".pil-receipt").count():
        page.clock.run_for(100)

    assert_no_second_tap(page, spot, "Passer")
    assert not view_of(table)["seats"][0]["passed"]


def test_steppers_take_every_quick_tap(server, page):
    sit_still(page, server, staged("market", "take stone2", *["park"] * 3, "place market"))
    for _ in range(4):
        page.touchscreen.tap(*spot_on(page, "Acheter de la pierre"))
        page.clock.run_for(BETWEEN_TAPS_MS)
    expect(page.locator('[data-stall="stone"] .pil-held')).to_contain_text("6 (+4)")
    settle(page)
    confirm(page)
    settle(page)
    with moving(page):
        button(page, "Partir").tap()

    expect_uses(page, "stonecutter0", "0/4")
    more = page.locator('[data-bench="stonecutter0"] .pil-stepper .button').last
    for _ in range(3):
        more.tap(force=True)
        page.clock.run_for(BETWEEN_TAPS_MS)
    expect_uses(page, "stonecutter0", "3/4")
