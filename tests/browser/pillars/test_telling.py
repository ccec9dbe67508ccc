"""The page says what befell a player and why, and what a choice will come to."""

import re

from playwright.sync_api import expect

from tests.browser.pillars.clicking import (
    button,
    confirm,
    press,
    question,
    sentence,
    sit,
    thing,
    warnings,
)
from tests.browser.pillars.staging import A, holdings, staged, view_of
from tests.browser.support import SHORT_PHONE, assert_accessible, gold_button, open_seat

# Two craftsmen and one builder leave 20 - 5 - 4 - 7 gold, and the next builder costs 6.
FOUR_GOLD_LEFT = ["take mason1", "take mixer1", "place king"]


def log(page):
    return page.locator(".side")


def test_a_builder_that_waits_for_want_of_gold_says_so(server, new_page):
    phone, laptop = new_page(SHORT_PHONE), new_page()
    table = sit(phone, server, staged("review", *FOUR_GOLD_LEFT))

    press(phone, "Accepter")

    expect(phone.locator(".notice")).to_contain_text("il fallait 6 or, et vous n’en aviez que 4")
    expect(phone.get_by_text("Vous laissez un bâtisseur attendre")).to_have_count(0)
    assert_accessible(phone)
    open_seat(laptop, table, A)
    expect(log(laptop)).to_contain_text("placing it cost 6 gold, and you had only 4")
    assert view_of(table)["parked"][0] == {"seat": A, "price": 6}


def test_a_forced_pass_names_what_the_cheapest_cards_needed(server, laptop):
    table = sit(laptop, server, staged("draft", "take mason1", "take mixer1"))
    thing(laptop, "take stone4").click()
    confirm(laptop)
    thing(laptop, "take sand2").click()
    confirm(laptop)

    expect(laptop.locator(".notice")).to_have_text(
        "You pass: a card needed 3 workers (you had 0 left)."
    )
    assert holdings(table)["passed"]


def test_the_forecast_counts_the_levy_that_ellen_shows(server, laptop):
    wishes = ["advantage ellen", "place adv1", "event gift", "event william"]
    table = sit(laptop, server, staged("place", *wishes, round=2, late=["take stone4"]))
    assert (holdings(table)["gold"], holdings(table)["workers"]) == (28, 4)

    thing(laptop, "place market").click()

    # The builder costs 7, William takes 4, the mill pays 4, and the tax is 5 at worst.
    expect(sentence(laptop)).to_contain_text("21 gold, then 16 with the event (−4)")


def test_protection_from_the_last_rounds_wall_is_said_to_be_void(server, phone):
    table = sit(phone, server, staged("bishop", round=6, late=["place bishop", "event wall"]))
    expect(thing(phone, "protect")).to_contain_text("Sans effet")

    thing(phone, "protect").tap()
    expect(warnings(phone)).to_contain_text("le rempart n’aura aucun effet")
    expect(gold_button(phone)).to_have_count(0)
    button(phone, "Valider").tap()
    expect(question(phone)).to_contain_text("Vous renonceriez à un cube gratuit.")
    phone.keyboard.press("Escape")
    thing(phone, "cube stone").tap()
    confirm(phone)

    assert holdings(table)["stone"] == 1


def test_a_second_hire_at_shiring_warns_that_the_team_will_be_full(server, laptop):
    sit(laptop, server, staged("place", "take mason1", "place shiring1"))

    thing(laptop, "place shiring2").click()

    expect(warnings(laptop)).to_contain_text("you will have over 5 craftsmen: one must go")


def test_a_third_builder_stands_by_its_owner_until_it_is_placed(server, laptop):
    table = sit(laptop, server, staged("place_free", "place king", "place court", dm=True))
    thirds = laptop.get_by_role("img", name="Last builder, still to be placed for free")
    assert view_of(table)["thirds"] == [A]

    expect(thirds).to_have_count(1)
    expect(laptop.locator(".pil-seat-0").locator(thirds)).to_be_visible()
    assert_accessible(laptop)
    thing(laptop, "place market").click()
    confirm(laptop)

    expect(thirds).to_have_count(0)


def test_the_limit_on_gold_is_logged_as_part_of_the_gain(server, laptop):
    sit(laptop, server, staged("draft", round=2))

    # 20 gold and the King's gift of 5 leave room for 5 of the mill's 12.
    expect(log(laptop)).to_contain_text(
        "Your purse is full, so 7 gold of that gain is not paid. The limit is 30."
    )
    expect(log(laptop)).not_to_contain_text(re.compile(r"You lose \d+ gold"))
