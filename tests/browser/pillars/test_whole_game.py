"""Whole games by clicking, and the pages around a game."""

import re

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.pillars.clicking import button, sit, thing, tip
from tests.browser.pillars.staging import A, staged
from tests.browser.support import (
    LAPTOP,
    PHONE,
    SHORT_PHONE,
    assert_accessible,
    await_turn,
    gold_button,
    moving,
    open_seat,
    visit,
)


def answer(page):
    """Takes the first thing that glows, and confirms it."""
    stage = page.locator(".pil-stage")
    # The walk through the town may end by itself at any moment, and its button with it.
    page.locator(".pil-skip").evaluate_all("buttons => buttons.forEach(skip => skip.click())")
    expect(stage).not_to_have_attribute("data-step", "tour")
    step = stage.get_attribute("data-step")
    if step == "build":
        page.locator(".pil-suggest").click()
        expect(page.locator(".pil-suggest")).to_have_attribute("aria-pressed", "true")
    elif step == "review":
        return page.locator(".pil-accept-all").click()
    elif step == "market":
        return page.locator(".pil-decline").click()
    elif step not in ("thomas", "exemption"):
        page.locator(".pil-stage .pil-open").first.click()
    return gold_button(page).click()


@pytest.mark.parametrize(
    ("device", "players", "dm", "first_round"), [(SHORT_PHONE, 2, False, 1), (PHONE, 3, True, 6)]
)
def test_a_game_to_its_end_by_clicking(seeded_server, new_page, device, players, dm, first_round):
    page = new_page(device)
    game = tablee.new("pillars", players=players, options={"dm": dm}, seed=1)
    earlier = tablee.bot("easy", seed=1)
    while game.view(A)["round"] < first_round:
        game.play(game.to_act[0], earlier.choose(game, game.to_act[0]))
    bots = dict.fromkeys(range(1, players), "easy")
    table = sit(page, seeded_server, game.record(), bots=bots)

    while await_turn(page):
        with moving(page):
            answer(page)

    view = table.get(A)["view"]
    assert (view["over"], view["round"], view["options"]) == (True, 6, {"dm": dm})
    assert view["seats"][A]["points_from"]["craftsmen"] > 0


def test_a_finished_game_shows_points_by_origin_and_replays_read_only(server, laptop):
    table = server.seed(staged("over", "take stone4", "use stonecutter0 2"))
    open_seat(laptop, table, A)

    results = laptop.locator("dialog.results")
    expect(results).to_contain_text("Stonecutter 2")
    expect(results).to_contain_text("Priory")

    open_seat(laptop, table, A, path="/replay")
    laptop.locator(".replay-track input").press("End")
    expect(laptop.locator(".pil-stand .pil-builder").first).to_be_visible()
    expect(laptop.locator(".pil-open")).to_have_count(0)


def test_a_spectator_reads_the_spaces_the_players_and_the_almanac(server, phone):
    wishes = ["advantage jack", "place adv1", "event winter"]
    open_seat(phone, server.seed(staged("place", *wishes, round=2)))

    phone.locator('[data-stand="castle-0"]').tap()
    expect(tip(phone)).to_contain_text("2 travailleurs")
    expect(phone.locator(".pil-open")).to_have_count(0)

    phone.locator(".pil-seat-0 .player-open").tap()
    sheet = phone.locator("dialog.pil-sheet")
    expect(sheet).to_contain_text(re.compile(r"Artisans\s: 3 sur 6.*Jack"))
    assert_accessible(phone)
    button(phone, "Fermer").tap()

    phone.locator(".pil-deck").tap()
    expect(sheet.locator("section", has_text="Tours précédents")).to_contain_text("Hiver rude")
    assert_accessible(phone)
    sheet.get_by_label("Sac").check()
    expect(sheet.locator(".pil-bagged .pil-builder")).to_have_count(5)
    sheet.get_by_label("Artisans").check()
    expect(sheet.locator(".pil-card")).to_have_count(4 * 4)


def test_a_newcomer_reads_an_explanation_and_sees_a_hint_on_the_board(server, laptop):
    table = server.seed(staged("place_free"), bots={1: "easy"})
    open_seat(laptop, table, A, explaining=True)
    expect(laptop.locator(".notice")).to_contain_text("This builder costs nothing")

    with laptop.expect_response("**/hint") as reply:
        button(laptop, "Hint").click()

    expect(thing(laptop, reply.value.json()["move"])).to_have_class(re.compile("pil-hinted"))


@pytest.mark.parametrize(("device", "doubt"), [(LAPTOP, "against a box"), (PHONE, "sur une boîte")])
def test_the_rules_show_every_card_and_say_what_is_unchecked(server, new_page, device, doubt):
    page = new_page(device)
    visit(page, server.url, "rules/pillars")

    expect(page.locator(".pil-gallery .pil-card")).to_have_count(24)
    expect(page.locator(".pil-slip")).to_have_count(16 + 10)
    # Resource cards, craftsmen, advantage cards and events.
    expect(page.locator(".pil-doubted > small:not(:empty)")).to_have_count(6 + 23 + 8 + 8)
    expect(page.get_by_role("heading", name=doubt)).to_be_visible()
    assert_accessible(page)


def test_the_host_turns_dm_on(server, laptop):
    table = server.open_table("pillars")
    open_seat(laptop, table, A)

    with laptop.expect_response(lambda reply: reply.request.method == "PATCH"):
        laptop.get_by_label("Last builder for free").click()

    assert table.get(A)["options"] == {"dm": True}
