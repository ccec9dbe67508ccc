"""Plays any move as a player would: by touching the things on the table."""

from playwright.sync_api import expect

from tests.browser.support import gold_button, moving

AT_ONCE = ("take", "income", "tithe", "sail")
TAKEN_UP_FIRST = ("kill", "rob", "bewitch", "swap", "look", "decorate")
IN_A_CITY = ("destroy", "claim", "offer")
ON_THE_GOLD_BUTTON = ("recover", "ring", "redraw")


def touch(target, **options):
    """A tap on a phone, and a click on a laptop."""
    narrow = target.page.viewport_size["width"] < 960
    (target.tap if narrow else target.click)(**options)


def card(page, move):
    """What stands for a move, in the open sheet if there is one."""
    scope = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    return scope.locator(f'[data-move="{move}"]:not([aria-pressed="true"])').first


def city(page, seat):
    return page.locator(f'[data-city="{seat}"]')


def power(page, name):
    return page.locator(f'[data-power="{name}"]')


def says(page):
    return page.locator(".action-say")


def question(page):
    return page.locator("dialog[open]:has(.button-danger)")


def step_of(page):
    return page.locator(".citadels").get_attribute("data-step")


def choose(page, move, seat=0):
    """Every touch of a move but its confirmation."""
    verb, *words = move.split()
    if verb == "use":
        touch(power(page, move))
        return
    taken_up = verb == "discard" and step_of(page) == "turn"
    if verb in TAKEN_UP_FIRST or taken_up:
        button = power(page, verb)
        if button.get_attribute("aria-pressed") != "true":
            touch(button)
    if verb in IN_A_CITY and not page.locator('[data-shape="full"]').count():
        touch(city(page, seat if verb == "offer" else words[0]).locator(".citadels-cover"))
    # Only the left edge of an overlapped card shows.
    touch(card(page, move), position={"x": 24, "y": 30})


def click_moves(page, *moves, seat=0, cautioned=False):
    """Plays one move, or the steps that the screen makes one gesture of."""
    *steps, last = moves
    verb = last.split()[0]
    with moving(page):
        for step in steps:
            before = step_of(page)
            choose(page, step, seat)
            if not step.startswith("discard"):
                expect(page.locator(".citadels")).not_to_have_attribute("data-step", before)
        if verb in AT_ONCE or last == "give gold":
            touch(power(page, last))
        elif verb == "pass" or (verb == "end" and not gold_button(page).count()):
            touch(page.locator(".dock .button-plain"))
        elif verb in (*ON_THE_GOLD_BUTTON, "end") or step_of(page) == "stolen":
            touch(gold_button(page))
        else:
            choose(page, last, seat)
            touch(gold_button(page))
        if cautioned:
            touch(question(page).locator(".button-danger"))
