"""Every kind of decision but building, by clicks, with its previews, warnings and refusals."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pillars.clicking import (
    button,
    confirm,
    press,
    question,
    sentence,
    sit,
    stop_the_clock,
    thing,
    tip,
    warnings,
)
from tests.browser.pillars.staging import A, B, holdings, staged, view_of
from tests.browser.support import SHORT_PHONE, assert_accessible, gold_button, moving

SHORTER_SIDES = """elements => elements
    .map(element => element.getBoundingClientRect())
    .map(box => Math.min(box.width, box.height))"""


def test_the_offer_previews_a_card_and_says_why_another_is_out_of_reach(server, laptop):
    table = sit(laptop, server, staged("draft"))
    button(laptop, "Pass").click()
    expect(question(laptop)).to_contain_text("all 12 of your workers will go to the wool mill")
    laptop.keyboard.press("Escape")

    thing(laptop, "take stone3").click()
    expect(laptop.locator(".pil-workforce")).to_contain_text("4 free (wool mill): +4 gold")
    confirm(laptop)
    table.play(B, "take mason1")
    expect(laptop.locator(".pil-taken")).to_have_count(2)
    thing(laptop, "take wood3").click(force=True)
    expect(tip(laptop)).to_have_text("This card needs 6 workers, and you have 4 left.")
    assert_accessible(laptop)

    press(laptop, "Pass")
    assert (holdings(table)["resource_cards"], holdings(table)["passed"]) == (["stone3"], True)


def test_a_sixth_craftsman_is_among_those_who_may_be_discarded(server, phone):
    table = sit(phone, server, staged("fire", "take mason1", "take mixer1", "place shiring1"))
    expect(thing(phone, "fire woodworker1")).to_contain_text("Nouveau")

    thing(phone, "fire stonecutter0").tap()
    expect(warnings(phone)).to_contain_text("vendre de pierre")
    thing(phone, "fire woodworker1").tap()
    expect(warnings(phone)).to_be_empty()
    assert_accessible(phone)
    confirm(phone)

    assert "woodworker1" not in holdings(table)["craftsmen"]


def test_the_first_player_rejects_a_draw_by_keyboard(server, laptop):
    table = sit(laptop, server, staged("review", "draw 1"))
    expect(sentence(laptop)).to_contain_text("comes out of the bag, at 7 gold")

    with moving(laptop):
        button(laptop, "Reject").press("Enter")

    assert (view_of(table)["rejected"], view_of(table)["price"]) == (True, 7)


def test_one_tap_accepts_all_the_draws_of_a_round(server, phone):
    table = sit(phone, server, staged("review", "draw 1"))

    press(phone, "Tout accepter ce tour-ci")
    expect(sentence(phone)).to_contain_text(re.compile("sortent du sac.*peut placer un bâtisseur"))
    table.play(B, "park")

    assert (view_of(table)["step"], view_of(table)["price"]) == ("place", 6)


def test_a_builder_is_previewed_on_the_board_then_placed(server, laptop):
    table = sit(laptop, server, staged("review"))
    press(laptop, "Accept")

    thing(laptop, "place court").click()
    expect(warnings(laptop)).to_contain_text("The space beside the king is free")
    thing(laptop, "place priory").press("Space")
    expect(sentence(laptop)).to_contain_text(
        "Priory: +2 VP. You will have 13 gold, then 20 with the mill’s pay, less the worst tax."
    )
    assert_accessible(laptop)
    laptop.keyboard.press("Space")
    expect(gold_button(laptop)).to_be_focused()
    with moving(laptop):
        laptop.keyboard.press("Enter")

    expect(laptop.locator('[data-stand="priory-0"] .pil-builder')).to_be_visible()
    assert (view_of(table)["spaces"]["priory"], holdings(table)["gold"]) == ([A], 13)


@pytest.mark.parametrize("size", [(390, 660), (844, 390)], ids=["upright", "sideways"])
def test_a_phone_shows_every_space_at_a_fingers_size_and_a_builder_parks(server, new_page, size):
    page = new_page(SHORT_PHONE, viewport={"width": size[0], "height": size[1]})
    table = sit(page, server, staged("place", "take stone3", players=4))

    spaces = page.locator(".pil-stand.pil-open")
    expect(spaces).to_have_count(11)
    assert (
        page.locator(".pil-board").evaluate("board => board.scrollHeight - board.clientHeight") == 0
    )
    sides = page.locator(".pil-board button").evaluate_all(SHORTER_SIDES)
    assert round(min(sides)) >= 44
    for space in spaces.all():
        space.locator(".pil-next").tap()
        expect(space).to_have_attribute("aria-pressed", "true")
        expect(space).to_be_in_viewport(ratio=1)
        expect(button(page, "Attendre")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    spaces.last.locator(".pil-next").tap()
    expect(page.locator(".pil-chosen")).to_have_count(0)
    page.locator('[data-price="7"]').tap()
    confirm(page)

    assert view_of(table)["parked"] == [{"seat": A, "price": 7}]


def test_remigius_places_a_builder_without_paying(server, laptop):
    table = sit(laptop, server, staged("place", "advantage remigius", "place adv1", round=2))
    gold = holdings(table)["gold"]

    thing(laptop, "place shiring1").click()
    press(laptop, "Free with Remigius")

    assert (holdings(table)["gold"], holdings(table)["advantages"]) == (gold, [])
    expect(laptop.get_by_text("You place a builder at Kingsbridge (Remigius)")).to_have_count(1)
    expect(laptop.get_by_text("at Shiring (Potter), thanks to Remigius.")).to_have_count(1)


def test_the_bishops_favour_can_be_changed_until_it_is_confirmed(server, phone):
    table = sit(phone, server, staged("bishop", "place bishop", "event conflict"))
    expect(phone.locator(".pil-window")).to_contain_text("Conflit")

    thing(phone, "cube stone").tap()
    expect(phone.locator(".pil-harvest").get_by_role("img", name="1 pierre")).to_be_visible()
    thing(phone, "protect").tap()
    assert_accessible(phone)
    confirm(phone)

    assert holdings(table)["points_from"]["events"] == holdings(table)["stone"] == 0


def test_a_good_event_leaves_only_a_cube_and_the_town_then_pays_in_order(server, laptop):
    table = sit(laptop, server, staged("bishop", "take stone3", "place bishop", "event gift"))
    thing(laptop, "protect").click(force=True)
    expect(tip(laptop)).to_contain_text("nothing to be protected from")
    stop_the_clock(laptop)

    thing(laptop, "cube wood").click()
    confirm(laptop)

    receipt = laptop.locator(".pil-receipt")
    for place, paid in [
        ("Bishop’s seat", "+1 wood"),
        ("Event", "+5 gold"),
        ("Wool mill", "+4 gold"),
        ("Priory", "+3 VP"),
        ("Production", "+3 stone"),
        ("King’s court", "The king raises a tax"),
    ]:
        expect(receipt.locator("h3")).to_contain_text(place)
        expect(receipt).to_contain_text(paid)
        button(laptop, "Next place").click()
    gold_button(laptop).click()
    expect(laptop.locator(".pil-workshop")).to_be_visible()
    assert (holdings(table)["wood"], holdings(table)["stone"]) == (1, 3)


def test_thomas_is_played_against_a_bad_event(server, phone):
    wishes = ["advantage thomas", "place adv1", "event gift", "event collapse"]
    table = sit(phone, server, staged("thomas", *wishes, round=2))

    press(phone, "Jouer")

    assert (holdings(table)["protected"], holdings(table)["advantages"]) == (True, [])


def test_the_exemption_is_kept_after_seeing_the_tax(server, laptop):
    table = sit(laptop, server, staged("exemption", "advantage exemption", "place adv1", "tax 3"))
    expect(sentence(laptop)).to_have_text("The exemption saves you 3 gold.")

    press(laptop, "Keep")

    assert (holdings(table)["gold"], holdings(table)["advantages"]) == (30 - 3, ["exemption"])


def test_the_market_totals_each_trade_and_explains_its_refusals(server, new_page):
    page = new_page(SHORT_PHONE, locale="en-GB")
    table = sit(page, server, staged("market", "take stone3", *["park"] * 3, "place market"))
    assert holdings(table)["gold"] == 20 + 5 + 4 - 2

    button(page, "Buy metal").tap(force=True)
    expect(tip(page)).to_contain_text("you can only sell it")
    button(page, "Sell stone").tap()
    expect(warnings(page)).to_contain_text("1 gold will be lost")
    button(page, "Buy wood").tap()
    button(page, "Buy wood").tap()
    expect(sentence(page)).to_have_text("Buy 2 wood for 6 gold, leaving you 21.")
    expect(page.locator(".pil-worth")).to_have_text("You’d build 2 VP (+1)")
    expect(button(page, "Leave")).to_be_visible()
    assert_accessible(page)
    confirm(page)

    button(page, "Sell wood").tap(force=True)
    expect(tip(page)).to_have_text("You bought wood this round, so you cannot sell any.")
    button(page, "Sell stone").tap()
    confirm(page)
    press(page, "Leave")

    assert [holdings(table)[key] for key in ("gold", "wood", "stone")] == [25, 2, 2]
    assert view_of(table)["step"] == "build"
