"""The things of the Pillars page that a test touches or reads."""

from playwright.sync_api import expect

from tests.browser.support import gold_button, moving, open_seat


def sit(page, server, record, **seeding):
    table = server.seed(record, **seeding)
    open_seat(page, table, 0)
    expect(page.locator(".frame[data-prompt]")).to_be_visible()
    return table


def thing(page, move):
    """The card or space that stands for a move."""
    return page.locator(f'[data-move="{move}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sentence(page):
    return page.locator(".action-say")


def tip(page):
    return page.locator(".tip")


def warnings(page):
    return page.locator(".pil-warnings")


def question(page):
    """The sheet that asks before a move gives something up."""
    return page.locator("dialog[open]")


def bench(page, craftsman):
    return page.locator(f'[data-bench="{craftsman}"]')


def expect_uses(page, craftsman, text):
    expect(bench(page, craftsman).locator("output")).to_have_text(text)


def stop_the_clock(page):
    """From here on, the page's time passes only with `page.clock.run_for`."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def confirm(page):
    with moving(page):
        gold_button(page).click()


def press(page, name):
    """Clicks a button that plays at once."""
    with moving(page):
        button(page, name).click()


def insist(page, name, yes):
    """Clicks a button whose move has a caution, and says yes."""
    with moving(page):
        button(page, name).click()
        button(question(page), yes).click()
