"""Playing Aztec by clicking, in either language."""

from playwright.sync_api import expect

from tests.browser.support import gold_button, moving


def altar(page, seat):
    return page.locator(f'.aztec-altar[data-seat="{seat}"]')


def read_reveal(page):
    """Skips to the result of the reveal, and goes on."""
    expect(page.locator(".aztec-revealing")).to_be_visible()
    # The staging may end by itself just before a click, which then goes on instead of skipping.
    while page.locator(".aztec-revealing").count():
        gold_button(page).click()


def take_card(page):
    expect(page.locator(".aztec-picker")).to_be_visible()
    with moving(page):
        gold_button(page).click()


def judge(page, rival, *, accuse):
    with moving(page):
        altar(page, rival).locator(".aztec-token").nth(int(accuse)).click()
        gold_button(page).click()
