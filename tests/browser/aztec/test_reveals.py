"""A reveal on a shared device, under a quick finger, and seen again later."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.aztec.playing import altar, judge, read_reveal, skip_staging, take_card
from tests.browser.aztec.test_page import button, claimed
from tests.browser.support import LAPTOP, PHONE, gold_button, open_seat
from tests.games.aztec import scenes
from tests.server.support import NAMES


def scores(page):
    shown = page.locator(".aztec-altar .score").all_inner_texts()
    return [int(text.split()[0].replace("−", "-")) for text in shown]


def after_one_round():
    """Seat 1 has bluffed unchallenged, for an artefact."""
    game = claimed()
    scenes.vote(game, "b2 b0 b0")
    scenes.draw_artefacts(game)
    for seat in range(3):
        game.play(seat, "discard")
    return game


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_shared_device_shows_the_reveal_once_to_all_and_then_a_cover(server, new_page, device):
    page = new_page(device, locale="en-GB")
    open_seat(page, server.seed(claimed().record()), 0, 1, 2)
    for seat, rival in enumerate([2, 0, 0]):
        button(page, f"I am {NAMES[seat]}").click()
        judge(page, rival, accuse=False)

    skip_staging(page)

    expect(altar(page, 1)).to_contain_text("Got away with it")
    for secret in ("Your card", "worth", "card shows"):
        expect(page.locator(".frame")).not_to_contain_text(secret)
    button(page, "Continue").click()
    for seat in range(3):
        expect(page.locator(".frame")).to_have_count(0)
        button(page, f"I am {NAMES[seat]}").click()
        take_card(page)


def test_a_tap_half_a_second_after_continue_commits_no_claim(server, new_page):
    page = new_page(PHONE, settling=True)
    page.clock.install()
    table = server.seed(after_one_round().record())
    open_seat(page, table, 0)
    skip_staging(page)
    gold_button(page).tap(trial=True)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    box = gold_button(page).bounding_box()

    def tap_after(milliseconds):
        page.clock.run_for(milliseconds)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    tap_after(0)
    expect(page.locator(".aztec-picker")).to_be_visible()
    tap_after(500)
    expect(page.locator(".frame[data-prompt]:not([data-pending])")).to_be_visible()
    assert table.get(0)["view"]["chosen"] == []

    tap_after(500)
    expect(page.locator(".frame[data-prompt]")).to_have_count(0)


def test_watching_an_old_round_again_shows_the_scores_of_that_day(server, phone):
    game = tablee.load(after_one_round().record(), seed=1)
    then = game.view(0)["scores"]
    while game.view(0)["round"] < 4:
        game.play(game.to_act[0], game.moves(game.to_act[0])[0])
    assert game.view(0)["scores"] != then
    open_seat(phone, server.seed(game.record()), 0)
    read_reveal(phone)

    button(phone, "Carnet").tap()
    button(phone.locator("dialog section", has_text="Manche 1"), "Revoir").tap()

    expect(phone.locator(".aztec-revealing")).to_be_visible()
    assert scores(phone) == claimed().view(0)["scores"]
    skip_staging(phone)
    assert scores(phone) == then


def test_a_replay_with_all_revealed_counts_every_artefact_and_calls_nobody_you(server, phone):
    game = tablee.load(after_one_round().record(), seed=1)
    game.playout(seed=1)
    open_seat(phone, server.seed(game.record()), path="/replay")
    expect(altar(phone, 0).get_by_label("réfléchit…")).to_be_visible()

    for frame in (9, 10, 11):
        phone.get_by_role("slider").fill(str(frame))
        expect(phone.get_by_role("slider")).to_have_value(str(frame))
        expect(phone.locator(".replay-count[data-settled=true]")).to_be_visible()
        assert scores(phone) == after_one_round().scores
        assert "vous" not in phone.locator(".play").inner_text().lower()
