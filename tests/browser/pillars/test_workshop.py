"""The building window."""

from playwright.sync_api import expect

from tests.browser.app.support import mute_socket
from tests.browser.pillars.clicking import (
    bench,
    button,
    confirm,
    expect_uses,
    insist,
    press,
    question,
    sentence,
    sit,
    tip,
)
from tests.browser.pillars.staging import holdings, staged, view_of
from tests.browser.support import SHORT_PHONE, assert_accessible, gold_button, moving
from tests.server.support import until

# 3 wood and 3 stone, for a mason, the woodworker who sells, the stonecutter and the toolmaker.
WITH_THE_HAMMER = [
    *("offer mason1 woodworker1", "take wood3", "take stone2", "take mason1", "take woodworker1"),
    *("place bishop", "place shiring2", "event hammer", "cube stone", "fire woodworker0"),
]
# 2 sand and 4 stone, for the three starting craftsmen.
SIX_CUBES = ["take sand2", "take stone4"]


def face(page, craftsman):
    return page.locator(f'[data-target="{craftsman}"]')


def pile(page, resource):
    return page.locator(f'[data-pile="{resource}"]')


def test_cubes_and_the_hammer_move_by_drag_by_clicks_and_by_keys(server, laptop):
    table = sit(laptop, server, staged("build", *WITH_THE_HAMMER))
    gold, points = holdings(table)["gold"], holdings(table)["points"]

    pile(laptop, "wood").drag_to(face(laptop, "mason1"))
    expect(tip(laptop)).to_have_text("Mason: this craftsman does not work wood.")
    pile(laptop, "stone").drag_to(face(laptop, "mason1"))
    expect_uses(laptop, "mason1", "1/2")
    pile(laptop, "stone").press("Enter")
    face(laptop, "mason1").press("Enter")
    button(laptop, "Mason: one more").click()
    expect_uses(laptop, "mason1", "3/3")
    button(laptop, "Mason: one more").click()
    expect(tip(laptop)).to_contain_text("works at most 3 times")

    hammer = laptop.locator(".pil-hammer")
    hammer.drag_to(face(laptop, "toolmaker1"))
    expect(tip(laptop)).to_have_text("The hammer cannot help the toolmaker.")
    hammer.click()
    face(laptop, "woodworker1").click()
    expect_uses(laptop, "woodworker1", "3/3")
    expect_uses(laptop, "mason1", "2/2")
    expect(sentence(laptop)).to_contain_text(f"from {gold} to {gold + 12}. You keep 1 stone.")
    expect(laptop.locator(".pil-verdict")).to_contain_text("You could build 1 VP more.")
    assert_accessible(laptop)
    confirm(laptop)

    assert (holdings(table)["gold"], holdings(table)["points"]) == (gold + 12, points + 2)


def test_the_suggested_plan_is_edited_and_a_full_store_must_give_a_cube_up(server, new_page):
    page = new_page(SHORT_PHONE, locale="en-GB")
    table = sit(page, server, staged("build", *SIX_CUBES))
    points = holdings(table)["points"]

    gold_button(page).tap()
    expect(sentence(page)).to_have_text("This plan scores 2 VP. You keep 2 sand.")
    assert_accessible(page)
    button(page, "Stonecutter: one less").tap()
    button(page, "Stonecutter: one less").tap()
    expect_uses(page, "stonecutter0", "0/4")
    button(page, "Build").tap(force=True)
    expect(tip(page)).to_have_text("You would keep 6 cubes, but your store holds only 5.")

    pile(page, "stone").tap()
    page.locator('[data-target="waste"]').tap()
    expect(sentence(page)).to_contain_text("You keep 2 sand and 3 stone.")
    insist(page, "Build", "Finish anyway")

    until(lambda: view_of(table)["round"] == 2)
    assert [holdings(table)[key] for key in ("points", "sand", "stone")] == [points, 2, 3]


def test_a_goldsmith_makes_room_in_the_purse_before_the_woodworker_fills_it(server, laptop):
    wishes = ["offer mason1 woodworker1", "take woodworker1", "take wood2"]
    wishes += ["offer sculptor6 goldsmith6", "take goldsmith6"]
    table = sit(laptop, server, staged("build", *wishes, round=6))
    gold = holdings(table)["gold"]
    assert gold + 2 * 4 > 30

    for craftsman in ["woodworker1"] * 2 + ["goldsmith6"] * 3:
        face(laptop, craftsman).click()
    expect_uses(laptop, "goldsmith6", "3/8")
    insist(laptop, "Build", "Finish anyway")

    assert holdings(table)["gold"] == gold - 3 * 3 + 2 * 4


def test_points_left_unbuilt_are_asked_about_and_a_full_plan_is_not(server, phone):
    table = sit(phone, server, staged("build", round=6, late=["take stone2"]))
    points = holdings(table)["points"]

    button(phone, "Tout garder").tap()
    expect(question(phone)).to_contain_text("encore construire 1 PV. C’est le dernier tour")
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    button(phone, "Suggérer").tap()
    press(phone, "Construire")

    assert holdings(table)["points"] == points + 1


def test_an_unsent_plan_outlives_a_reload(server, laptop):
    table = sit(laptop, server, staged("build", *SIX_CUBES))
    points = holdings(table)["points"]
    button(laptop, "Stonecutter: one more").click()
    expect_uses(laptop, "stonecutter0", "1/4")

    laptop.reload()

    expect_uses(laptop, "stonecutter0", "1/4")
    button(laptop, "Stonecutter: one more").click()
    expect(sentence(laptop)).to_have_text("This plan scores 2 VP. You keep 2 sand.")
    confirm(laptop)
    assert holdings(table)["points"] == points + 2


def test_taps_made_during_a_cut_are_kept_and_no_plan_is_sent_without_them(
    server, laptop, tolerated
):
    tolerated.append("ERR_FAILED")
    table = sit(laptop, server, staged("build", *WITH_THE_HAMMER))
    points = holdings(table)["points"]
    button(laptop, "Mason: one more").click()
    expect_uses(laptop, "mason1", "1/2")

    laptop.route("**/preview", lambda route: route.abort())
    button(laptop, "Mason: one more").click()
    button(laptop, "Mason: one more").click()
    expect(button(laptop, "Build")).to_be_disabled()
    laptop.reload()
    expect(button(laptop, "Suggest")).to_be_visible()
    laptop.unroute("**/preview")

    expect_uses(laptop, "mason1", "3/3")
    confirm(laptop)
    assert holdings(table)["points"] == points + 3


def test_a_plan_that_is_cut_off_is_played_whole_after_a_reload(server, laptop, tolerated):
    tolerated.append("ERR_FAILED")
    mute_socket(laptop)
    table = sit(laptop, server, staged("build", *WITH_THE_HAMMER))
    gold, points = holdings(table)["gold"], holdings(table)["points"]
    button(laptop, "Suggested plan").click()
    expect_uses(laptop, "mason1", "3/3")

    laptop.route("**/moves", lambda route: route.abort())
    with laptop.expect_event("requestfailed"):
        gold_button(laptop).click()
    assert (holdings(table)["gold"], holdings(table)["points"]) == (gold, points)
    laptop.reload()
    laptop.unroute("**/moves")

    until(lambda: view_of(table)["round"] == 2)
    assert (holdings(table)["gold"], holdings(table)["points"]) == (gold + 8, points + 3)


def test_a_hint_shows_and_plays_the_whole_plan(server, laptop):
    wishes = ["take stone2", "take wood2"]
    table = sit(laptop, server, staged("build", round=6, late=wishes), bots={1: "easy"})
    points = holdings(table)["points"]

    button(laptop, "Hint").click()

    for craftsman in ("stonecutter0", "woodworker0"):
        expect(bench(laptop, craftsman)).to_contain_text("Hint: ×1")
    expect(bench(laptop, "mixer0")).not_to_contain_text("Hint")
    expect(laptop.locator(".notice")).to_contain_text("Stonecutter ×1")
    assert_accessible(laptop)
    with moving(laptop):
        laptop.locator(".notice .button").first.click()
    assert holdings(table)["points"] == points + 2
