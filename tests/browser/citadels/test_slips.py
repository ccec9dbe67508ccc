"""No move that the player did not mean: second taps, cautions, reloads and network cuts."""

import pytest
from playwright.sync_api import expect

from tests.browser.citadels.clicks import card, choose, click_moves, power, question, says, touch
from tests.browser.citadels.positions import position
from tests.browser.support import (
    PHONE,
    assert_accessible,
    await_turn,
    gold_button,
    moving,
    open_seat,
)
from tests.games.citadels.scenes import dealt, play
from tests.server.support import until

BETWEEN_TAPS_MS = 220
PAUSE_MS = 700
DEAR_HAND = "palace palace cathedral fortress"
FOUR_BUILT = "temple church tavern market"


def button(page, name):
    return page.locator(".dock").get_by_role("button", name=name)


def pause(page):
    page.clock.run_for(PAUSE_MS)
    expect(page.locator("[data-settling]")).to_have_count(0)


@pytest.fixture
def sit_still(sit, new_page):
    """The page's clock is stopped, so that taps are as far apart however slow the machine is."""

    def sit_at(game):
        page = new_page(PHONE, settling=True)
        table = sit(page, game)
        await_turn(page)
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        pause(page)
        return page, table

    return sit_at


def tap_twice(page, table, first, second):
    """Taps `first`, then `second`, which has taken its place. Returns the moves then on offer."""
    was = first.bounding_box()
    x, y = was["x"] + was["width"] / 2, was["y"] + was["height"] / 2
    with moving(page):
        page.touchscreen.tap(x, y)
    await_turn(page)
    page.clock.run_for(BETWEEN_TAPS_MS)
    box = second.bounding_box()
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]

    page.touchscreen.tap(x, y)
    pause(page)

    expect(page.locator("dialog[open], .frame[data-pending]")).to_have_count(0)
    return table.get(0)["prompt"]["moves"]


def test_a_second_tap_on_build_does_not_end_the_turn(sit_still):
    page, table = sit_still(position("king bishop merchant warlord", then="take gold"))
    choose(page, "build tavern")
    pause(page)

    assert "end" in tap_twice(page, table, button(page, "Bâtir"), button(page, "Finir le tour"))
    click_moves(page, "end")
    assert table.get(0)["prompt"] is None


def test_a_second_tap_on_end_does_not_spare_the_warlords_targets(sit_still):
    characters = "warlord king merchant thief"
    game = position(characters, ["", "church"], ["university dragon_gate library great_wall"])
    page, table = sit_still(play(game, "take cards, draw cathedral, draw palace, keep palace"))

    left = tap_twice(page, table, button(page, "Finir, puis"), button(page, "Ne rien détruire"))

    assert "destroy 1 church" in left


def test_a_second_tap_on_gold_does_not_sail_the_navigator(sit_still):
    page, table = sit_still(position("navigator warlord king bishop"))

    left = tap_twice(page, table, power(page, "take gold"), power(page, "sail gold"))

    assert left == ["sail gold", "sail cards"]


def test_a_magician_with_no_cards_is_urged_to_swap_and_asked_before_ending(sit, phone):
    table = sit(phone, position("magician king merchant warlord", [FOUR_BUILT], then="take gold"))

    expect(says(phone)).to_contain_text("échangez votre main avec un rival")
    expect(gold_button(phone)).to_have_count(0)
    touch(button(phone, "Finir le tour"))
    expect(question(phone)).to_contain_text("Votre main est vide")
    assert_accessible(phone)
    touch(question(phone).get_by_role("button", name="Revenir"))
    click_moves(phone, "swap 1")

    assert len(table.get(0)["view"]["hand"]) == 4


def test_killing_ones_own_other_character_is_asked_about(sit, laptop):
    draft = "pick assassin, pick thief, drop magician, pick king, drop merchant, pick warlord"
    table = sit(laptop, play(dealt([DEAR_HAND, FOUR_BUILT]), f"facedown bishop, {draft}"))

    choose(laptop, "kill king")
    touch(gold_button(laptop))
    expect(question(laptop)).to_contain_text("You hold the King yourself")
    assert table.get(0)["view"]["killed"] is None
    with moving(laptop):
        question(laptop).get_by_role("button", name="Kill anyway").click()

    assert table.get(0)["view"]["killed"] == "king"


def test_saving_for_a_dearer_district_is_neither_questioned_nor_urged(sit, laptop):
    hands = ["temple university palace palace"]
    table = sit(laptop, position("king bishop merchant warlord", hands=hands, then="take gold"))

    expect(card(laptop, "build temple")).to_be_visible()
    expect(gold_button(laptop)).to_have_count(0)
    click_moves(laptop, "end")

    assert table.get(0)["view"]["seats"][0]["city"] == []


def test_the_cards_that_the_magician_has_picked_out_outlive_a_reload(sit, phone):
    hands = ["temple church prison palace"]
    table = sit(phone, position("magician king merchant warlord", hands=hands))
    choose(phone, "discard temple")
    choose(phone, "discard prison")

    phone.reload()
    expect(says(phone)).to_contain_text("2 cartes vont sous la pioche")
    click_moves(phone, "redraw")

    assert table.get(0)["view"]["queue"] == ["temple", "prison"]


def test_during_a_cut_a_first_step_waits_for_its_options_or_gives_way(sit, laptop, tolerated):
    tolerated.append("ERR_FAILED")
    game = position("king bishop merchant warlord", ["laboratory"], ["temple"], then="take gold")
    table = sit(laptop, game)
    laboratory = power(laptop, "use laboratory")
    laptop.route("**/preview", lambda route: route.abort())

    touch(laboratory)
    expect(laboratory).to_have_attribute("aria-pressed", "true")
    expect(laptop.locator('[data-move^="discard"], .dock .button-gold')).to_have_count(0)
    choose(laptop, "build temple")
    expect(laboratory).to_have_attribute("aria-pressed", "false")
    with laptop.expect_response("**/preview"):
        laptop.unroute("**/preview")
    with moving(laptop):
        touch(gold_button(laptop))

    view = table.get(0)["view"]
    assert (view["seats"][0]["city"], view["turn"]["used"]) == (["temple", "laboratory"], [])


def test_a_hint_shows_and_plays_the_whole_turn(server, laptop):
    game = position("king bishop merchant warlord", hands=["castle castle castle castle"])
    table = server.seed(game.record(), bots=dict.fromkeys(range(1, 4), "easy"))
    open_seat(laptop, table, 0)
    # The bot's own choice depends on how far it gets in its time.
    steps = ["take gold", "build castle", "income", "end"]
    reply = {"prompt": table.get(0)["prompt"]["id"], "move": steps[0], "moves": steps}
    laptop.route("**/hint", lambda route: route.fulfill(json=reply))

    laptop.get_by_role("button", name="Hint").click()
    hint = laptop.locator(".notice-hint")
    expect(hint).to_contain_text("Take gold → Build the Castle → Take the income → End turn")
    expect(laptop.locator('.suggested[data-power="take gold"]')).to_be_visible()
    expect(laptop.locator('.citadels-hand .suggested[data-card="castle"]').first).to_be_visible()
    with moving(laptop):
        hint.get_by_role("button", name="Play").click()

    until(lambda: table.get(0)["view"]["seats"][0]["city"] == ["castle"], "the Castle")
