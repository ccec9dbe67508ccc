"""The analysis board: a game brought from elsewhere, its review, other moves, and practice."""

import re

from playwright.sync_api import expect

import tablee
from tests.browser.app.support import button
from tests.browser.support import assert_accessible, become, gold_button, moving, visit
from tests.games.carcassonne.support import UNCLAIMED_CITY, played
from tests.server.support import ok, until

KNIGHT = re.compile("Knight in the city|Chevalier dans la ville")
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def close_the_city(page, with_a_knight):
    with moving(page):
        page.locator('[data-square="0,-4"]').click()
        knight = page.locator(".cc-spots").get_by_role("button", name=KNIGHT)
        knight.click() if with_a_knight else expect(knight).to_be_visible()
        gold_button(page).click()


def test_a_game_is_brought_reviewed_tried_differently_and_played_on(server, laptop):
    record = played(*UNCLAIMED_CITY).record()
    coach, tiles = laptop.locator(".coach"), laptop.locator("[data-tile]")
    visit(laptop, server.url)
    button(laptop, "Analyse a game").click()
    laptop.get_by_label("Or paste its text here").fill("a shopping list")
    button(laptop, "Open the game").click()
    expect(laptop.get_by_role("alert")).to_contain_text("Line 1: this is not a Tablée record")
    laptop.evaluate(DROP, record)
    expect(laptop.locator(".notice-verdict")).to_contain_text("The game stopped here.")

    button(laptop, "Review the game").click()
    button(laptop, "Player 2").click()
    expect(button(laptop, "Learn from these mistakes")).to_be_visible()
    laptop.keyboard.press("p")
    expect(coach.get_by_role("button", pressed=True)).to_contain_text(
        "Scores 14 points for a city."
    )
    expect(laptop.locator(".suggested").get_by_role("button", pressed=True)).to_have_count(1)
    expect(laptop).to_have_url(re.compile(r"frame=6&viewer=all$"))
    expect(laptop.locator(".review-mark[aria-current=true]")).to_contain_text("on turn 4")
    expect(laptop.locator(".replay-count")).to_have_text("4/4")
    assert_accessible(laptop)

    laptop.reload()
    expect(tiles).to_have_count(4)
    for key, laid in (("ArrowLeft", 3), ("ArrowRight", 4)):
        laptop.keyboard.press(key)
        expect(laptop.locator(".replay-count[data-settled=true]")).to_have_text(f"{laid}/4")
        expect(tiles).to_have_count(laid)
    button(laptop, "Try a move").click()
    close_the_city(laptop, with_a_knight=True)
    expect(coach).to_contain_text("Player 2 plays the best move.")
    expect(laptop.locator(".cc-target").first).to_be_visible()
    button(laptop, "Back to the game").click()
    expect(tiles).to_have_count(4)
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download the record").click()
    assert tablee.load(download.value.path().read_bytes(), chance="manual").record() == record

    button(laptop, "Play from here").click()
    button(laptop, "Sit down").click()
    expect(laptop.locator('.frame[data-prompt] [data-square="0,-4"]')).to_be_visible()
    assert "replay" not in laptop.url


def test_a_mistake_comes_back_on_the_home_page_until_it_is_solved(server, phone):
    table = server.seed(played(*UNCLAIMED_CITY).record())
    become(phone, server.url, "Max", [(table, 1)])
    ok(table.post("/resign", 0))
    ok(table.post("/review"), 202)
    until(lambda: table.get(None, "/review")["status"] == "done", "the review")
    turns = [mark["turn"] for mark in table.get(None, "/review")["marks"] if mark["seat"] == 1]
    coach, card = phone.locator(".coach"), phone.locator(".practice-card")
    visit(phone, server.url)

    card.tap()
    for _ in turns[:-1]:
        button(coach, "Position suivante").tap()
    expect(phone.locator(".frame[data-prompt] [data-tile]")).to_have_count(4)
    expect(phone.locator(".suggested, .line")).to_have_count(0)
    close_the_city(phone, with_a_knight=False)
    button(coach, "Réessayer").tap()
    close_the_city(phone, with_a_knight=True)
    expect(coach).to_contain_text("Bravo")
    expect(coach).to_contain_text("puis écart final prévu")
    assert_accessible(phone)
    button(coach, "Continuer").tap()

    expect(coach).to_contain_text(f"1 sur {len(turns)}")
    phone.get_by_role("link", name="accueil").tap()
    expect(phone.locator(".boxes")).to_be_visible()
    expect(card).to_contain_text("1 position") if turns[:-1] else expect(card).to_have_count(0)
