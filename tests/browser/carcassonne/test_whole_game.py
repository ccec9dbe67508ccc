"""From the home page to the ranking: a phone, a laptop and two bots."""

import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.carcassonne.support import button
from tests.browser.support import assert_accessible, gold_button, moving, visit
from tests.server.support import ok, until

ASKED = ".frame[data-prompt]:not([data-pending])"
OVER = "body:has(.cc-board):not(:has(.cc-hand))"
WITHOUT = re.compile("no follower|sans partisan")


def play_turn(page, press, with_follower):
    with moving(page):
        if page.locator(".cc-signposts button").count():
            press(page.locator(".cc-zoom button").last)
        squares = page.locator(".cc-target")
        press(squares.nth(squares.count() // 2))
        if with_follower:
            expect(page.locator(".cc-spots")).to_be_attached()
            free = page.locator(".cc-spot:not([aria-disabled])")
            if free.count() > 0:
                press(free.first)
        prompt = page.locator(".frame").get_attribute("data-prompt")
        press(gold_button(page))
        # Points left for nothing are asked about first.
        asked = page.locator(f'body:has(dialog:modal) .frame[data-prompt="{prompt}"]')
        played = page.locator(f'.frame:not([data-prompt="{prompt}"])')
        expect(asked.or_(played)).to_be_attached()
        if asked.count():
            press(page.locator("dialog").get_by_role("button", name=WITHOUT))


def test_two_friends_and_two_bots_play_a_whole_game(seeded_server, phone, laptop):
    visit(laptop, seeded_server.url, **{"explaining": True, "bot-level": "easy"})
    button(laptop.locator('[data-game="carcassonne"]'), "With friends").click()
    laptop.get_by_label("Your name").fill("Ada")
    button(laptop, "Open the table").click()
    invite = laptop.locator(".share input").first.input_value()
    table_id = laptop.url.rpartition("/t/")[2]

    phone.goto(invite)
    phone.get_by_label("Votre nom").fill("Zoé")
    button(phone, "Prendre place").tap()
    expect(laptop.locator(".seats")).to_contain_text("Zoé")
    laptop.get_by_text("4", exact=True).click()
    for free_seats in (2, 1):
        expect(laptop.locator(".seat-free")).to_have_count(free_seats)
        button(laptop, "Add a bot").click()
    laptop.get_by_text("2 points", exact=True).click()
    expect(phone.get_by_role("radio", name="2 points")).to_be_checked()
    expect(gold_button(laptop)).to_have_text("Start")
    gold_button(laptop).click()

    # A newcomer reads about the tile, and on the next turns about the scores and the fields.
    unread = {phone: ["Compris"] * 3, laptop: ["Got it"] * 3}
    presses = {phone: lambda target: target.tap(), laptop: lambda target: target.click()}

    def next_to_play():
        return next((page for page in presses if page.locator(f"{ASKED}, {OVER}").count()), None)

    for turn in count():
        page = until(next_to_play, "a turn")
        if page.locator(OVER).count():
            break
        if unread[page]:
            presses[page](button(page, unread[page].pop()))
        play_turn(page, presses[page], with_follower=turn % 3 == 0)

    final = ok(seeded_server.http.get(f"api/tables/{table_id}"))["view"]
    assert len(final["tiles"]) + len(final["discarded"]) == 72
    assert final["options"]["two_tile_city"] == 2
    for page in (phone, laptop):
        expect(page.locator(OVER)).to_be_attached()
        expect(page.locator("[data-tile]")).to_have_count(len(final["tiles"]))
        page.keyboard.press("c")  # Skips the final scoring's show.
    ranked = sorted(final["scores"], reverse=True)
    for page in (phone, laptop):
        expect(page.locator(".results .ranking-score")).to_have_text([str(s) for s in ranked])
        for score, lines in zip(ranked, page.locator(".breakdown").all(), strict=True):
            assert sum(map(int, lines.locator("> li > b").all_text_contents())) == score
    assert_accessible(phone)
