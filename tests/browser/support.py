"""What browser tests do with a page. The fixtures are in conftest.py.

def test_a_move(server, phone):
    table = server.seed(game.record(), bots={1: "easy"})
    open_seat(phone, table, 0)
    with moving(phone):
        gold_button(phone).click()
    assert_accessible(phone)

The page's content-security policy refuses `wait_for_function`: wait with `expect` or `until`.
"""

import json
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.server.support import NAMES

WEB = Path(__file__).parents[2] / "web"
PATIENCE_MS = 60_000
# A name for the loopback server that, unlike localhost, is not a secure context.
PLAIN_HOST = "tablee.test"

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "locale": "fr-FR",
}
SHORT_PHONE = {**PHONE, "viewport": {"width": 390, "height": 660}}
LAPTOP = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}


def remember(page, base, **values):
    """Sets what the page at `base` will find in this browser's storage."""
    page.goto(f"{base}icon.svg")
    prefix = f"tablee:{urlsplit(base).path}:"
    stored = {prefix + name: json.dumps(value) for name, value in values.items()}
    page.evaluate("stored => Object.assign(localStorage, stored) && null", stored)


def visit(page, base, path="", **remembered):
    """Opens the page at `#/<path>`, with sound and first-time explanations off unless asked."""
    remember(page, base, **{"explaining": False, "sound": False, **remembered})
    page.goto(f"{base}#/{path}")
    expect(page.locator(".top-bar")).to_be_attached()


def call(page, base, method, path, **body):
    """A request with this browser's cookies, as its page would make it."""
    reply = page.request.fetch(f"{base}api/{path}", method=method, data=body or None)
    assert reply.ok, reply.text()
    return reply.json()


def become(page, base, name, seats=(), password=None):
    """Makes this browser a new person's, with these `(table, seat)`. Returns the person's id."""
    page.context.clear_cookies()
    person = call(page, base, "POST", "people", name=name)["id"]
    if password:
        call(page, base, "PUT", "me/password", password=password)
    if seats:
        held = [{"id": table.id, "token": table.tokens[seat]} for table, seat in seats]
        call(page, base, "POST", "me/seats", tables=held)
    return person


def look_at(table, events, seconds_ago):
    """What a browser remembers of having seen that many events of the table's log."""
    return {"last-looks": {table.id: {"events": events, "at": (time.time() - seconds_ago) * 1000}}}


def open_seat(page, table, *seats, path="", **remembered):
    """Opens a table of `tests.server.support` as these seats, or as a spectator with none.

    The browser has seen the whole log, unless it is given another `look_at` the table.
    """
    base = table.server.url
    if seats:
        become(page, base, NAMES[seats[0]], [(table, seat) for seat in seats])
    else:
        page.context.clear_cookies()
    visit(page, base, f"t/{table.id}{path}", **{**look_at(table, 10**6, 0), **remembered})


def gold_button(page):
    return page.locator(".dock .button-gold")


def await_turn(page):
    """Waits until the page's seat is asked, or the game is over. Returns whether it is asked."""
    expect(page.locator(".frame[data-prompt]:not([data-pending]), .end-bar").first).to_be_visible()
    return page.locator(".frame[data-prompt]").count() == 1


@contextmanager
def moving(page):
    """Around the clicks that answer a prompt: waits for it first, and for its answer after."""
    prompt = page.locator(".frame[data-prompt]:not([data-pending])").get_attribute("data-prompt")
    yield
    expect(page.locator(f'.frame[data-prompt="{prompt}"]')).to_have_count(0)


@cache
def _axe():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page):
    """axe-core finds no serious fault, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    report = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    faults = [
        f"{fault['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for fault in report["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n".join(faults)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
