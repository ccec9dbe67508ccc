"""Playing Aztec by clicking, in either language."""

import re

from playwright.sync_api import expect

from tests.browser.support import gold_button, moving


def altar(page, seat):
    return page.locator(f'.aztec-altar[data-seat="{seat}"]')


def skip_staging(page):
    """Goes to the reveal's result, which the staging may have reached by itself."""
    expect(page.locator(".aztec-revealing")).to_be_visible()
    skip = gold_button(page).filter(has_text=re.compile("Skip|Passer"))
    skip.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    expect(skip).to_have_count(0)


def read_reveal(page):
    skip_staging(page)
    gold_button(page).filter(has_text=re.compile("Continue|scores")).click()


def take_card(page):
    expect(page.locator(".aztec-picker")).to_be_visible()
    with moving(page):
        gold_button(page).click()


def judge(page, rival, *, accuse):
    with moving(page):
        altar(page, rival).locator(".aztec-token").nth(int(accuse)).click()
        gold_button(page).click()
